//! `kata.toml`, with the lines of `[input]` read.

pub use harness::model::manifest::{Compare, Limits, Origin, Programs, Random, Weights};
use harness::model::manifest::{InputTable, ManifestWith};

use super::constraints::Constraints;
use super::signature::Parameter;

pub type Manifest = ManifestWith<Constraints>;

impl InputTable for Constraints {
    fn misfit(&self, parameters: &[Parameter]) -> Option<String> {
        self.all().find_map(|line| line.misfit(parameters))
    }
}
