//! An album of the two most played songs of every genre.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod sections;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub genres: Vec<String>,
    pub plays: Vec<i32>,
}

pub type Answer = Vec<usize>;

harness::kata!(
    BestAlbum,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    SIMPLER = inputs::simpler
);

fn validate(input: &Input) -> Checked {
    let Input { genres, plays } = input;
    validate::length("genres", genres, 1..=10_000)?;
    validate::length("plays", plays, genres.len()..=genres.len())?;
    for genre in genres {
        validate::word("genres", genre, 1..=20, LETTERS)?;
    }
    validate::each_within("plays", plays, 0..=100_000)?;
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

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
