//! An album of the two most played songs of every genre.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod sections;
mod traits;

use harness::{
    AnyKata, Checked, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, text, validate,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub genres: Vec<String>,
    pub plays: Vec<i32>,
}

pub type Answer = Vec<usize>;

pub struct BestAlbum;

pub static KATA: AnyKata = AnyKata::of::<BestAlbum>();

impl Kata for BestAlbum {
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
        let Input { genres, plays } = input;
        validate::length("genres", genres, 1..=10_000)?;
        validate::length("plays", plays, genres.len()..=genres.len())?;
        for genre in genres {
            validate::word("genres", genre, 1..=20, LETTERS)?;
        }
        validate::each_within("plays", plays, 1..=100_000)?;
        let sections = sections::ranked(input);
        validate::that(
            "genres",
            sections.len() <= 99,
            &text!("too-many-genres", "has more than 99 different genres"),
        )?;
        validate::that(
            "plays",
            sections::totals_differ(&sections, plays),
            &text!("equal-totals", "gives two genres the same total"),
        )
    }
}

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
