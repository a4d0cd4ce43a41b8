//! The programs that stand in for a kata's Rust: generators, a validator and a checker.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

/// Runs what `[programs]` names. An error is a fault of that program, and never of an attempt.
pub trait Helpers: Send + Sync {
    fn generate(&self, generator: &Path, seed: Option<u64>) -> Result<Printed>;
    /// The validator's complaint, if there is a validator and it has one.
    fn validate(&self, input: &str) -> Result<Option<String>>;
    /// The checker's complaint, if it has one.
    fn check(&self, input: &str, expected: &str, got: &str) -> Result<Option<String>>;
}

pub struct Printed {
    pub text: String,
    pub cpu: Duration,
}
