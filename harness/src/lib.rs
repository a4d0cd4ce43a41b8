//! Finds a kata's case files, and compares its naive and reference versions with their snapshots.
//!
//! A kata says what it has with [`kata!`], and its `main.rs` is [`main!`]. Read in this order:
//!
//! - `kata`: what the author of a kata writes against.
//! - `model`: `kata.toml`, case files, snapshots, and when two answers are the same.
//! - `testing`: what `cargo test -p SLUG` checks.
//! - `worker`: the processes in which a kata's code runs, for those tests and for the judge.
//!
//! The hidden modules serve the judge and the macros. They may change in any release.

mod kata;
#[doc(hidden)]
pub mod lineup;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod testing;
#[doc(hidden)]
pub mod wording;
#[doc(hidden)]
pub mod worker;

pub use harness_macros::test_group;
pub use kata::erased::AnyKata;
#[doc(hidden)]
pub use kata::reach;
pub use kata::rng::Rng;
pub use kata::scanner::{Scanner, spaced};
pub use kata::validate::{self, Checked, Violation};
pub use kata::{
    Checker, Draw, Explain, Generator, Kata, Pitfall, Shape, Simpler, Solve, Stdio, Trait,
};
pub use model::grid::{Cell, Heading};
pub use model::picture::{Film, Frame, Ink, TooLarge};
pub use model::why::listed;
#[doc(hidden)]
pub use rstest::rstest;
pub use serde_json::Value;
pub use testing::{TestGroup, Version, each_case, test};
pub use worker::serve;
