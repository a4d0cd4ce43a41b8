//! How many words match each query, where a query has wildcards at one end.

mod inputs;
mod limits;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use serde::{Deserialize, Serialize};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const LONGEST_WORD: usize = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub words: Vec<String>,
    pub queries: Vec<String>,
}

pub type Answer = Vec<usize>;

harness::kata!(LyricsSearch, limits::check, RANDOM = inputs::random, WHY = why::explain);
