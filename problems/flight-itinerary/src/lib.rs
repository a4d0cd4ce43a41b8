//! The alphabetically first trip that uses every ticket.

mod inputs;
mod limits;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait};
use serde::{Deserialize, Serialize};

const HOME: &str = "ICN";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    /// Where each flight leaves from, then where it lands.
    pub tickets: Vec<[String; 2]>,
}

pub type Answer = Vec<String>;

pub struct FlightItinerary;

pub static KATA: AnyKata = AnyKata::of::<FlightItinerary>();

impl Kata for FlightItinerary {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;
    const SIMPLER: Option<Simpler<Self>> = Some(inputs::simpler);

    fn validate(input: &Input) -> Checked {
        limits::check(input)
    }
}
