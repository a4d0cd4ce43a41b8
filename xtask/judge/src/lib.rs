//! What a kata is built on: implement [`Kata`], name it in an [`AnyKata`], and give that to
//! [`main!`].
//!
//! The modules are layers, in this order. Each uses only those before it, and a test checks that.
//!
//! 1. `threads`: work on a large stack, or side by side.
//! 2. `locale`: the reader's language, and the messages in it.
//! 3. `model`: the data that the judge and the `kata` program share.
//! 4. `words`: that data as sentences.
//! 5. `kata`: what the author of a kata writes against.
//! 6. `supervisor`: a child process under limits.
//! 7. `toolchain`: one module a language.
//! 8. `run`: puts inputs to a program.
//! 9. `judge`: compares its answers with the right ones.
//! 10. `coach`: random inputs, shrinking, diagnosis and growth.
//! 11. `learner`: the learner's folder, as far as `cargo test` reads it too.
//! 12. `entry`: the ways in, which are a kata's tests and its judge.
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
pub mod locale;
#[doc(hidden)]
pub mod model;
mod run;
mod supervisor;
#[doc(hidden)]
pub mod threads;
#[doc(hidden)]
pub mod toolchain;
#[doc(hidden)]
pub mod words;

pub use entry::binary::main;
pub use entry::suite::Suite;
pub use kata::rng::Rng;
pub use kata::rules::AnyKata;
#[doc(hidden)]
pub use kata::sampler;
pub use kata::scanner::{Scanner, spaced};
pub use kata::validate::{self, Checked, Violation};
pub use kata::{Checker, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Stdio, Trait};
pub use model::grid::{Cell, Heading};
pub use model::picture::{Film, Frame, Ink, TooLarge};
pub use serde_json::Value;

static MESSAGES: locale::MessageCatalogues = catalogues!(
    "faults.ftl",
    "coaching.ftl",
    "locale.ftl",
    "cases.ftl",
    "katas.ftl",
    "own-problems.ftl",
    "toolchains.ftl"
);
