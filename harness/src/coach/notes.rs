//! Remarks that hold for any kata: what a kind of failure usually means.

use std::time::Duration;

use anyhow::Result;
use serde_json::Value;

use crate::describe::manifest::Compare;
use crate::describe::problem::Problem;
use crate::describe::verdict::Verdict;
use crate::judge::compare::{Comparison, Difference};
use crate::judge::referee::{Referee, Trial};
use crate::run::outcome::Fault;

/// What can be read from one trial.
pub fn on(problem: &Problem, trial: &Trial) -> Vec<String> {
    let note = match (&trial.run.outcome, &trial.expected) {
        (Err(fault), _) => on_fault(fault),
        (Ok(got), Some(expected)) if matches!(trial.difference, Some(Difference::At(_))) => {
            on_answer(Comparison::of(problem), expected, got)
        }
        _ => None,
    };
    note.into_iter().map(String::from).collect()
}

fn on_fault(fault: &Fault) -> Option<&'static str> {
    let says = |words| fault.message.contains(words);
    Some(match fault.verdict {
        Verdict::StackOverflow if says("RecursionError") => {
            "Recursion too deep: Python stops at 1,000 calls. If it is meant to go this deep, use a \
             loop or raise sys.setrecursionlimit; if not, a base case is missing."
        }
        Verdict::StackOverflow => {
            "Recursion too deep: either a base case is missing, or there is one call a step where \
             a loop would do."
        }
        Verdict::OutputLimit => "Look for a debug print inside a loop, or a loop that never ends.",
        _ if says("subtract with overflow") => {
            "Integer overflow: an unsigned value such as a usize cannot go below zero, so 0 - 1 \
             panics before any % is applied. Add first, as in (d + 3) % 4, or use a signed type \
             with rem_euclid."
        }
        _ if says("with overflow") || says("does not fit the signature") && says("is not i32") => {
            "Integer overflow: a value outgrew its type. Work out the largest that the limits \
             allow; i32 ends near 2.1 × 10⁹."
        }
        _ if says("the index is 1844674407370") => {
            "That index is a negative number cast to usize. In Rust -1 % 4 is -1, not 3: use \
             rem_euclid, or check the bound before the cast."
        }
        _ if says("EOFError") => "It reads more lines than the input has.",
        _ => return None,
    })
}

fn on_answer(comparison: Comparison, expected: &Value, got: &Value) -> Option<&'static str> {
    let passes = |leeway| Comparison { leeway, ..comparison }.same(expected, got);
    let words = |value: &Value| -> Vec<String> {
        value.as_str().unwrap_or_default().split_whitespace().map(String::from).collect()
    };
    let sorted = |value| {
        let mut words = words(value);
        words.sort_unstable();
        words
    };
    Some(match (expected, got) {
        (_, Value::Null) => {
            "Nothing returned: `solution` gave None, as Python does when a path ends without a return."
        }
        _ if comparison.is_text && words(got).is_empty() => {
            "Nothing printed: a stdin kata prints its answer, and must call its own main function."
        }
        _ if comparison.is_text && words(expected) == words(got) => {
            "Only the layout differs: the words are right, but not the spaces or the line breaks."
        }
        _ if passes(Compare { any_order: true, ..comparison.leeway })
            || comparison.is_text && sorted(expected) == sorted(got) =>
        {
            "Same items, other order."
        }
        _ if comparison.leeway.tolerance.is_none()
            && passes(Compare { tolerance: Some(1e-6), ..comparison.leeway }) =>
        {
            "The numbers agree to six places. If the problem allows such an error, set \
             `tolerance = 1e-6` under [compare] in its kata.toml."
        }
        (Value::Number(_), Value::Bool(_)) => "True and False do not count as 1 and 0.",
        (Value::Bool(_), Value::Number(_)) => "1 and 0 do not count as true and false.",
        (Value::Number(_), Value::String(_)) => "It returned a string where a number is expected.",
        _ => {
            let (expected, got) = (integers(expected)?, integers(got)?);
            let wrapped = |(a, b): (&i128, &i128)| (a - b) % (1 << 32) == 0;
            if expected == got
                || expected.len() != got.len()
                || !expected.iter().zip(&got).all(wrapped)
            {
                return None;
            }
            "Integer overflow: that is the right answer, wrapped around in a narrow or unsigned type."
        }
    })
}

/// "Always off by one", if the answers to a spread of random inputs all are.
pub fn constant_offset(referee: &mut Referee, failure: &Trial) -> Result<Option<String>> {
    let Some(first) = offset(failure).filter(|offset| offset.abs() == 1) else { return Ok(None) };
    let problem = referee.problem;
    let inputs =
        problem.random_inputs(40, problem.manifest.random.size, 1).collect::<Result<Vec<_>>>()?;
    // An answer of -1 means "impossible", and is not counted up like the others.
    let is_sentinel = |trial: &Trial| {
        trial.difference.is_none() && trial.expected.as_ref().and_then(integers) == Some(vec![-1])
    };
    let differs =
        |trial: Option<&Trial>| trial.is_none_or(|t| offset(t) != Some(first) && !is_sentinel(t));
    if inputs.is_empty() || referee.screen(&inputs, Duration::from_millis(300), differs)?.is_some()
    {
        return Ok(None);
    }
    let way = if first > 0 { "high" } else { "low" };
    Ok(Some(format!(
        "Always off by one: every answer is 1 too {way}. Check where the count starts, and \
         whether both ends are included."
    )))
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
    #[case(false, json!([2, 8]), json!([8, 2]), Some("Same items, other order"))]
    #[case(true, json!("2 8\n"), json!("8 2\n"), Some("Same items, other order"))]
    #[case(true, json!("4 5\n"), json!("4\n5\n"), Some("Only the layout differs"))]
    #[case(true, json!("0.2500000"), json!("0.25"), Some("tolerance = 1e-6"))]
    #[case(true, json!("1\n"), json!(""), Some("Nothing printed"))]
    #[case(false, json!(1), json!(null), Some("Nothing returned"))]
    #[case(false, json!(1), json!(true), Some("True and False"))]
    #[case(false, json!(3_000_000_000_u32), json!(-1_294_967_296), Some("Integer overflow"))]
    #[case(false, json!([1, 2]), json!([1, 3]), None)]
    #[case(false, json!("ab"), json!("ba"), None)]
    fn a_wrong_answer_gets_only_the_note_that_fits(
        #[case] is_text: bool,
        #[case] expected: Value,
        #[case] got: Value,
        #[case] says: Option<&str>,
    ) {
        let note = on_answer(Comparison { is_text, leeway: Compare::default() }, &expected, &got);
        assert_eq!(note.is_some(), says.is_some(), "{note:?}");
        assert!(note.unwrap_or_default().contains(says.unwrap_or_default()), "{note:?}");
    }
}
