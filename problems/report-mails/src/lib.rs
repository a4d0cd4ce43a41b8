//! The mails that users get when those whom they reported are suspended.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use std::collections::HashSet;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub id_list: Vec<String>,
    pub report: Vec<String>,
    pub k: usize,
}

pub type Answer = Vec<usize>;

harness::kata!(
    ReportMails,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    SIMPLER = inputs::simpler
);

fn validate(Input { id_list, report, k }: &Input) -> Checked {
    validate::length("id_list", id_list, 2..=1_000)?;
    id_list.iter().try_for_each(|id| validate::word("id_list", id, 1..=10, LETTERS))?;
    validate::distinct("id_list", id_list)?;
    validate::length("report", report, 1..=200_000)?;
    let users: HashSet<&str> = id_list.iter().map(String::as_str).collect();
    let is_valid = |entry: &String| {
        entry.split_once(' ').is_some_and(|(accuser, accused)| {
            accuser != accused && users.contains(accuser) && users.contains(accused)
        })
    };
    let complaint = text!(
        "not-two-users",
        "has an entry that is not two different ids of `id_list` with one space between them"
    );
    validate::that("report", report.iter().all(is_valid), &complaint)?;
    validate::within("k", *k, 1..=200)
}

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

impl Input {
    /// The accuser and the accused of every report, repeats included.
    fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.report.iter().filter_map(|entry| entry.split_once(' '))
    }
}
