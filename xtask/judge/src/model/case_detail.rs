//! One case as it ran, in full.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fault::Fault;
use super::verdict::Verdict;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseDetail {
    /// The case that it is, or that it was shrunk from.
    pub case: String,
    pub verdict: Verdict,
    pub input: Value,
    pub expected: Option<Value>,
    pub got: Option<Value>,
    /// The indices that lead to the first difference; for text, its line from 0.
    pub differs_at: Option<Vec<usize>>,
    pub fault: Option<Fault>,
    pub prints: Prints,
    /// Its input was made up, within limits that are not wholly known.
    pub may_be_unfair: bool,
    /// Why `expected` is right, in the kata's own lines.
    #[serde(default)]
    pub why: Vec<String>,
}

/// The ends of what a solution printed, other than its answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prints {
    pub stdout: String,
    pub stderr: String,
}

impl Prints {
    /// How much of each is kept.
    pub const MOST_BYTES: usize = 256 << 10;
}
