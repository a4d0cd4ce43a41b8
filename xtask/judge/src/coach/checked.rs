//! What a checked build shows: of a failing input, or of the cases that an attempt has passed.

use std::time::Duration;

use anyhow::Result;
use harness::rules::Input;

use super::budget::Budget;
use super::notes;
use crate::judge::grader::Grader;
use crate::judge::trial::Trial;
use crate::model::case_detail::CaseDetail;
use crate::model::cases::CaseFile;
use crate::model::coaching::Note;
use crate::model::fault::{Cause, Fault, Meaning};
use crate::model::verdict::Verdict;
use crate::toolchain::CheckedBuild;

/// What has sent a run into an endless loop has happened by then.
const ENDLESS_RUN: Duration = Duration::from_millis(200);
const AT_LIMITS: Duration = Duration::from_secs(2);
/// A step is a case.
const FOR_PASSED_CASES: Budget = Budget::new(50, Duration::from_secs(2));

/// The first undefined behaviour on the small ones of `files`, which the attempt has passed.
pub fn on_passed(grader: &mut Grader, files: &[CaseFile]) -> Result<Option<Note>> {
    let mut budget = FOR_PASSED_CASES;
    let is_checked = grader.submission.checks() == CheckedBuild::Stop;
    for file in files.iter().filter(|file| is_checked && !file.tier.is_large()) {
        let input = grader.problem.build(file.clone())?.input;
        let Some(run) = grader.submission.run_checked(&input, Duration::MAX)? else { break };
        budget.take_steps(1);
        budget.pay(run.cost());
        // A plain crash may be that of a file which the confined copy could not open.
        if let Err(Fault { cause, line: Some(line), .. }) = run.outcome
            && cause.is_caught_by_checks()
            && cause != (Cause::BadMemoryAccess { kind: "SEGV".into() })
        {
            return Ok(Some(Note::PassedByLuck { case: file.name.clone(), line, cause }));
        } else if budget.is_spent() {
            break;
        }
    }
    Ok(None)
}

/// An overflow on an input at the limits, whose answer cannot be checked.
pub fn on_unchecked(grader: &mut Grader, input: &Input) -> Result<Option<Note>> {
    let Some(run) = grader.submission.run_checked(input, AT_LIMITS)? else { return Ok(None) };
    for fault in run.findings.iter().chain(run.outcome.as_ref().err()) {
        let Some((line, thrown)) = fault.line.zip(fault.cause.thrown()) else { continue };
        if thrown.meaning == Some(Meaning::Overflow) && !overflows_harmlessly(grader, line)? {
            return Ok(Some(Note::OverflowsAtLimits { line, calculation: thrown.message.clone() }));
        }
    }
    Ok(None)
}

/// Gives `case` the fault that the checked build stops at, and returns what it has to add.
pub fn explain(grader: &mut Grader, trial: &Trial, case: &mut CaseDetail) -> Result<Option<Note>> {
    let (checks, verdict) = (grader.submission.checks(), trial.verdict());
    let is_only_large = verdict.is_runaway() && !trial.input.is_small();
    if checks == CheckedBuild::None
        || !verdict.is_failure()
        || verdict.has_no_solution()
        || is_only_large
    {
        return Ok(None);
    }
    let is_endless = checks == CheckedBuild::Report && trial.ran_away();
    let time = if is_endless { ENDLESS_RUN } else { Duration::MAX };
    let (Some(run), Some(expected)) =
        (grader.submission.run_checked(&trial.input, time)?, &trial.expected)
    else {
        return Ok(None);
    };
    let checked = Trial::judged(grader.problem, &trial.input, expected.clone(), run);
    if checks == CheckedBuild::Report {
        return finding(grader, trial, &checked);
    }
    let Err(seen) = &checked.run.outcome else {
        let is_mended = verdict.is_wrong() && checked.verdict() == Verdict::Accepted;
        return Ok(is_mended.then_some(Note::DependsOnBuild));
    };
    match &mut case.fault {
        _ if seen.line.is_none() => {}
        _ if seen.cause.is_caught_by_checks() => {
            case.fault = Some(Fault { verdict, ..seen.clone() });
            return Ok(notes::on_fault(seen));
        }
        Some(fault) if fault.verdict == seen.verdict => {
            (fault.line, fault.trace) = (seen.line, seen.trace.clone());
        }
        _ => {}
    }
    Ok(None)
}

/// What the checked build has found, if that has something to do with the failure.
fn finding(grader: &mut Grader, trial: &Trial, checked: &Trial) -> Result<Option<Note>> {
    // The checked build does what `==` and `sort()` were meant to do.
    let has_changed = match (&trial.run.outcome, &checked.run.outcome) {
        (Ok(fast), Ok(checked)) => fast != checked,
        (_, outcome) => outcome.is_ok(),
    };
    let found = |meaning| {
        let findings = checked.run.findings.iter();
        findings
            .filter(move |it| it.cause.meaning() == Some(meaning))
            .filter_map(|it| it.line.zip(it.cause.thrown()))
    };
    let lines = |meaning| {
        let mut lines: Vec<usize> = found(meaning).map(|(line, _)| line).collect();
        lines.sort_unstable();
        Some(lines).filter(|lines| has_changed && !lines.is_empty())
    };
    if let Some(lines) = lines(Meaning::ComparedIdentity) {
        return Ok(Some(Note::ComparedIdentity { lines }));
    }
    if let Some(lines) = lines(Meaning::SortedAsText) {
        return Ok(Some(Note::SortedAsText { lines }));
    }
    for (line, thrown) in found(Meaning::Overflow) {
        if !overflows_harmlessly(grader, line)? {
            return Ok(Some(Note::OverflowAt { line, calculation: thrown.message.clone() }));
        }
    }
    Ok(None)
}

/// Whether `line` overflows on an example that passes all the same, as a hash does.
fn overflows_harmlessly(grader: &mut Grader, line: usize) -> Result<bool> {
    let problem = grader.problem;
    for file in problem.workspace.examples(&problem.slug)? {
        let case = problem.build(file)?;
        let run = grader.submission.run_checked(&case.input, Duration::MAX)?;
        let Some((run, expected)) = run.zip(case.file.answer) else { continue };
        let overflows = run.findings.iter().any(|finding| finding.line == Some(line));
        if overflows
            && Trial::judged(problem, &case.input, expected, run).verdict() == Verdict::Accepted
        {
            return Ok(true);
        }
    }
    Ok(false)
}
