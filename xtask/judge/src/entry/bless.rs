//! Writes snapshots, but only of answers that everything else agrees with.

use anyhow::{Result, bail, ensure};
use harness::rules::{Case, Solver};
use serde_json::Value;

use crate::kata::compare;
use crate::kata::problem::Problem;
use crate::model::protocol::{Event, Phase, Warning};
use crate::model::verdict::Verdict;
use crate::model::{snapshot, text};
use crate::run::{Program, Runner};
use crate::{message, words};

/// insta does the writing, so the caller sets `INSTA_UPDATE=always`.
pub fn run(problem: &Problem, emit: &mut dyn FnMut(Event)) -> Result<Event> {
    let cases = problem.case_files()?.into_iter().map(|file| problem.build(file));
    let cases: Vec<Case> = cases.collect::<Result<_>>()?;
    let mut versions = Versions {
        problem,
        reference: Runner::start(problem, &Program::Own(Solver::Reference))?,
        naive: Runner::start(problem, &Program::Own(Solver::Naive))?,
        emit,
    };
    let (mut changes, mut objections) = (Vec::new(), Vec::new());
    for (done, case) in cases.iter().enumerate() {
        (versions.emit)(Event::Progress {
            phase: Phase::Case(case.file.name.clone()),
            done,
            total: cases.len(),
        });
        match versions.change(case) {
            Ok(change) => changes.extend(change.map(|answer| (case, answer))),
            Err(objection) => objections.push(format!("  {}: {objection:#}", case.file.name)),
        }
    }
    ensure!(
        objections.is_empty(),
        "{}\n{}\n{}",
        message!("bless-refused", slug = problem.slug),
        objections.join("\n"),
        message!("bless-mend")
    );
    for (case, answer) in &changes {
        snapshot::assert(&case.file.snapshot_path().expect("a stored case has a path"), answer);
    }
    let written = changes.iter().map(|(case, _)| case.file.name.clone()).collect();
    Ok(Event::Blessed { written, unchanged: cases.len() - changes.len() })
}

struct Versions<'i, 'p> {
    problem: &'p Problem,
    reference: Runner<'p>,
    naive: Runner<'p>,
    emit: &'i mut dyn FnMut(Event),
}

impl Versions<'_, '_> {
    /// The answer to store, if it is not stored already. An error is an objection to it.
    fn change(&mut self, case: &Case) -> Result<Option<Value>> {
        let answer = match self.reference.run(&case.input)?.outcome {
            Ok(answer) => answer,
            Err(fault) => {
                let (verdict, cause) = (words::verdict(fault.verdict), words::cause(&fault.cause));
                bail!(message!("bless-reference-fails", verdict, cause))
            }
        };
        let (stated, naive) = (case.file.answer.as_ref(), self.naive(case)?);
        // Either may be the wrong one, and a checker trusts what it is told to expect.
        let rejects =
            |a: &Value, b: &Value| compare::judge(self.problem, &case.input, a, b).is_some();
        let differs = |other: &&Value| rejects(other, &answer) || rejects(&answer, other);
        let show = |value: &Value| text::clip(&text::literal(value), 60);
        if let Some(other) = stated.filter(differs) {
            bail!(message!("bless-unlike-stated", answer = show(&answer), other = show(other)));
        }
        if let Some(other) = naive.as_ref().filter(differs) {
            bail!(message!("bless-unlike-naive", answer = show(&answer), other = show(other)));
        }
        match self.problem.snapshot(case)? {
            Some(stored) if stored == snapshot::render(&answer) => Ok(None),
            Some(_) if stated.is_none() && naive.is_none() => bail!(message!("bless-unvouched")),
            _ => Ok(Some(answer)),
        }
    }

    /// The naive version's answer, wherever it finishes.
    fn naive(&mut self, case: &Case) -> Result<Option<Value>> {
        let name = &case.file.name;
        match self.naive.run(&case.input)?.outcome {
            Ok(answer) => Ok(Some(answer)),
            Err(fault) if fault.verdict == Verdict::NotImplemented => Ok(None),
            Err(fault) if fault.verdict.is_exhaustion() => {
                if self.problem.manifest.naive_fails.get(name) != Some(&fault.verdict) {
                    let (case, verdict) = (name.clone(), fault.verdict);
                    (self.emit)(Event::Warning(Warning::UndeclaredNaiveFailure { case, verdict }));
                }
                Ok(None)
            }
            Err(fault) => {
                let (verdict, cause) = (words::verdict(fault.verdict), words::cause(&fault.cause));
                bail!(message!("bless-naive-fails", verdict, cause))
            }
        }
    }
}
