//! The cost of looking up names through a cache that drops the least recently used.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    #[serde(rename = "cacheSize")]
    pub cache_size: usize,
    pub cities: Vec<String>,
}

pub type Answer = usize;

pub struct CityCache;

pub static KATA: AnyKata = AnyKata::of::<CityCache>();

impl Kata for CityCache {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;
    const PICTURE: Option<Draw<Self>> = Some(picture::draw);

    fn validate(Input { cache_size, cities }: &Input) -> Checked {
        validate::within("cacheSize", *cache_size, 0..=30)?;
        validate::length("cities", cities, 1..=100_000)?;
        cities.iter().try_for_each(|city| validate::word("cities", city, 1..=20, LETTERS))
    }
}

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
