//! A kata's rules joined with its manifest and its files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;
use serde_json::value::RawValue;

use super::calls::KataCall;
use super::helpers::Helpers;
use super::random::{InputSource, PrintedInputs};
use super::rng::Rng;
use super::rules::{Input, Rules};
use super::validate::Violation;
use crate::message;
use crate::model::cases::{CaseFile, Recipe, Source};
use crate::model::constraints::Doubt;
use crate::model::manifest::Manifest;
use crate::model::protocol::Grading;
use crate::model::snapshot;
use crate::model::translation::Translation;
use crate::model::workspace::Workspace;

/// No input that fits in memory comes near this size.
const MOST_SIZE: usize = 100_000_000;
/// Any generator can afford eight times this size.
const SAFE_SIZE: usize = 256;

pub struct Problem {
    pub slug: &'static str,
    pub rules: &'static dyn Rules,
    pub manifest: Manifest,
    pub translation: Translation,
    pub workspace: Workspace,
    /// The program that holds the kata, and so can serve as its supervisor and its worker.
    pub binary: PathBuf,
    pub helpers: Option<Box<dyn Helpers>>,
    pub printed: PrintedInputs,
}

/// A case whose input is built and valid.
pub struct Case {
    pub file: CaseFile,
    pub input: Input,
}

impl Problem {
    pub fn open(rules: &'static dyn Rules, workspace: Workspace, binary: PathBuf) -> Result<Self> {
        let slug = rules.slug();
        let mut manifest = workspace.manifest(slug)?;
        manifest.programs.begin_at(&workspace.problem(slug));
        ensure!(
            manifest.function.is_none() == rules.reads_stdin(),
            message!("kata-function-or-stdio", slug)
        );
        let translation = Translation::read(&workspace, slug)?;
        Ok(Self { translation, ..Self::new(rules, manifest, workspace, binary) })
    }

    pub fn new(
        rules: &'static dyn Rules,
        manifest: Manifest,
        workspace: Workspace,
        binary: PathBuf,
    ) -> Self {
        let (slug, translation, printed) =
            (rules.slug(), Translation::default(), PrintedInputs::default());
        Self { slug, rules, manifest, translation, workspace, binary, helpers: None, printed }
    }

    /// Takes the programs that a grading names in place of those that are remembered.
    pub fn follow(&mut self, Grading { against, generator, seed, .. }: &Grading) {
        let programs = &mut self.manifest.programs;
        programs.against.take_if(|_| against.is_some());
        generator.iter().for_each(|generator| programs.generators = vec![generator.clone()]);
        self.printed.seed = *seed;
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
        if !self.rules.reads_stdin() {
            self.check_names(file, given)?;
        } else if !given.is_string() {
            return Err(file.error(
                "input",
                None,
                message!("case-input-not-text", slug = self.slug),
            ));
        }
        self.accept(given).map_err(|violation| {
            let what = match violation.is_from_manifest {
                true => {
                    message!("case-breaks-own-limits", violation, limits = self.home_of(&violation))
                }
                false => message!("case-breaks-limits", violation, slug = self.slug),
            };
            file.error(&violation.field, violation.line, what)
        })
    }

    /// An input as a case file gives it: an object of parameters, or the text.
    pub fn accept(&self, given: &Value) -> Result<Input, Violation> {
        let Value::String(text) = given else { return self.validate(given.clone()) };
        let end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        let text = format!("{text}{end}");
        let input = KataCall::Validate(given.clone()).run(|_| self.rules.input_from_text(&text))?;
        self.ask_validator(input)
    }

    pub fn validate(&self, structure: Value) -> Result<Input, Violation> {
        let mut limits = self.manifest.input.iter().flat_map(|constraints| &constraints.limits);
        let broken = limits.find(|line| !line.holds(&structure));
        // A value of the wrong type breaks a limit too, and its type is the better complaint.
        let input = self.typed(structure)?;
        let Some(line) = broken else { return Ok(input) };
        let field = line.places().first().map_or("input", |place| &place.parameter);
        Err(Violation::of_manifest(field, message!("violation-constraint", line)))
    }

    /// Checks all but `[input]`.
    pub(super) fn typed(&self, structure: Value) -> Result<Input, Violation> {
        self.ask_validator(
            KataCall::Validate(structure).run(|it| self.rules.input_from(it.input()))?,
        )
    }

    fn ask_validator(&self, input: Input) -> Result<Input, Violation> {
        if self.manifest.programs.validator.is_none() {
            return Ok(input);
        }
        let complaint = match self.text_of(&input).and_then(|text| self.helpers().validate(&text)) {
            Ok(None) => return Ok(input),
            Ok(Some(said)) => message!("violation-validator", said),
            Err(error) => message!("violation-unchecked", error = format!("{error:#}")),
        };
        Err(Violation::of_manifest("input", complaint))
    }

    /// The file or folder that sets the limit.
    pub(super) fn home_of(&self, violation: &Violation) -> String {
        let part = if violation.is_from_manifest { "kata.toml" } else { "src" };
        self.workspace.problem(self.slug).join(part).display().to_string()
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

    pub fn generate(&self, recipe @ Recipe { shape, size, seed }: &Recipe) -> Result<Input> {
        if let Some(program) = self.shape_program(recipe) {
            return Ok(self.run_generator(program, Some(*seed).filter(|&seed| seed != 0))?.0);
        }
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

    /// The program that prints a recipe's input, which then has no size.
    pub fn shape_program(&self, recipe: &Recipe) -> Option<&Path> {
        let programs = self.manifest.programs.shapes.iter().map(PathBuf::as_path);
        programs
            .into_iter()
            .find(|path| path.file_name().is_some_and(|name| *name == *recipe.shape))
    }

    pub fn has_checker(&self) -> bool {
        self.rules.has_checker() || self.manifest.programs.checker.is_some()
    }

    /// Why an input that keeps all known limits may still not be a valid one.
    pub fn doubt(&self) -> Option<Doubt> {
        let is_known = self.has_rust_generator() || self.manifest.programs.validator.is_some();
        self.manifest.input.as_ref().filter(|_| !is_known)?.doubt(self.manifest.parameters())
    }

    /// Whether there is something to tell a valid smaller input by. A kata without a generator has
    /// yet to get its validator. A generator program may know limits that `[input]` is in doubt of.
    pub fn can_shrink(&self) -> bool {
        let has_programs = self.input_source() == Some(InputSource::Programs);
        self.has_rust_generator()
            || self.manifest.programs.validator.is_some()
            || self.manifest.input.is_some() && !(has_programs && self.doubt().is_some())
    }

    pub fn helpers(&self) -> &dyn Helpers {
        self.helpers.as_deref().expect("a kata with programs is opened with them")
    }

    /// What a program reads: the text, or a line of arguments.
    pub fn text_of(&self, input: &Input) -> Result<String> {
        input.stdin.clone().map_or_else(|| Ok(self.arguments(input)? + "\n"), Ok)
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
