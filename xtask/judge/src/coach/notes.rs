//! Remarks that hold for any kata: what a kind of failure usually means.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use serde_json::Value;

use crate::judge::trial::{Probe, Trial};
use crate::kata::compare::{Comparison, Difference};
use crate::kata::problem::Problem;
use crate::model::coaching::Note;
use crate::model::fault::{Cause, Fault, Meaning, Trace};
use crate::model::manifest::Compare;
use crate::model::signature::{Signature, Type};
use crate::model::verdict::Verdict;

/// Fewer answers than these may agree by chance.
const ENOUGH_SAMPLES: usize = 5;

/// What can be read from one trial.
pub fn on(problem: &Problem, trial: &Trial) -> Option<Note> {
    match (&trial.run.outcome, &trial.expected) {
        (Err(fault), _) => on_fault(fault),
        (Ok(got), Some(expected)) if matches!(trial.difference, Some(Difference::At(_))) => {
            may_be_text(problem, expected, got).or(on_answer(
                Comparison::of(&problem.manifest),
                expected,
                got,
            ))
        }
        _ => None,
    }
}

/// A table of examples does not show whether `12` is a number or a string.
fn may_be_text(problem: &Problem, expected: &Value, got: &Value) -> Option<Note> {
    fn has_same_digits(expected: &Value, got: &Value) -> bool {
        match (expected, got) {
            (Value::Number(number), Value::String(text)) => number.to_string() == *text,
            (Value::Array(expected), Value::Array(got)) => {
                expected.len() == got.len()
                    && expected.iter().zip(got).all(|(a, b)| has_same_digits(a, b))
            }
            _ => false,
        }
    }
    let is_imported = problem.manifest.input.is_some();
    let signature = problem.manifest.function.as_ref().filter(|_| is_imported)?;
    has_same_digits(expected, got).then(|| {
        let number = signature.returns.innermost().to_string();
        let returns = Type::parse(&signature.returns.to_string().replace(&number, "String"));
        Note::AnswersMayBeText { signature: Signature { returns, ..signature.clone() }.to_string() }
    })
}

pub fn on_fault(fault: &Fault) -> Option<Note> {
    Some(match (fault.cause.meaning(), &fault.cause) {
        (Some(Meaning::AnotherFile), _) | (_, Cause::NeedsAnotherFile) => Note::OneFileOnly,
        _ if fault.top_level.is_some() && !fault.verdict.has_no_solution() => {
            Note::TopLevelFailed(fault.top_level?)
        }
        (Some(Meaning::RecursionLimit), _) => Note::RecursionLimit,
        (Some(Meaning::RaisedRecursionLimit), _) => Note::RaisedRecursionLimit,
        (Some(Meaning::NativeRecursionLimit), _) => Note::NativeRecursionLimit,
        (Some(Meaning::ShallowOverflow), _) => {
            let Some(Trace::Calls { calls, .. }) = &fault.trace else { return None };
            let code = &calls.last()?.code;
            return (code.contains("...") || code.contains(".apply("))
                .then_some(Note::SpreadTooLong);
        }
        (Some(Meaning::UnsignedBelowZero), _) => Note::UnsignedBelowZero,
        (Some(Meaning::Overflow), _) => Note::Overflow,
        (Some(Meaning::NegativeIndex), _) => Note::NegativeIndex,
        (Some(Meaning::EndOfInput), _) => Note::ReadsPastInput,
        (_, Cause::ArgumentDoesNotFit { wanted, .. }) if ["i32", "int"].contains(&&**wanted) => {
            Note::Overflow
        }
        (_, Cause::ReturnedNothing { value }) if value == "undefined" => Note::MissingReturn,
        _ if fault.verdict == Verdict::StackOverflow => Note::DeepRecursion,
        _ if fault.verdict == Verdict::OutputLimit => Note::FloodOfOutput,
        _ => return None,
    })
}

fn on_answer(comparison: Comparison, expected: &Value, got: &Value) -> Option<Note> {
    let passes = |leeway| Comparison { leeway, ..comparison }.same(expected, got);
    Some(match (expected, got) {
        (_, Value::Null) => Note::NothingReturned,
        _ if comparison.is_text && words(got).is_empty() => Note::NothingPrinted,
        _ if comparison.is_text && words(expected) == words(got) => Note::OnlyLayoutDiffers,
        _ if is_reordering(comparison, expected, got) => {
            // Two numbers that change places may be a row and a column. See `on_samples`.
            let numbers =
                integers(expected).filter(|numbers| numbers.len() > 2 && numbers.is_sorted());
            return numbers.map(|_| Note::OtherOrder);
        }
        _ if comparison.leeway.tolerance.is_none()
            && passes(Compare { tolerance: Some(1e-6), ..comparison.leeway }) =>
        {
            Note::NearlyEqual
        }
        (Value::Number(_), Value::Bool(_)) => Note::BoolForNumber,
        (Value::Bool(_), Value::Number(_)) => Note::NumberForBool,
        (Value::Number(_), Value::String(_)) => Note::TextForNumber,
        (Value::Number(_), Value::Array(_)) => Note::ListForNumber,
        _ => {
            let (expected, got) = (integers(expected)?, integers(got)?);
            let wrapped = |(a, b): (&i128, &i128)| (a - b) % (1 << 32) == 0;
            if expected == got
                || expected.len() != got.len()
                || !expected.iter().zip(&got).all(wrapped)
            {
                return None;
            }
            Note::WrappedAround
        }
    })
}

fn words(answer: &Value) -> Vec<&str> {
    answer.as_str().unwrap_or_default().split_whitespace().collect()
}

fn is_reordering(comparison: Comparison, expected: &Value, got: &Value) -> bool {
    let [mut ours, mut theirs] = [expected, got].map(words);
    ours.sort_unstable();
    theirs.sort_unstable();
    let leeway = Compare { any_order: true, ..comparison.leeway };
    Comparison { leeway, ..comparison }.same(expected, got) || comparison.is_text && ours == theirs
}

/// What a failure suggests, if the answers to a spread of random inputs all bear it out.
pub fn on_samples(
    problem: &Problem,
    probe: &mut dyn Probe,
    failure: &Trial,
) -> Result<Option<Note>> {
    let is_reordered =
        |trial: &Trial| match (&trial.expected, &trial.run.outcome, &trial.difference) {
            (Some(expected), Ok(got), Some(Difference::At(_))) => {
                let comparison = Comparison::of(&problem.manifest);
                is_reordering(comparison, expected, got)
                    && !(comparison.is_text && words(expected) == words(got))
            }
            _ => false,
        };
    let first = offset(failure).filter(|offset| offset.abs() == 1);
    if first.is_none() && !is_reordered(failure) {
        return Ok(None);
    }
    let inputs =
        problem.random_inputs(40, problem.manifest.random.size, 1).collect::<Result<Vec<_>>>()?;
    // An answer of -1 means "impossible", and is not counted up like the others.
    let gives_up =
        |trial: &Trial| trial.run.outcome.as_ref().ok().and_then(integers) == Some(vec![-1]);
    let (mut lengths, mut counted, mut trials) = (HashSet::new(), 0, Vec::new());
    for trial in probe.run_batch(&inputs, Duration::from_millis(300)) {
        let trial = trial?;
        let agrees = match first {
            Some(first) => offset(&trial) == Some(first) || gives_up(&trial),
            None => is_reordered(&trial) || trial.verdict() == Verdict::Accepted,
        };
        if !agrees {
            return Ok(None);
        }
        counted += usize::from(!gives_up(&trial));
        let length = |it: &Value| it.as_array().map_or(words(it).len(), Vec::len);
        lengths.extend(trial.expected.as_ref().map(length));
        trials.push(trial);
    }
    Ok(match first {
        None if are_reversed(&trials) => Some(Note::Reversed),
        // An answer that always has one length is a record, such as a position, and not a list.
        None => (lengths.len() > 1).then_some(Note::OtherOrder),
        Some(_) if counted < ENOUGH_SAMPLES => None,
        Some(1) => Some(Note::AlwaysOneTooHigh),
        Some(_) => Some(Note::AlwaysOneTooLow),
    })
}

fn are_reversed(trials: &[Trial]) -> bool {
    let wrong = || trials.iter().filter(|trial| trial.verdict().is_failure());
    trials.iter().all(|trial| reversed_items(trial).is_some())
        && wrong().count() >= ENOUGH_SAMPLES
        // Two items have only one other order.
        && wrong().any(|trial| reversed_items(trial) > Some(2))
}

/// How many items the answer has, if it is the right one from back to front.
fn reversed_items(trial: &Trial) -> Option<usize> {
    let items = |answer: &Value| match answer {
        Value::Array(items) => items.clone(),
        text => words(text).into_iter().map(Value::from).collect(),
    };
    let (expected, got) =
        (items(trial.expected.as_ref()?), items(trial.run.outcome.as_ref().ok()?));
    got.iter().rev().eq(&expected).then_some(got.len())
}

/// What was added to every number of the expected answer.
fn offset(trial: &Trial) -> Option<i128> {
    let expected = integers(trial.expected.as_ref()?)?;
    let got = integers(trial.run.outcome.as_ref().ok()?)?;
    let mut offsets = got.iter().zip(&expected).map(|(got, expected)| got - expected);
    offsets.next().filter(|&first| got.len() == expected.len() && offsets.all(|next| next == first))
}

/// The numbers of an answer that holds nothing but integers.
fn integers(answer: &Value) -> Option<Vec<i128>> {
    match answer {
        Value::Number(number) => Some(vec![number.as_i128()?]),
        Value::Array(items) => {
            Some(items.iter().map(integers).collect::<Option<Vec<_>>>()?.concat())
        }
        Value::String(text) => {
            text.split_whitespace().map(|word| word.parse::<i64>().ok().map(i128::from)).collect()
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    #[rstest]
    #[case(false, json!([2, 8, 9]), json!([8, 2, 9]), Some("Same items, other order"))]
    #[case(true, json!("2 8 9\n"), json!("8 2 9\n"), Some("Same items, other order"))]
    #[case(true, json!("4 5\n"), json!("4\n5\n"), Some("Only the layout differs"))]
    #[case(true, json!("0.2500000"), json!("0.25"), Some("tolerance = 1e-6"))]
    #[case(true, json!("1\n"), json!(""), Some("Nothing printed"))]
    #[case(false, json!(1), json!(null), Some("Nothing returned"))]
    #[case(false, json!(1), json!(true), Some("True and False"))]
    #[case(false, json!(3_000_000_000_u32), json!(-1_294_967_296), Some("Integer overflow"))]
    #[case(false, json!(1), json!([2]), Some("a list where a number"))]
    #[case(false, json!([1, 2]), json!([1, 3]), None)]
    #[case(false, json!([1, 2]), json!([2, 1]), None)]
    #[case(false, json!("ab"), json!("ba"), None)]
    fn a_wrong_answer_gets_only_the_note_that_fits(
        #[case] is_text: bool,
        #[case] expected: Value,
        #[case] got: Value,
        #[case] says: Option<&str>,
    ) {
        let note = on_answer(Comparison { is_text, leeway: Compare::default() }, &expected, &got);
        let note = note.as_ref().map(crate::words::note);
        assert_eq!(note.is_some(), says.is_some(), "{note:?}");
        assert!(note.clone().unwrap_or_default().contains(says.unwrap_or_default()), "{note:?}");
    }
}
