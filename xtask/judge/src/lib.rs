//! The judge: it runs a learner's attempt under limits, judges it, and explains its failure.
//!
//! `entry` is the way in. `kata` is the problem, `toolchain` has a module a language, `supervisor`
//! and `run` run a program, `judge` compares its answers, and `coach` looks into a failure. `model`
//! is the data that the gym shares, and `words` puts that into the reader's language.
//! `syntax` reads source code, `edits` makes small changes to it, `patch` puts probes or many edits
//! into a copy, and `recording` reads what the probes report. `export` gives a copy a `main`.

mod coach;
mod edits;
pub mod entry;
mod export;
mod judge;
mod kata;
pub mod learner;
pub mod locale;
pub mod model;
mod patch;
mod recording;
mod run;
mod supervisor;
pub mod syntax;
pub mod threads;
pub mod toolchain;
pub mod words;

pub use harness::{AnyKata, Cell, Frame, Heading, Ink, Rng, spaced};
pub use judge::oracle::is_copy;
pub use kata::sampler;
pub use supervisor::confinement::can_confine;

static MESSAGES: locale::MessageCatalogues = catalogues!(
    "faults.ftl",
    "coaching.ftl",
    "locale.ftl",
    "cases.ftl",
    "katas.ftl",
    "own-problems.ftl",
    "toolchains.ftl"
);
