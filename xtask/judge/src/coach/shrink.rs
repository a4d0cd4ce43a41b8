//! Finds a smallest valid input that fails in the same way.
//!
//! Small random inputs are swept first, since one of them usually fails too and is nearly minimal
//! already. Then each start is simplified for as long as it still fails.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use harness::rules::Input;

use super::Failure;
use super::budget::Budget;
use super::candidates::Candidates;
use super::steps::Weight;
use crate::judge::trial::{Probe, Trial};
use crate::kata::problem::Problem;
use crate::model::cases::Tier;
use crate::model::fault::Cause;
use crate::model::verdict::Verdict;

/// A step of the budget is one part of a candidate that is built. Trials count as so many more.
const SHARED_TRIAL: usize = 1_000;
const LONE_TRIAL: usize = 5 * SHARED_TRIAL;
const VALIDATOR_RUN: usize = 2 * SHARED_TRIAL;
const RUNAWAY_TRIAL: usize = 300 * SHARED_TRIAL;

/// An input that takes longer costs more than the process that it runs in.
const SLOW: Duration = Duration::from_millis(1);
const SWEEP_SEED: u64 = 0x5eed;
const STARTS: usize = 3;
/// All of a batch is run even if its first input fails, so it is bounded in inputs and in bytes.
const MOST_BATCH: usize = 48;
const BATCH_BYTES: usize = 16 << 10;

/// For an input of a failure that is no endless loop, beyond what that failure took.
const USUAL_DEADLINE: Duration = Duration::from_millis(200);
/// A small input that takes this long is taken for an endless loop, until it is confirmed.
const SHORT_DEADLINE: Duration = Duration::from_millis(30);
const CONFIRMING_DEADLINE: Duration = Duration::from_secs(1);

/// The steps run out first, unless the submission is slow on small inputs too.
pub fn budget() -> Budget {
    Budget::new(7_000 * SHARED_TRIAL, Duration::from_secs(10))
}

/// The smallest failure found, confirmed in a fresh process. `None` if the fault is only that a
/// large input takes too much.
pub fn smallest(
    problem: &Problem,
    probe: &mut dyn Probe,
    failure: &Failure,
    budget: &mut Budget,
) -> Result<Option<Trial>> {
    let original = &failure.trial;
    let is_runaway = is_endless(original);
    let is_at_limits = failure.tier == Tier::Random && failure.recipe.is_some();
    let is_too_large = (failure.tier.is_large() || is_at_limits) && original.verdict().is_runaway();
    let fallback = (!is_too_large).then(|| original.clone());
    if !problem.has_generator() && !problem.can_shrink() {
        return Ok(fallback);
    }

    let deadline = if is_runaway { SHORT_DEADLINE } else { 4 * original.run.cpu + USUAL_DEADLINE };
    let (passed, failing) = (HashSet::new(), Vec::new());
    let mut search = Search { problem, probe, budget, original, deadline, passed, failing };
    let size = problem.manifest.random.size;
    let mut starts = search.sweep(size.div_ceil(2))?;
    if starts.is_empty() && !is_too_large {
        starts = search.sweep(size)?;
    }
    if !is_too_large
        && (starts.is_empty() || !is_runaway && original.input.json.len() < BATCH_BYTES)
    {
        starts.push(original.input.clone());
    }
    starts.into_iter().try_for_each(|start| search.descend(start))?;
    let mut failing = search.failing;
    failing.sort_by_key(|found| found.weight);

    // One that takes long to fill its memory is a loop too, and a smaller input may loop without that.
    let is_memory = original.verdict() == Verdict::MemoryLimit;
    let fills_slowly = is_memory && original.run.cpu > CONFIRMING_DEADLINE && !is_too_large;
    let is_quick = is_runaway && !is_memory && !is_too_large || fills_slowly;
    let time = if is_quick { CONFIRMING_DEADLINE } else { Duration::MAX };
    // An attempt that keeps state between inputs may fail only in a batch.
    for found in failing.iter().take(STARTS).take_while(|found| found.input != original.input) {
        let mut trial = probe.run_alone(&found.input, time)?;
        if trial.fails_like(original) || fills_slowly && trial.verdict().is_runaway() {
            // It was not given its full limit, and the message must not name another.
            if let (Err(fault), Err(first)) = (&mut trial.run.outcome, &original.run.outcome)
                && let Cause::TooSlow { seconds } = fault.cause
                && fault.cause != first.cause
            {
                fault.cause = Cause::StillRunning { seconds };
            }
            return Ok(Some(trial));
        }
    }
    Ok(fallback)
}

/// An endless loop or recursion ends in several ways, depending on how long it is given.
fn is_endless(trial: &Trial) -> bool {
    trial.verdict().is_runaway() || trial.ran_away()
}

#[derive(PartialEq)]
struct Weighed {
    weight: Weight,
    input: Input,
}

impl Weighed {
    fn new(input: Input) -> Self {
        Self { weight: Weight::of(&input.structure()), input }
    }
}

/// A simpler input that fails too.
struct Improvement {
    input: Input,
    /// Its place among the candidates.
    position: usize,
}

struct Search<'s> {
    problem: &'s Problem,
    probe: &'s mut dyn Probe,
    budget: &'s mut Budget,
    original: &'s Trial,
    deadline: Duration,
    /// Inputs that are known not to fail.
    passed: HashSet<String>,
    failing: Vec<Weighed>,
}

impl Search<'_> {
    /// The lightest few of some random inputs that fail.
    fn sweep(&mut self, most_size: usize) -> Result<Vec<Input>> {
        let is_only_way = !self.problem.can_shrink();
        let count = if self.probe.shares_process() || is_only_way { 400 } else { 100 };
        let ceiling = Weight::of(&self.original.input.structure());
        let random = self.problem.random_inputs(count, most_size, SWEEP_SEED);
        let mut weighed: Vec<_> =
            random.map(|input| input.map(Weighed::new)).collect::<Result<_>>()?;
        weighed.retain(|each| each.weight < ceiling);
        weighed.sort_by(|a, b| (a.weight, &a.input.json).cmp(&(b.weight, &b.input.json)));
        weighed.dedup();
        let inputs: Vec<Input> = weighed.into_iter().map(|each| each.input).collect();

        let wanted = if is_endless(self.original) { 1 } else { STARTS };
        let (mut starts, mut rest) = (Vec::new(), &inputs[..]);
        while !rest.is_empty() && starts.len() < wanted && !self.budget.is_spent() {
            let batch = &rest[..rest.len().min(64)];
            let found = self.first_failing(batch)?;
            starts.extend(found.map(|index| batch[index].clone()));
            rest = &rest[found.map_or(batch.len(), |index| index + 1)..];
        }
        Ok(starts)
    }

    /// Simplifies until a whole round finds nothing, or it meets an input that it has had before.
    fn descend(&mut self, input: Input) -> Result<()> {
        let mut next = Some(Improvement { input, position: 0 });
        while let Some(Improvement { input, position }) = next {
            if self.failing.iter().any(|known| known.input == input) {
                break;
            }
            next = self.improve(&input, position)?;
            self.failing.push(Weighed::new(input));
        }
        Ok(())
    }

    /// The first simpler input that fails. The candidates before `resume` passed a moment ago, so
    /// they are tried last.
    fn improve(&mut self, input: &Input, resume: usize) -> Result<Option<Improvement>> {
        if !self.problem.can_shrink() {
            return Ok(None);
        }
        let candidates = Candidates::of(self.problem, input);
        let (weight, count) = (candidates.weight, candidates.count());
        let validating =
            self.problem.manifest.programs.validator.as_ref().map_or(0, |_| VALIDATOR_RUN);
        // While the input is large, the bold steps at the front are worth trying again.
        let resume = if weight.parts > 1_000 { 0 } else { resume };

        let (mut positions, mut batch, mut bytes) = (Vec::new(), Vec::new(), 0);
        for turn in 0..count {
            if self.budget.is_spent() {
                break;
            }
            self.budget.take_steps(weight.parts + validating);
            let position = (resume + turn) % count;
            if let Some(next) =
                candidates.get(position).filter(|it| !self.passed.contains(&it.json))
            {
                bytes += next.json.len();
                positions.push(position);
                batch.push(next);
            }
            // Each further candidate would cost a process, even if this one is taken.
            let most = if validating > 0 { 1 } else { MOST_BATCH };
            if bytes > BATCH_BYTES || batch.len() == most || turn + 1 == count {
                if let Some(index) = self.first_failing(&batch)? {
                    let (input, position) = (batch.swap_remove(index), positions[index]);
                    return Ok(Some(Improvement { input, position }));
                }
                (positions, batch, bytes) = (Vec::new(), Vec::new(), 0);
            }
        }
        Ok(None)
    }

    fn first_failing(&mut self, inputs: &[Input]) -> Result<Option<usize>> {
        let steps = if self.probe.shares_process() { SHARED_TRIAL } else { LONE_TRIAL };
        // A slow submission gets its inputs a few at a time. That changes nothing but the time.
        let at_once = if self.original.run.cpu > SLOW { 6 } else { inputs.len().max(1) };
        for (number, batch) in inputs.chunks(at_once).enumerate() {
            for (index, trial) in self.probe.run_batch(batch, self.deadline).enumerate() {
                let trial = trial?;
                let is_runaway = trial.verdict().is_runaway();
                self.budget.take_steps(if is_runaway { RUNAWAY_TRIAL } else { steps });
                self.budget.pay_for(&trial);
                let loops_too = is_runaway
                    && is_endless(self.original)
                    && trial.doubt.is_some() == self.original.doubt.is_some();
                if trial.fails_like(self.original) || loops_too {
                    return Ok(Some(number * at_once + index));
                }
                if self.budget.is_spent() {
                    return Ok(None);
                }
                self.passed.insert(trial.input.json);
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::fixture::{Scripted, input, problem};

    fn shrunk<F: FnMut(&[i64], bool) -> i64>(
        probe: &mut Scripted<F>,
        numbers: &[i64],
        mut budget: Budget,
    ) -> Input {
        let trial = probe.trial(&input(numbers), true);
        assert_eq!(trial.verdict(), Verdict::WrongAnswer);
        let failure = Failure {
            name: String::new(),
            tier: Tier::Accuracy,
            recipe: None,
            trial,
            is_unwritten: false,
            answers_vary: false,
        };
        smallest(&problem(), probe, &failure, &mut budget).unwrap().unwrap().input
    }

    fn wrong_from_40(numbers: &[i64], _: bool) -> i64 {
        numbers.iter().map(|&number| number.min(39)).sum()
    }

    #[test]
    fn a_failure_comes_down_to_its_threshold() {
        let smallest = shrunk(&mut Scripted::new(wrong_from_40), &[77; 300], budget());
        assert_eq!(smallest, input(&[40]));
    }

    #[test]
    fn a_failure_that_needs_more_than_any_random_input_has_is_still_shrunk() {
        let mut probe = Scripted::new(|numbers: &[i64], _| numbers.iter().take(50).sum());
        let wanted = [vec![0; 50], vec![1]].concat();
        assert_eq!(shrunk(&mut probe, &[9; 400], budget()), input(&wanted));
    }

    #[test]
    fn what_fails_only_in_a_batch_is_no_counterexample() {
        let mut probe = Scripted::new(|numbers: &[i64], is_alone: bool| {
            numbers.iter().sum::<i64>() + i64::from(!is_alone || numbers == [5, 6, 7])
        });
        assert_eq!(shrunk(&mut probe, &[5, 6, 7], budget()), input(&[5, 6, 7]));
    }

    #[test]
    fn a_slow_submission_is_run_only_as_often_as_its_cpu_time_allows() {
        let mut probe = Scripted::new(wrong_from_40);
        probe.cpu = Duration::from_secs(1);
        shrunk(&mut probe, &[77; 300], Budget::new(usize::MAX, Duration::from_secs(5)));
        // Beside the five, the original failure and one confirmation.
        assert!((5..=7).contains(&probe.runs), "{} runs", probe.runs);
    }
}
