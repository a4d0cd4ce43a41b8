//! What a kata is built on: implement [`Kata`], call [`main`] from its binary and [`Suite`] from
//! its tests.
//!
//! The modules are layers, and each uses only those before it:
//!
//! 1. `describe`: katas, manifests, cases, snapshots and pictures, as data;
//! 2. `run`: solutions as child processes under limits;
//! 3. `judge`: comparison, verdicts and scores;
//! 4. `coach`: random inputs, shrinking, diagnosis and growth;
//! 5. `entry`: the two ways in, a kata's test suite and its binary.

mod coach;
mod describe;
mod entry;
mod judge;
mod run;

pub use describe::grid::{Cell, Heading};
pub use describe::kata::{Checker, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Stdio};
pub use describe::picture::{Film, Frame, Ink, TooLarge};
pub use describe::rng::Rng;
pub use describe::scanner::{Scanner, spaced};
pub use describe::validate::{self, Checked, Violation};
pub use entry::binary::main;
pub use entry::suite::Suite;
pub use serde_json::Value;

/// What the `kata` program shares with the harness. It is no part of the stable interface.
#[doc(hidden)]
pub mod tool {
    pub use crate::coach::{Coaching, growth::Growth, saved::Counterexamples};
    pub use crate::describe::cases::{self, CaseFile, Source, Tier};
    pub use crate::describe::manifest::{Function, Limits, Manifest, Parameter};
    pub use crate::describe::picture::{Link, Picture, Stroke, Tile};
    pub use crate::describe::verdict::Verdict;
    pub use crate::describe::workspace::Workspace;
    pub use crate::describe::{snapshot, text};
    pub use crate::entry::protocol::{
        Entrant, Event, Grading, Order, Report, Request, Scope, Subject, VERSION,
    };
    pub use crate::judge::sheet::{CaseResult, Exhibit, Score, Stress};
    pub use crate::run::outcome::{Fault, Prints};
    pub use crate::run::{Language, python, starter};
}
