//! The kata that is being tested, with what all its tests share.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::AnyKata;
use crate::model::cases::{self, CaseFile};
use crate::model::compare::Comparison;
use crate::model::files::Files;
use crate::model::manifest::{ManifestWith, Programs};
use crate::model::verdict::Verdict;
use crate::model::{folders, text};
use crate::rules::{Case, Input, Outline, Rules, Solver};
use crate::worker::limited::{Answered, LimitedWorker, NoAnswer};
use crate::worker::remote::RemoteRules;
use crate::worker::solve::Task;

/// Has the judge answer as a kata's rules, with its `[input]` and `[programs]`.
pub const RULES_FLAG: &str = "--rules-for-tests";

pub struct Subject {
    pub slug: &'static str,
    pub root: PathBuf,
    pub manifest: ManifestWith<IgnoredAny>,
    pub rules: Box<dyn Rules>,
    pub outline: Outline,
    /// Its random inputs may come from elsewhere than its Rust, and may then run out.
    pub has_data_rules: bool,
    pub worker: LimitedWorker,
}

impl Subject {
    pub fn of(kata: AnyKata) -> Result<&'static Self> {
        static SUBJECT: OnceLock<Result<Subject>> = OnceLock::new();
        SUBJECT.get_or_init(|| Self::open(kata)).as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    fn open(kata @ AnyKata { slug, .. }: AnyKata) -> Result<Self> {
        let root = workspace_root()?;
        let path = root.join("problems").join(slug).join("kata.toml");
        let manifest = ManifestWith::parse(&text::read(&path)?);
        let manifest = manifest.with_context(|| path.display().to_string())?;
        let has_data_rules = manifest.input.is_some() || manifest.programs != Programs::default();
        let rules: Box<dyn Rules> = if has_data_rules {
            let command = judge(RULES_FLAG, slug)?;
            Box::new(RemoteRules::new(command, Box::new(str::to_owned), super::give_up))
        } else {
            Box::new(kata)
        };
        let (outline, worker) = (rules.outline(), LimitedWorker { slug, limits: manifest.limits });
        manifest.ensure_style(slug, outline.reads_stdin)?;
        Ok(Self { slug, root, manifest, rules, outline, has_data_rules, worker })
    }

    pub fn case_files(&self) -> Result<Vec<CaseFile>> {
        let testdata = testdata(&self.root, self.slug);
        cases::read_all(Files::default(), &testdata, &testdata)
    }

    pub fn build(&self, file: CaseFile) -> Result<Case> {
        Case::build(file, self.slug, self.manifest.function.as_ref(), &*self.rules)
    }

    /// One input in a fresh process.
    pub fn solve(&self, solver: Solver, input: &Input) -> Result<Answered> {
        Ok(self.worker.ask(&[(Task::Solve(solver), input)])?.remove(0))
    }

    /// A solution is written once it gets past its `todo!()` on the first case.
    pub fn is_written(&self, solver: Solver) -> Result<bool> {
        let case = self.build(self.case_files()?.remove(0))?;
        let outcome = self.solve(solver, &case.input)?;
        Ok(!outcome.is_err_and(|failure| failure.verdict == Verdict::NotImplemented))
    }

    /// An error unless `got` is a right answer.
    pub fn judge(&self, input: &Input, expected: &Value, got: &Answered) -> Result<(), NoAnswer> {
        let got = got.as_ref().map_err(Clone::clone)?;
        let checked = if self.outline.has_checker {
            self.rules.check(input, expected, got).map_err(Some)
        } else {
            Comparison::of(&self.manifest).same(expected, got).then_some(()).ok_or(None)
        };
        checked.map_err(|cause| NoAnswer { verdict: Verdict::WrongAnswer, cause })
    }

    /// What follows the heading of a failure. Each row begins with a line break.
    pub fn rows(
        &self,
        input: &Input,
        expected: Option<&Value>,
        got: &Answered,
        failure: &NoAnswer,
    ) -> String {
        let rows = [
            ("input", Some(cases::on_one_line(&input.shown(), self.manifest.parameters()))),
            ("expected", expected.map(text::literal)),
            ("got", got.as_ref().ok().map(text::literal)),
            ("fault", failure.cause.clone()),
        ];
        let row = |(label, it): (&str, Option<String>)| {
            Some(format!("\n  {label:8} {}", text::clip(&it?, 600)))
        };
        rows.into_iter().filter_map(row).collect()
    }
}

/// Cargo runs a test in its package's folder.
pub fn workspace_root() -> Result<PathBuf> {
    folders::root_around_here().context("run the tests through cargo")
}

pub fn testdata(root: &Path, slug: &str) -> PathBuf {
    root.join("testdata").join(slug)
}

/// The judge, with this executable as the kata's worker. Cargo builds it if it has to.
pub fn judge(flag: &str, slug: &str) -> Result<Command> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["xtask", flag, slug]).arg(env::current_exe()?).current_dir(workspace_root()?);
    Ok(cargo)
}
