//! What a kata is built on: implement [`Kata`], name it in an [`AnyKata`], and give that to
//! [`main!`].
//!
//! The modules are layers, in this order. Each uses only those before it, and a test checks that.
//!
//! 1. `model`: the data that the judge and the `kata` program share.
//! 2. `words`: that data as English sentences.
//! 3. `kata`: what the author of a kata writes against.
//! 4. `supervisor`: a child process under limits.
//! 5. `toolchain`: one module a language.
//! 6. `run`: puts inputs to a program.
//! 7. `judge`: compares its answers with the right ones.
//! 8. `coach`: random inputs, shrinking, diagnosis and growth.
//! 9. `learner`: the learner's folder, as far as `cargo test` reads it too.
//! 10. `entry`: the ways in, which are a kata's tests and its judge.
//!
//! The hidden modules serve the `kata` program and the macros. They may change in any release.

mod coach;
#[doc(hidden)]
pub mod entry;
mod judge;
mod kata;
#[doc(hidden)]
pub mod learner;
#[doc(hidden)]
pub mod model;
mod run;
mod supervisor;
#[doc(hidden)]
pub mod toolchain;
#[doc(hidden)]
pub mod words;

pub use entry::binary::main;
pub use entry::suite::Suite;
pub use kata::rng::Rng;
pub use kata::rules::AnyKata;
pub use kata::scanner::{Scanner, spaced};
pub use kata::validate::{self, Checked, Violation};
pub use kata::{Checker, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Stdio, Trait};
pub use model::grid::{Cell, Heading};
pub use model::picture::{Film, Frame, Ink, TooLarge};
pub use serde_json::Value;
