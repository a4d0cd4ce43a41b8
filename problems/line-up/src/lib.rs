//! An order for students that keeps every "A before B".

mod checker;
mod inputs;
mod limits;
pub mod naive;
mod pitfalls;
pub mod reference;
mod stdio;
mod traits;
mod why;

use serde::{Deserialize, Serialize};

const MOST_PAIRS: usize = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    /// They are numbered from 1.
    pub students: usize,
    /// The first of each pair must stand somewhere before the second.
    pub pairs: Vec<[usize; 2]>,
}

/// The line, front first.
pub type Answer = Vec<usize>;

harness::kata!(
    LineUp,
    limits::check,
    RANDOM = inputs::random,
    WHY = why::explain,
    STDIO = stdio::FORMAT,
    CHECKER = checker::check,
    SIMPLER = inputs::simpler
);
