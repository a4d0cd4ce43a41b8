//! What a mutation test of a kata's cases finds.

use serde::{Deserialize, Serialize};

use super::case_detail::CaseDetail;

/// A mutant is `solution.py` with one small edit.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Mutation {
    pub mutants: usize,
    /// How many of them pass the small stored cases.
    pub survivors: usize,
    /// How many of those fail on some other input.
    pub wrong: usize,
    /// Inputs that catch all of those.
    pub gaps: Vec<Gap>,
}

/// An input that the stored cases lack, and the first mutant that it caught.
#[derive(Debug, Serialize, Deserialize)]
pub struct Gap {
    pub before: String,
    pub after: String,
    pub case: CaseDetail,
}
