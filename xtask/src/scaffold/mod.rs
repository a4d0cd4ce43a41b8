//! Writes a new kata. It is all data first, and appears in the workspace whole or not at all.

mod files;
mod name;
mod pattern;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use harness::message;
use harness::model::signature::{Signature, Type};
use harness::model::workspace::Workspace;
use serde_json::{Value, json};

use crate::import::{Examples, Form, FunctionCase, Imported, StdioCase, signature};
use crate::interrupt;
pub use name::check as check_name;

pub struct Blueprint {
    pub slug: String,
    pub problem: Imported,
    /// Absent for a stdin kata.
    pub signature: Option<Signature>,
    /// Its one example is a placeholder.
    pub is_blank: bool,
}

impl Blueprint {
    pub fn imported(
        slug: &str,
        mut problem: Imported,
        signature: Option<Signature>,
    ) -> Result<Self> {
        let signature = match (&problem.examples, signature) {
            (Examples::Function { params, cases }, None) => {
                let mut inferred = signature::infer(params, cases)?;
                signature::mark_long(&mut inferred, cases, problem.declared_long.as_deref());
                Some(inferred)
            }
            (Examples::Function { .. }, given) => given,
            (Examples::Stdio(_), _) => None,
        };
        if let Some(signature) = &signature {
            signature::apply(signature, &mut problem.examples)?;
        }
        Ok(Self { slug: slug.to_owned(), problem, signature, is_blank: false })
    }

    pub fn blank_function(slug: &str, signature: Option<Signature>) -> Self {
        let signature = signature
            .unwrap_or_else(|| signature::parse("numbers: Vec<i64> -> i64").expect("it is sound"));
        let (params, args) =
            signature.params.iter().map(|param| (param.name.clone(), sample(&param.kind))).unzip();
        let cases = vec![FunctionCase { args, answer: sample(&signature.returns) }];
        Self::blank(slug, Examples::Function { params, cases }, Some(signature))
    }

    pub fn blank_stdin(slug: &str) -> Self {
        let case = StdioCase { input: "3\n1 2 3\n".to_owned(), answer: "6\n".to_owned() };
        Self::blank(slug, Examples::Stdio(vec![case]), None)
    }

    fn blank(slug: &str, examples: Examples, signature: Option<Signature>) -> Self {
        let problem = Imported::new(Form::Sample, examples);
        Self { slug: slug.to_owned(), problem, signature, is_blank: true }
    }

    /// The error allowed to a function that returns real numbers, which examples show rounded.
    pub fn tolerance(&self) -> Option<f64> {
        (*self.signature.as_ref()?.returns.innermost() == Type::Float).then_some(1e-5)
    }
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
    let stage = |is_interrupted: &dyn Fn() -> bool| -> Result<()> {
        let staging = tempfile::Builder::new().prefix(".new-kata-").tempdir_in(&workspace.root)?;
        let (problem, testdata) = (staging.path().join("problem"), staging.path().join("testdata"));
        write_all(&problem, files::problem(blueprint, workspace.is_old()))?;
        write_all(&testdata, files::testdata(blueprint)?)?;
        format(&problem);
        ensure!(!is_interrupted(), message!("making-interrupted"));

        let home = workspace.testdata(&blueprint.slug);
        fs::create_dir_all(home.parent().expect("it lies in testdata"))?;
        fs::rename(&testdata, &home)?;
        Ok(fs::rename(&problem, workspace.problem(&blueprint.slug))
            .inspect_err(|_| _ = fs::rename(&home, &testdata))?)
    };
    interrupt::deferred(stage)
        .with_context(|| message!("new-cannot-write", path = workspace.root.display()))
}

fn write_all(folder: &Path, files: Vec<(String, String)>) -> Result<()> {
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
