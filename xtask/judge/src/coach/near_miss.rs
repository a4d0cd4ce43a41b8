//! Finds the valid input that differs least from a failing one, and that the attempt gets right.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use anyhow::Result;
use harness::rules::Input;
use serde_json::Value;

use super::budget::Budget;
use super::candidates::Candidates;
use crate::judge::trial::{Probe, Trial};
use crate::kata::problem::Problem;
use crate::model::verdict::Verdict;

/// Nobody sees what matters in a longer input.
const MOST_BYTES: usize = 400;
/// Each is put to the validator.
const MOST_NEIGHBOURS: usize = 600;
const MOST_OTHER_LETTERS: usize = 4;
/// A step is an input.
const SEARCH: Budget = Budget::new(160, Duration::from_millis(250));
const RUNAWAY_TRIAL: usize = 40;
const BATCH: usize = 40;
/// Beyond what the failure took.
const DEADLINE: Duration = Duration::from_millis(30);

/// Its trial, in a fresh process. Of equally near inputs, one with the same right answer is the
/// more telling: the attempt minds a difference that does not matter.
pub fn find(problem: &Problem, probe: &mut dyn Probe, failure: &Trial) -> Result<Option<Trial>> {
    // A validator that is a program would cost a process for each neighbour.
    let can_validate = problem.can_shrink() && problem.manifest.programs.validator.is_none();
    if !can_validate || failure.input.json.len() > MOST_BYTES {
        return Ok(None);
    }
    let (from, candidates) = (failure.input.structure(), Candidates::of(problem, &failure.input));
    let changed =
        one_change_from(&from, &letters(problem, &from)?).into_iter().take(MOST_NEIGHBOURS);
    let changed = Vec::from_iter(changed.filter_map(|it| candidates.if_valid(it)));
    let mut search =
        NeighbourSearch { probe, failure, budget: SEARCH.for_leads(), tried: HashSet::new() };
    let mut passing = search.passing(changed)?;
    passing.sort_by_key(|trial| trial.expected != failure.expected);
    if passing.is_empty() {
        let smaller =
            (0..candidates.count()).take(MOST_NEIGHBOURS).filter_map(|at| candidates.get(at));
        let mut smaller = Vec::from_iter(smaller);
        smaller.sort_by_key(|input| strsim::levenshtein(&input.json, &failure.input.json));
        passing = search.passing(smaller)?;
    }
    let Some(nearest) = passing.first() else { return Ok(None) };
    let alone = probe.run_alone(&nearest.input, Duration::MAX)?;
    Ok((alone.verdict() == Verdict::Accepted).then_some(alone))
}

struct NeighbourSearch<'s> {
    probe: &'s mut dyn Probe,
    failure: &'s Trial,
    budget: Budget,
    tried: HashSet<String>,
}

impl NeighbourSearch<'_> {
    /// In their order, from the first batch that has any.
    fn passing(&mut self, mut inputs: Vec<Input>) -> Result<Vec<Trial>> {
        inputs.retain(|it| *it != self.failure.input && self.tried.insert(it.json.clone()));
        let usual = if self.failure.ran_away() { Duration::ZERO } else { self.failure.run.cpu };
        let mut passing = Vec::new();
        for batch in inputs.chunks(BATCH) {
            if self.budget.is_spent() || !passing.is_empty() {
                break;
            }
            for trial in self.probe.run_batch(batch, 4 * usual + DEADLINE) {
                let trial = trial?;
                self.budget.take_steps(if trial.verdict().is_runaway() {
                    RUNAWAY_TRIAL
                } else {
                    1
                });
                self.budget.pay_for(&trial);
                passing.extend((trial.verdict() == Verdict::Accepted).then_some(trial));
                if self.budget.is_spent() {
                    break;
                }
            }
        }
        Ok(passing)
    }
}

/// Those of the input and of the kata's examples.
fn letters(problem: &Problem, input: &Value) -> Result<BTreeSet<char>> {
    fn of(value: &Value) -> Vec<char> {
        match value {
            Value::Object(fields) => fields.values().flat_map(of).collect(),
            Value::Array(items) => items.iter().flat_map(of).collect(),
            _ => value.as_str().unwrap_or_default().chars().collect(),
        }
    }
    let mut letters = BTreeSet::from_iter(of(input));
    if letters.is_empty() {
        return Ok(letters);
    }
    for file in problem.workspace.examples(&problem.slug)? {
        letters.extend(of(&problem.build(file)?.input.structure()));
    }
    Ok(letters)
}

/// Two neighbouring items swapped, a number moved by one, or one letter another.
fn one_change_from(value: &Value, letters: &BTreeSet<char>) -> Vec<Value> {
    match value {
        Value::Object(fields) => {
            let with = |key: &String, new| {
                let mut changed = value.clone();
                changed[key] = new;
                changed
            };
            let each = fields.iter().flat_map(|(key, field)| {
                one_change_from(field, letters).into_iter().map(move |new| with(key, new))
            });
            each.collect()
        }
        Value::Array(items) => {
            list_changes(items, |item| one_change_from(item, letters)).map(Value::from).collect()
        }
        Value::String(text) => {
            let others = |&letter: &char| match letter.to_digit(10) {
                Some(digit) => [digit + 1, digit.wrapping_sub(1)]
                    .iter()
                    .filter_map(|&it| char::from_digit(it, 10))
                    .collect(),
                None => {
                    let mut others =
                        Vec::from_iter(letters.iter().copied().filter(|&it| it != letter));
                    others.sort_by_key(|&other| u32::from(other).abs_diff(letter.into()));
                    others.truncate(MOST_OTHER_LETTERS);
                    others
                }
            };
            let text = Vec::from_iter(text.chars());
            list_changes(&text, others).map(|it| String::from_iter(it).into()).collect()
        }
        Value::Bool(truth) => vec![Value::Bool(!truth)],
        _ => {
            let number = value.as_i64().into_iter();
            number
                .flat_map(|it| [it.saturating_sub(1), it.saturating_add(1)])
                .map(Value::from)
                .collect()
        }
    }
}

/// The swaps, and then each item as each of its `others`.
fn list_changes<T: Clone>(
    items: &[T],
    others: impl Fn(&T) -> Vec<T>,
) -> impl Iterator<Item = Vec<T>> {
    let swapped = (1..items.len()).map(|at| {
        let mut changed = items.to_vec();
        changed.swap(at - 1, at);
        changed
    });
    let replaced = (0..items.len()).flat_map(move |at| {
        others(&items[at])
            .into_iter()
            .map(move |other| [&items[..at], &[other], &items[at + 1..]].concat())
    });
    swapped.chain(replaced)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::coach::fixture::{Scripted, input, problem};

    #[rstest]
    #[case::a_swap_keeps_the_answer(|all: &[i64]| all[0] == 4, &[4, 2], Some(&[2_i64, 4][..]))]
    #[case::a_threshold(|all: &[i64]| all[0] >= 40, &[40], Some(&[39_i64][..]))]
    #[case::one_item_less(|all: &[i64]| all.len() > 2, &[0, 0, 0], Some(&[0_i64, 0][..]))]
    #[case::never_past_the_limits(|all: &[i64]| all[0] >= 0, &[0], None)]
    fn the_nearest_input_that_passes_is_found(
        #[case] fails: fn(&[i64]) -> bool,
        #[case] failing: &[i64],
        #[case] nearest: Option<&[i64]>,
    ) {
        let mut probe =
            Scripted::new(|all: &[i64], _| all.iter().sum::<i64>() + i64::from(fails(all)));
        let failure = probe.trial(&input(failing), true);
        let found = find(&problem(), &mut probe, &failure).unwrap();
        assert_eq!(found.map(|it| it.input), nearest.map(input));
    }

    #[test]
    fn what_passes_only_in_a_batch_is_no_near_miss() {
        let mut probe =
            Scripted::new(|all: &[i64], is_alone| all.iter().sum::<i64>() + i64::from(is_alone));
        let failure = probe.trial(&input(&[4, 2]), true);
        assert!(find(&problem(), &mut probe, &failure).unwrap().is_none());
    }
}
