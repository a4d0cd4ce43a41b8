//! Writes snapshots, but only of answers that everything else agrees with.

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use crate::judge::compare;
use crate::kata::problem::{Case, Problem};
use crate::kata::rules::Solver;
use crate::model::protocol::{Event, Phase, Warning};
use crate::model::verdict::Verdict;
use crate::model::{snapshot, text};
use crate::run::{Program, Runner};
use crate::words;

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
    let slug = problem.slug;
    ensure!(
        objections.is_empty(),
        "refused to bless {slug}, and wrote nothing:\n{}\nMend whichever is wrong: the reference, \
         the naive version or the case.",
        objections.join("\n")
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
                bail!("the reference fails ({}): {}", fault.verdict, words::cause(&fault.cause))
            }
        };
        let witnesses = [
            ("the case states", case.file.answer.clone()),
            ("the naive version gives", self.naive(case)?),
        ];
        for (who, other) in &witnesses {
            let Some(other) = other else { continue };
            // Either may be the wrong one, and a checker trusts what it is told to expect.
            let rejects = |a, b| compare::judge(self.problem, &case.input, a, b).is_some();
            if rejects(other, &answer) || rejects(&answer, other) {
                let [ours, theirs] =
                    [&answer, other].map(|value| text::clip(&text::literal(value), 60));
                bail!("the reference gives {ours}, but {who} {theirs}");
            }
        }
        match self.problem.snapshot(case)? {
            Some(stored) if stored == snapshot::render(&answer) => Ok(None),
            Some(_) if witnesses.iter().all(|(_, other)| other.is_none()) => bail!(
                "the reference's answer has changed, and nothing else can vouch for it. If you \
                 changed this case on purpose, delete its .snap file"
            ),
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
                bail!("the naive version fails ({}): {}", fault.verdict, words::cause(&fault.cause))
            }
        }
    }
}
