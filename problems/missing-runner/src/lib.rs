//! The one runner who started a race and did not finish it.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub participant: Vec<String>,
    pub completion: Vec<String>,
}

pub type Answer = String;

harness::kata!(
    MissingRunner,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    SIMPLER = inputs::simpler
);

fn validate(Input { participant, completion }: &Input) -> Checked {
    validate::length("participant", participant, 1..=100_000)?;
    for name in participant {
        validate::word("participant", name, 1..=20, LETTERS)?;
    }
    let finishers = participant.len() - 1;
    validate::length("completion", completion, finishers..=finishers)?;
    validate::that(
        "completion",
        all_started(participant, completion),
        &text!("never-started", "has a name more often than `participant` does"),
    )
}

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

fn all_started(participant: &[String], completion: &[String]) -> bool {
    let [starters, finishers] = [participant, completion].map(|names| {
        let mut names: Vec<&String> = names.iter().collect();
        names.sort_unstable();
        names
    });
    let mut starters = starters.into_iter();
    finishers.into_iter().all(|finisher| starters.any(|starter| starter == finisher))
}
