//! The rules of a kata that is only data. It has a signature and no Rust, so its inputs stay JSON.

use serde_json::{Value, json};

use super::rng::Rng;
use super::rules::{Input, PitfallInfo, Rules, Solver, Stopwatch, TraitInfo};
use super::validate::Violation;
use crate::message;
use crate::model::picture::Picture;
use crate::model::signature::{Parameter, Signature};

pub struct Untyped {
    pub slug: &'static str,
    /// Absent for a stdin kata.
    pub signature: Option<Signature>,
}

impl Rules for Untyped {
    fn slug(&self) -> &'static str {
        self.slug
    }

    fn reads_stdin(&self) -> bool {
        self.signature.is_none()
    }

    fn has_solutions(&self) -> bool {
        false
    }

    fn has_checker(&self) -> bool {
        false
    }

    fn has_picture(&self) -> bool {
        false
    }

    fn shapes(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn pitfalls(&self) -> Vec<PitfallInfo> {
        Vec::new()
    }

    fn traits(&self) -> Vec<TraitInfo> {
        Vec::new()
    }

    fn input_from(&self, structure: &Value) -> Result<Input, Violation> {
        let Some(signature) = &self.signature else {
            return self.input_from_text(structure["text"].as_str().unwrap_or_default());
        };
        match signature.params.iter().find(|param| !param.kind.fits(&structure[&param.name])) {
            Some(Parameter { name, kind }) => {
                Err(Violation::of_manifest(name, message!("violation-not-of-type", kind)))
            }
            None => Ok(Input { json: structure.to_string(), stdin: None }),
        }
    }

    fn input_from_text(&self, text: &str) -> Result<Input, Violation> {
        Ok(Input { json: json!({ "text": text }).to_string(), stdin: Some(text.to_owned()) })
    }

    fn generate(&self, _: &str, _: &mut Rng, _: usize) -> Option<Result<Input, Violation>> {
        None
    }

    fn simpler(&self, _: &Input) -> Vec<Input> {
        Vec::new()
    }

    fn check(&self, _: &Input, _: &Value, _: &Value) -> Option<Result<(), String>> {
        None
    }

    fn draw(&self, _: &str, _: bool) -> Result<Picture, String> {
        unreachable!("it has no worker")
    }

    fn traits_of(&self, _: &str) -> Vec<bool> {
        unreachable!("it has no worker")
    }

    fn solve(&self, _: Solver, _: &str, _: Stopwatch) -> String {
        unreachable!("it has no worker")
    }
}
