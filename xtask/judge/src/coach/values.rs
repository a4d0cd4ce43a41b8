//! What an inspector sees in the run of a counterexample: the variables, a loop, shared rows.

use std::time::Duration;

use anyhow::Result;

use crate::judge::grader::Grader;
use crate::judge::trial::Trial;
use crate::model::case_detail::CaseDetail;
use crate::model::coaching::Note;
use crate::model::fault::{Cause, Fault};
use crate::model::verdict::Verdict;
use crate::run::inspector::{LineEdit, LineValues, StuckLoop};

/// A list this long is sized by a value of the input, and not by how many items it has.
const HUGE: i64 = 10_000_000;

/// Adds the variables to the fault of `case`, and returns what they show.
pub fn explain(grader: &mut Grader, trial: &Trial, case: &mut CaseDetail) -> Result<Option<Note>> {
    let is_in_its_code = |fault: &&mut Fault| {
        fault.line.is_some() && !fault.verdict.has_no_solution() && fault.cause != Cause::Slept
    };
    let Some(fault) = case.fault.as_mut().filter(is_in_its_code) else { return Ok(None) };
    let Some(inspector) = grader.submission.inspector()? else { return Ok(None) };
    let Some(LineValues { line, variables, in_loop, repeated_call }) =
        inspector.values(&trial.input, fault.line)?
    else {
        return Ok(None);
    };
    // On a large input, a loop that is still going may only be long.
    let is_stuck = |stuck: &StuckLoop| {
        fault.verdict.is_runaway() && (stuck.is_endless || trial.input.is_tiny())
    };
    if let Some(StuckLoop { is_endless, is_unchanged }) = in_loop.filter(is_stuck) {
        (fault.line, fault.trace) =
            (Some(line), grader.submission.attempt().and_then(|it| it.trace_at(line)));
        fault.variables = variables;
        return Ok(Some(Note::StuckInLoop { line, is_endless, is_unchanged }));
    }
    let repeated =
        repeated_call.filter(|_| fault.verdict == Verdict::StackOverflow && trial.input.is_tiny());
    let repeated = repeated.map(|call| Note::RecursesInCircle { call });
    if fault.line != Some(line) {
        return Ok(repeated);
    }
    let is_huge = |value: &String| value.parse().is_ok_and(|number: i64| number >= HUGE);
    let huge = variables.iter().find(|(name, value)| is_huge(value) && !name.starts_with("len("));
    let note = huge.filter(|_| fault.verdict == Verdict::MemoryLimit && trial.input.is_tiny());
    let note = note.map(|(name, _)| Note::SizedByValue { name: name.clone() });
    fault.variables = variables;
    Ok(repeated.or(note))
}

/// The lines whose rows are one list, if the input passes once each row is its own.
pub fn shared_rows(grader: &mut Grader, trial: &Trial) -> Result<Option<Note>> {
    let problem = grader.problem;
    // This saves most gradings the inspector's start.
    let code = grader.submission.attempt().map(|attempt| attempt.code.replace(' ', ""));
    let may_share = code.is_some_and(|code| code.contains("]*") || code.contains("*["));
    let (Some(expected), true) = (&trial.expected, may_share && trial.input.is_small()) else {
        return Ok(None);
    };
    let Some(inspector) = grader.submission.inspector()? else { return Ok(None) };
    let edits = inspector.shared_rows()?;
    let versions: Vec<&[LineEdit]> =
        edits.chunks(1).chain((edits.len() > 1).then_some(&edits[..])).collect();
    let runs = inspector
        .run(versions.iter().map(|&edits| (edits, &trial.input)), Duration::from_millis(200))?;
    let mut trials =
        runs.into_iter().map(|run| Trial::judged(problem, &trial.input, expected.clone(), run));
    let mending = trials.position(|trial| trial.verdict() == Verdict::Accepted);
    Ok(mending
        .map(|at| Note::SharedRows { lines: versions[at].iter().map(|edit| edit.line).collect() }))
}
