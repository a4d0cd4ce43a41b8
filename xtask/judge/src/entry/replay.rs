//! Records the learner's own code on one input.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use harness::rules::Case;

use crate::coach::{checked, near_miss};
use crate::judge::grader::Grader;
use crate::judge::trial::Trial;
use crate::kata::problem::Problem;
use crate::model::fault::Fault;
use crate::model::replay::{Parting, Recording, Replay};
use crate::model::verdict::Verdict;
use crate::patch::probes::Probes;
use crate::recording::event::{Detail, Observed, PlaceKind, ProbeSettings};
use crate::recording::steps::{self, MOST_MOMENTS};
use crate::run::patched::ProbedCopy;
use crate::run::{Program, Run, Runner};
use crate::syntax::{Node, Syntax};
use crate::toolchain::{CheckedBuild, Profile};
use crate::{message, words};

/// For the plain run that shows how it ends. The steps of a longer one are cut short anyway.
const TIME: Duration = Duration::from_secs(1);
const RECORDED_TIME: Duration = Duration::from_secs(8);

pub fn run(problem: &Problem, file: PathBuf, Case { file: case, input }: &Case) -> Result<Replay> {
    let against = &problem.manifest.programs.against;
    let mut grader = Grader::new(problem, Program::File(file), against)?;
    let run = grader.submission.run_within(input, TIME)?;
    if let Err(fault) = &run.outcome {
        ensure!(
            fault.verdict != Verdict::CompileError,
            message!("judge-replay-cannot-run", cause = words::cause(&fault.cause))
        );
    }
    let expected = case
        .answer
        .clone()
        .map_or_else(|| grader.oracle.answer(input).map(|it| it.value.ok()), |it| Ok(Some(it)))?;
    let trial = match expected {
        Some(expected) => Trial::judged(problem, input, expected, run),
        None => Trial::unchecked(input, run),
    };
    let mut case = trial.detail(&case.name);
    // A checked build may stop at the cause of a wrong answer.
    if grader.submission.checks() == CheckedBuild::Stop {
        checked::explain(&mut grader, &trial, &mut case)?;
    }
    let is_failure = trial.verdict().is_failure();
    let passing = if is_failure { near_miss::find(problem, &mut grader, &trial)? } else { None };
    let (recording, other) =
        record(&mut grader.submission, &trial, case.fault.as_ref(), passing.as_ref())?;
    let parting =
        other.zip(passing).and_then(|(other, it)| Parting::of(&recording, &other, it.near_miss()));
    let lines = grader.submission.attempt().into_iter().flat_map(|attempt| attempt.code.lines());
    Ok(Replay { recording, source: lines.map(String::from).collect(), case, parting })
}

/// How a recorded run has to end.
struct KnownEnding<'e> {
    trial: &'e Trial,
    fault: Option<&'e Fault>,
}

impl KnownEnding<'_> {
    fn runs_away(&self) -> bool {
        self.fault.is_some_and(|it| it.verdict.hit_a_limit())
    }

    fn is_met_by(&self, run: &Run, observed: &Observed) -> bool {
        match (&run.outcome, self.fault) {
            _ if self.runs_away() => observed.is_cut || run.outcome.is_err(),
            (Ok(answer), None) => self.trial.run.outcome.as_ref() == Ok(answer),
            // Only an exception has a kind that a copy can be held to.
            (Err(seen), Some(fault)) => seen.has_cause_of(fault) || fault.cause.thrown().is_none(),
            _ => false,
        }
    }

    /// `None` unless the run has ended so.
    fn recording(
        &self,
        (run, observed): (Run, Observed),
        code: &str,
        followed: &BTreeSet<usize>,
    ) -> Option<Recording> {
        let crash = self.fault.filter(|it| {
            it.cause.is_caught_by_checks()
                || !matches!(it.verdict, Verdict::WrongAnswer | Verdict::TimeLimit)
        });
        let line = crash.and_then(|it| it.line.or(observed.last_line()));
        self.is_met_by(&run, &observed).then(|| steps::of(&observed, code, followed, line))
    }
}

/// `shown` is the fault that the learner is told of. The second recording is that of `passing`.
fn record(
    attempt: &mut Runner,
    trial: &Trial,
    shown: Option<&Fault>,
    passing: Option<&Trial>,
) -> Result<(Recording, Option<Recording>)> {
    let fault = shown.filter(|it| trial.run.outcome.is_err() || it.cause.is_caught_by_checks());
    let (ending, syntax) = (KnownEnding { trial, fault }, attempt.syntax().expect("it is a file"));
    let other = passing.map(|trial| KnownEnding { trial, fault: None });
    let Some(inspector) = attempt.inspector()? else {
        return record_probed(attempt, &ending, other);
    };
    let watched = inspector.replay(&trial.input, MOST_MOMENTS, !ending.runs_away())?;
    let thrown = watched.0.outcome.as_ref().err().and_then(|fault| fault.cause.thrown());
    let is_denied = thrown.is_some_and(|it| it.kind == "PermissionError");
    ensure!(!is_denied || ending.fault.is_some(), message!("judge-replay-denied"));
    let (code, followed) = (syntax.code(), python_statements(&syntax));
    let recording = ending.recording(watched, code, &followed);
    let recording = recording.with_context(|| message!("judge-replay-differs"))?;
    let Some(other) = other else { return Ok((recording, None)) };
    let watched = inspector.replay(&other.trial.input, MOST_MOMENTS, true)?;
    Ok((recording, other.recording(watched, code, &followed)))
}

/// The lines of those in functions that do something when they are reached.
fn python_statements(syntax: &Syntax) -> BTreeSet<usize> {
    let functions = syntax
        .root()
        .walk(|it| !it.is("function_definition"))
        .filter(|it| it.is("function_definition"));
    let statements = functions.flat_map(Node::descendants).filter(|it| {
        it.is("break_statement continue_statement expression_statement return_statement")
    });
    let is_docstring =
        |it: &Node| it.is("expression_statement") && it.children().all(|part| part.is("string"));
    statements.filter(|it| it.rows().len() == 1 && !is_docstring(it)).map(Node::line).collect()
}

fn record_probed(
    attempt: &Runner,
    ending: &KnownEnding,
    other: Option<KnownEnding>,
) -> Result<(Recording, Option<Recording>)> {
    let fuel = if ending.runs_away() { MOST_MOMENTS as u64 + 2 } else { ProbeSettings::NEVER };
    let settings = ProbeSettings { first: 0, count: MOST_MOMENTS, fuel, ..ProbeSettings::IDLE };
    // What C++ leaves undefined may come out the same only with the optimiser.
    for profile in [Profile::to_repeat(ending.fault), Profile::Fast] {
        let copy = ProbedCopy::of(attempt, Probes::WithValues, profile)?;
        let mut copy = copy.with_context(|| message!("judge-replay-no-probes"))?;
        let (kept, lost) = copy.kept_and_lost();
        let followed =
            kept.iter().filter(|it| it.kind == PlaceKind::Line).map(|it| it.line).collect();
        let unfollowed: Vec<String> = lost
            .iter()
            .filter(|it| it.kind == PlaceKind::Enter)
            .map(|it| it.function.clone())
            .collect();
        // A pointer that leads nowhere would crash the copy before the attempt itself does.
        let details = [Detail::Ends, Detail::EndsWithoutPointers];
        for detail in details.into_iter().skip(usize::from(ending.fault.is_some())) {
            let mut record = |ending: &KnownEnding| {
                let settings = ProbeSettings { detail, ..settings };
                let watched = copy.watch(&ending.trial.input, settings, RECORDED_TIME)?;
                anyhow::Ok(ending.recording(watched, copy.syntax.code(), &followed))
            };
            if let Some(recording) = record(ending)?.filter(|it| !it.steps.is_empty()) {
                let other = other.as_ref().map(record).transpose()?.flatten();
                return Ok((Recording { unfollowed, ..recording }, other));
            }
        }
    }
    bail!(message!("judge-replay-differs"))
}
