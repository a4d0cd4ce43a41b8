//! A kata's rules joined with its manifest and its files.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;
use serde_json::value::RawValue;

use super::calls::KataCall;
use super::rng::Rng;
use super::rules::{Input, RANDOM, Rules};
use super::validate::Violation;
use crate::message;
use crate::model::cases::{CaseFile, Recipe, Source};
use crate::model::manifest::Manifest;
use crate::model::snapshot;
use crate::model::translation::Translation;
use crate::model::workspace::Workspace;

/// No input that fits in memory comes near this size.
const MOST_SIZE: usize = 100_000_000;
/// Any generator can afford eight times this size.
const SAFE_SIZE: usize = 256;

/// How many random inputs grow from the smallest size to the largest, before sizes are mixed.
const SWEEP: usize = 100;

pub struct Problem {
    pub slug: &'static str,
    pub rules: &'static dyn Rules,
    pub manifest: Manifest,
    pub translation: Translation,
    pub workspace: Workspace,
    /// The program that holds the kata, and so can serve as its supervisor and its worker.
    pub binary: PathBuf,
}

/// A case whose input is built and valid.
pub struct Case {
    pub file: CaseFile,
    pub input: Input,
}

impl Problem {
    pub fn open(rules: &'static dyn Rules, workspace: Workspace, binary: PathBuf) -> Result<Self> {
        let slug = rules.slug();
        let manifest = workspace.manifest(slug)?;
        ensure!(
            manifest.function.is_none() == rules.reads_stdin(),
            message!("kata-function-or-stdio", slug)
        );
        let translation = Translation::read(&workspace, slug)?;
        Ok(Self { slug, rules, manifest, translation, workspace, binary })
    }

    pub fn case_files(&self) -> Result<Vec<CaseFile>> {
        self.workspace.cases(self.slug)
    }

    /// The text of the snapshot beside the case.
    pub fn snapshot(&self, case: &Case) -> Result<Option<String>> {
        let path = case.file.snapshot_path();
        path.map_or(Ok(None), |path| snapshot::read(self.workspace.files, &path))
    }

    pub fn build(&self, file: CaseFile) -> Result<Case> {
        if self.rules.reads_stdin() && file.answer.as_ref().is_some_and(|a| !a.is_string()) {
            return Err(file.error("answer", None, message!("case-answer-not-text")));
        }
        let input = match &file.source {
            Source::Given(given) => self.given_input(&file, given)?,
            Source::Recipe(recipe) => {
                self.generate(recipe).map_err(|error| file.error("generate", None, error))?
            }
        };
        Ok(Case { file, input })
    }

    fn given_input(&self, file: &CaseFile, given: &Value) -> Result<Input> {
        let input = match (given, self.rules.reads_stdin()) {
            (Value::String(text), true) => {
                let end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
                let text = format!("{text}{end}");
                KataCall::Validate(given.clone()).run(|_| self.rules.input_from_text(&text))
            }
            (_, true) => {
                let what = message!("case-input-not-text", slug = self.slug);
                return Err(file.error("input", None, what));
            }
            (_, false) => {
                self.check_names(file, given)?;
                self.validate(given.clone())
            }
        };
        input.map_err(|violation| {
            let what = message!("case-breaks-limits", violation, slug = self.slug);
            file.error(&violation.field, violation.line, what)
        })
    }

    pub fn validate(&self, structure: Value) -> Result<Input, Violation> {
        KataCall::Validate(structure).run(|call| self.rules.input_from(call.input()))
    }

    /// The kata's own proposals for a smaller input.
    pub fn simpler(&self, input: &Input) -> Vec<Input> {
        KataCall::Simplify(input.structure()).run(|_| self.rules.simpler(input))
    }

    fn check_names(&self, file: &CaseFile, given: &Value) -> Result<()> {
        let names: Vec<&str> = self.manifest.parameters().iter().map(|p| &*p.name).collect();
        let (slug, parameters) = (self.slug, names.join(", "));
        let Value::Object(given) = given else {
            let what = message!("case-input-not-table", slug, parameters);
            return Err(file.error("input", None, what));
        };
        let (key, what) = match given.keys().find(|key| !names.contains(&key.as_str())) {
            Some(key) if key == "answer" => (key.as_str(), message!("case-answer-in-input")),
            Some(key) => (key.as_str(), message!("case-unknown-parameter", key, slug, parameters)),
            None => match names.iter().find(|&&name| !given.contains_key(name)) {
                Some(name) => ("input", message!("case-missing-parameter", name, slug, parameters)),
                None => return Ok(()),
            },
        };
        Err(file.error(key, None, what))
    }

    pub fn generate(&self, Recipe { shape, size, seed }: &Recipe) -> Result<Input> {
        ensure!((1..=MOST_SIZE).contains(size), message!("recipe-bad-size", most = MOST_SIZE));
        let generate = |size| {
            let call = KataCall::Generate { shape: shape.clone(), size, seed: *seed, number: 1 };
            let input = call.run(|_| self.rules.generate(shape, &mut Rng::new(*seed), size));
            let shapes = || format!("{:?}", self.rules.shapes());
            input.with_context(|| message!("recipe-unknown-shape", shape, shapes = shapes()))
        };
        // A grid with a mistyped side could fill the memory before the validator saw it. So a
        // large size is approached in steps, and refused as soon as one of them is too much.
        let steps = (1..8).rev().map(|step| size >> (3 * step));
        for smaller in steps.filter(|&smaller| smaller >= SAFE_SIZE) {
            if generate(smaller)?.is_err_and(|violation| violation.is_excess) {
                bail!(message!("recipe-too-large", size, smaller));
            }
        }
        generate(*size)?
            .map_err(|violation| anyhow!(message!("recipe-breaks-limits", size, violation)))
    }

    pub fn has_generator(&self) -> bool {
        self.rules.shapes().contains(&RANDOM)
    }

    /// `count` random inputs whose sizes grow evenly from 1 to `most_size`; none without a generator.
    pub fn random_inputs(
        &self,
        count: usize,
        most_size: usize,
        seed: u64,
    ) -> impl Iterator<Item = Result<Input>> {
        self.inputs_of_sizes((0..count).map(move |index| 1 + index * most_size / count), seed)
    }

    /// The same, but the sizes grow only at first. So a search that ends early has met them all.
    pub fn sweep_then_mix(
        &self,
        count: usize,
        most_size: usize,
        seed: u64,
    ) -> impl Iterator<Item = Result<Input>> {
        let (sweep, mut mixer) = (count.min(SWEEP), Rng::new(!seed));
        let size = move |index| {
            if index < sweep { 1 + index * most_size / sweep } else { mixer.between(1..=most_size) }
        };
        self.inputs_of_sizes((0..count).map(size), seed)
    }

    fn inputs_of_sizes(
        &self,
        sizes: impl Iterator<Item = usize>,
        seed: u64,
    ) -> impl Iterator<Item = Result<Input>> {
        let mut rng = Rng::new(seed);
        (1..).zip(sizes).map_while(move |(number, size)| {
            let call = KataCall::Generate { shape: RANDOM.to_owned(), size, seed, number };
            Some(call.run(|_| self.rules.generate(RANDOM, &mut rng, size))?.map_err(|violation| {
                anyhow!(message!("kata-generator-breaks-limits", slug = self.slug, size, violation))
            }))
        })
    }

    /// The JSON array of arguments that a function attempt is called with.
    pub fn arguments(&self, input: &Input) -> Result<String> {
        let fields: HashMap<String, &RawValue> = serde_json::from_str(&input.json)?;
        let arguments = self.manifest.parameters().iter().map(|parameter| {
            fields.get(&parameter.name).map(|raw| raw.get()).with_context(|| {
                message!("kata-lacks-field", slug = self.slug, name = parameter.name)
            })
        });
        Ok(format!("[{}]", arguments.collect::<Result<Vec<_>>>()?.join(",")))
    }
}
