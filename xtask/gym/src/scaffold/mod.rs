//! Writes a new kata. It is all data first, and appears in the workspace whole or not at all.

mod cases;
mod manifest;
mod name;
mod pattern;
mod sources;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use kata_import::{Examples, Form, FunctionCase, Imported, StdioCase, limits, signature};
use kata_judge::message;
use kata_judge::model::constraints::Constraints;
use kata_judge::model::manifest::Compare;
use kata_judge::model::signature::{Signature, Type};
use kata_judge::model::text;
use kata_judge::model::workspace::Workspace;
pub use name::check as check_name;
use serde_json::{Value, json};

use crate::interrupt;

const NO_STATEMENT: &str = "The statement is not written yet.\n\n## Limits\n\nNone are stated yet.";
/// The error allowed to a function that returns real numbers, which examples show rounded.
const USUAL_TOLERANCE: f64 = 1e-5;

/// A file's path within its folder, and its text.
type NewFile = (String, String);

/// What a new kata consists of, which depends on where it goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// In the learner's folder: no Rust.
    Data,
    Crate,
}

impl Layout {
    pub fn of(workspace: &Workspace) -> Self {
        if workspace.is_built_in() { Self::Data } else { Self::Crate }
    }
}

pub struct Blueprint {
    pub slug: String,
    pub problem: Imported,
    /// Absent for a stdin kata.
    pub signature: Option<Signature>,
    /// Those of an imported function.
    pub constraints: Option<Constraints>,
    pub layout: Layout,
    /// Its one example is a placeholder.
    pub is_blank: bool,
}

impl Blueprint {
    pub fn imported(
        slug: &str,
        mut problem: Imported,
        signature: Option<Signature>,
        layout: Layout,
    ) -> Result<Self> {
        // Its one case will be a recipe for this generator.
        let has_no_case =
            problem.fixed_cases.is_empty() && problem.examples == Examples::Stdio(Vec::new());
        if let Some(first) = problem.programs.generators.first().filter(|_| has_no_case) {
            problem.programs.shapes.push(first.clone());
        }
        let guesses_long = signature.is_none() && problem.declared_long.is_none();
        let mut signature = match (&problem.examples, signature) {
            (Examples::Function { params, cases }, None) => {
                let mut inferred = signature::infer(params, cases)?;
                signature::mark_long(&mut inferred, cases, problem.declared_long.as_deref());
                Some(inferred)
            }
            (Examples::Function { .. }, given) => given,
            (Examples::Stdio(_), _) => None,
        };
        if let Some(signature) = &mut signature {
            signature::apply(signature, &mut problem.examples)?;
            let holds_answer = |name: &String| {
                signature.params.iter().any(|it| it.name == *name && it.kind == signature.returns)
            };
            signature.in_place = problem.in_place.clone().filter(holds_answer);
        }
        let constraints = signature.as_ref().map(|it| constraints(&problem, it));
        if let (Some(signature), Some(constraints), true) =
            (&mut signature, &constraints, guesses_long)
        {
            signature::widen_for_limits(signature, constraints, &problem.lines);
        }
        Ok(Self { slug: slug.to_owned(), problem, signature, constraints, layout, is_blank: false })
    }

    pub fn blank_function(slug: &str, signature: Option<Signature>, layout: Layout) -> Self {
        let signature = signature
            .unwrap_or_else(|| signature::parse("numbers: Vec<i64> -> i64").expect("it is sound"));
        let (params, args) =
            signature.params.iter().map(|param| (param.name.clone(), sample(&param.kind))).unzip();
        let cases = vec![FunctionCase { args, answer: sample(&signature.returns) }];
        Self::blank(slug, Examples::Function { params, cases }, Some(signature), layout)
    }

    pub fn blank_stdin(slug: &str, layout: Layout) -> Self {
        let case = StdioCase { input: "3\n1 2 3\n".to_owned(), answer: "6\n".to_owned() };
        Self::blank(slug, Examples::Stdio(vec![case]), None, layout)
    }

    fn blank(slug: &str, examples: Examples, signature: Option<Signature>, layout: Layout) -> Self {
        let problem = Imported::new(Form::Sample, examples);
        Self {
            slug: slug.to_owned(),
            problem,
            signature,
            constraints: None,
            layout,
            is_blank: true,
        }
    }

    pub fn compare(&self) -> Compare {
        let stated = self.problem.compare;
        let is_real =
            self.signature.as_ref().is_some_and(|it| *it.returns.innermost() == Type::Float);
        Compare { tolerance: stated.tolerance.or(is_real.then_some(USUAL_TOLERANCE)), ..stated }
    }

    /// Those of the slug, each with a capital.
    fn words(&self) -> Vec<String> {
        self.slug.split(['-', '_']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
    }

    fn title(&self) -> String {
        self.problem.title.clone().unwrap_or_else(|| self.words().join(" "))
    }

    /// Those of its folder under `problems`.
    fn files(&self) -> Result<Vec<NewFile>> {
        let escape = |letter: char| {
            if letter.is_ascii_punctuation() { format!("\\{letter}") } else { letter.to_string() }
        };
        let title = text::escape_controls(&self.title()).replace('\n', " ");
        let title: String = title.chars().map(escape).collect();
        let statement = self.problem.statement.as_deref().unwrap_or(NO_STATEMENT).trim_end();
        let mut files = vec![
            ("kata.toml".to_owned(), manifest::text(self)?),
            ("README.md".to_owned(), format!("# {title}\n\n{statement}\n")),
        ];
        if self.layout != Layout::Data {
            files.extend(sources::files(self));
        }
        Ok(files)
    }
}

fn constraints(problem: &Imported, signature: &Signature) -> Constraints {
    let imported = problem.to_json();
    let cases = imported["cases"].as_array().into_iter().flatten();
    let examples: Vec<Value> = cases.map(|case| case["input"].clone()).collect();
    limits::read(&problem.lines, signature, &examples)
}

fn sample(kind: &Type) -> Value {
    match kind {
        Type::List(item) if matches!(**item, Type::Int(_)) => json!([1, 2, 3]),
        Type::List(item) => json!([sample(item)]),
        Type::Bool => json!(true),
        Type::Int(_) => json!(6),
        Type::Float => json!(0.5),
        _ => json!("abc"),
    }
}

/// A half-written crate under `problems` would break every cargo command, so the kata is staged
/// beside it and renamed in.
pub fn write(workspace: &Workspace, blueprint: &Blueprint) -> Result<()> {
    let root = workspace.writable_root();
    let (files, cases) = (blueprint.files()?, cases::files(blueprint)?);
    let stage = |is_interrupted: &dyn Fn() -> bool| -> Result<()> {
        let [problem_home, testdata_home] = ["problems", "testdata"].map(|part| root.join(part));
        [&problem_home, &testdata_home].into_iter().try_for_each(fs::create_dir_all)?;
        let staging = tempfile::Builder::new().prefix(".new-kata-").tempdir_in(root)?;
        let (problem, testdata) = (staging.path().join("problem"), staging.path().join("testdata"));
        write_all(&problem, files)?;
        write_all(&testdata, cases)?;
        if blueprint.layout != Layout::Data {
            format(&problem);
        }
        ensure!(!is_interrupted(), message!("making-interrupted"));

        let home = testdata_home.join(&blueprint.slug);
        fs::rename(&testdata, &home)?;
        Ok(fs::rename(&problem, problem_home.join(&blueprint.slug))
            .inspect_err(|_| _ = fs::rename(&home, &testdata))?)
    };
    interrupt::deferred(stage).with_context(|| message!("new-cannot-write", path = root.display()))
}

fn write_all(folder: &Path, files: Vec<NewFile>) -> Result<()> {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().expect("a file lies in a folder"))?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// Without rustfmt the generated lines are long, and no less right.
fn format(problem: &Path) {
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.args(["--edition=2024", "src/lib.rs", "src/main.rs"]);
    let _ = rustfmt.current_dir(problem).stdout(Stdio::null()).stderr(Stdio::null()).status();
}
