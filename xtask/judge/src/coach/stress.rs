//! Seeded random inputs against the oracle.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;
use harness::rules::Input;
use xxhash_rust::xxh3::xxh3_64;

use super::budget::Budget;
use crate::judge::trial::{Probe, Trial};
use crate::model::cases::Recipe;
use crate::model::fault::Cause;
use crate::model::verdict::Verdict;
use crate::run::Isolation;

const USUAL_INPUTS: usize = 20_000;
const USUAL_CPU: Duration = Duration::from_secs(2);
/// An `--against` file is usually a brute force, and shares the time.
const STAND_IN_CPU: Duration = Duration::from_secs(5);

/// A slow input is tried again under the full limit, so this only bounds the wasted wait.
const FIRST_LOOK: Duration = Duration::from_millis(500);
/// A stand-in that cannot finish so many larger inputs has reached its useful size.
const MOST_TOO_HARD: usize = 3;
/// A tiny input that it does not finish may only break a promise, and costs it less time.
const MOST_HANGS: usize = 40;
/// Each crash is tried again in a process of its own.
const MOST_UNANSWERED: usize = 500;
const MOST_BATCH: usize = 4_096;
/// All of a batch is run at once, so it doubles only while it takes less than this.
const BATCH_CPU: Duration = Duration::from_millis(100);
/// For fresh runs of an input that has failed only beside others.
const RETRIES: Budget = Budget::new(1_000, Duration::from_secs(2));

#[derive(Default)]
pub struct Stressed {
    /// How many had a right answer, and the hashes of those inputs.
    pub tried: usize,
    pub seen: HashSet<u64>,
    /// How many were run with none.
    pub unchecked: usize,
    seen_unchecked: HashSet<u64>,
    /// Its time ran out before its number of inputs was reached.
    pub is_cut_short: bool,
    pub failure: Option<Trial>,
    /// That of the failing input, if it is one at the limits.
    pub recipe: Option<Recipe>,
    /// The failing input has passed too.
    pub answers_vary: bool,
    /// An input gets a wrong answer after others in the same process, and never in a fresh one.
    pub keeps_state: bool,
    /// How many of those that were tried the language could not be asked.
    pub passed_over: usize,
    /// How many the oracle gave no answer to, and the first of them. They do not count as tried.
    pub unanswered: usize,
    pub first_unanswered: Option<Trial>,
    /// The same for those on which the `--against` files differ.
    pub disputed: usize,
    pub first_disputed: Option<Input>,
    /// The number of the failing input, if others were tried after it.
    pub failed_at: Option<usize>,
    /// Those unanswered ones that are tiny, and that it ran out of time or memory on.
    hangs: usize,
    /// The same for larger ones, which are not counted as unanswered.
    too_hard: usize,
    pub cpu: Duration,
}

/// A step is an input. A number that was asked for is always reached.
pub fn budget(asked: Option<usize>, has_stand_in: bool) -> Budget {
    let usual = Budget::new(USUAL_INPUTS, if has_stand_in { STAND_IN_CPU } else { USUAL_CPU });
    asked.map_or(usual, |count| Budget::new(count, Duration::MAX))
}

/// Stops at the first failure, or once the oracle can answer no more. Several batches may be run at
/// once, and are then counted in order, so the failure is the same.
pub fn run(
    probe: &mut dyn Probe,
    mut inputs: impl Iterator<Item = Result<Input>>,
    mut budget: Budget,
    progress: &mut dyn FnMut(usize),
) -> Result<Stressed> {
    let (mut stressed, mut pending) = (Stressed::default(), Vec::new());
    let (mut size, mut spent) = (4, Duration::ZERO);
    while !budget.is_spent() && stressed.failure.is_none() {
        let lanes = probe.lanes_after(spent);
        let wanted = budget.steps_left().min(lanes * size).saturating_sub(pending.len());
        pending.extend(inputs.by_ref().take(wanted).collect::<Result<Vec<_>>>()?);
        if pending.is_empty() {
            return Ok(stressed);
        }
        let batches: Vec<&[Input]> = pending.chunks(pending.len().div_ceil(lanes)).collect();
        let outcomes: Vec<_> = batches.iter().map(|_| OnceLock::new()).collect();
        probe.in_lanes(batches.len(), &|lane, probe| {
            outcomes[lane]
                .get_or_init(|| BatchOutcome::of(probe, batches[lane], budget, &stressed));
        })?;

        let (mut all_done, mut is_quick) = (0, true);
        for (batch, outcome) in batches.into_iter().zip(outcomes) {
            let BatchOutcome { counts, done, cpu, doubtful, has_no_oracle } =
                outcome.into_inner().expect("each lane has run")?;
            stressed.add_later(counts);
            if has_no_oracle
                || doubtful.is_none() && stressed.has_exhausted_oracle(&Stressed::default())
            {
                return Ok(stressed);
            }
            budget.take_steps(done);
            budget.pay(cpu);
            stressed.cpu += cpu;
            (all_done, spent) = (all_done + done, spent + cpu);
            is_quick &= doubtful.is_none() && cpu < BATCH_CPU;
            if let Some(doubtful) = doubtful {
                stressed.confirm(probe, doubtful, &batch[..done], &mut budget)?;
                break;
            } else if done < batch.len() {
                break;
            }
        }
        size = if is_quick { MOST_BATCH.min(2 * size) } else { 1.max(size / 2) };
        pending.drain(..all_done);
        progress(stressed.tried + stressed.unchecked);
    }
    Ok(Stressed { is_cut_short: stressed.failure.is_none() && budget.steps_left() > 0, ..stressed })
}

/// What came of the first `done` inputs of a batch.
#[derive(Default)]
struct BatchOutcome {
    counts: Stressed,
    done: usize,
    cpu: Duration,
    /// The last of them, if it failed.
    doubtful: Option<Trial>,
    has_no_oracle: bool,
}

impl BatchOutcome {
    fn of(
        probe: &mut dyn Probe,
        batch: &[Input],
        mut budget: Budget,
        before: &Stressed,
    ) -> Result<Self> {
        let mut outcome = Self::default();
        for trial in probe.run_batch(batch, FIRST_LOOK) {
            let (trial, counts) = (trial?, &mut outcome.counts);
            outcome.has_no_oracle =
                trial.oracle_fault.as_ref().is_some_and(|it| it.verdict == Verdict::NotImplemented);
            if !outcome.has_no_oracle {
                counts.count(&trial);
            }
            outcome.done += 1;
            outcome.cpu += trial.cost();
            budget.pay_for(&trial);
            outcome.doubtful = trial.verdict().is_failure().then_some(trial);
            if outcome.doubtful.is_some()
                || outcome.has_no_oracle
                || budget.is_spent()
                || counts.has_exhausted_oracle(before)
            {
                break;
            }
        }
        Ok(outcome)
    }
}

impl Stressed {
    pub fn count(&mut self, trial: &Trial) {
        match &trial.oracle_fault {
            Some(fault) if fault.verdict.is_runaway() && !trial.input.is_tiny() => {
                self.too_hard += 1;
            }
            Some(fault) if fault.cause == Cause::AgainstFilesDiffer => {
                self.disputed += 1;
                self.first_disputed.get_or_insert_with(|| trial.input.clone());
            }
            Some(fault) => {
                self.unanswered += 1;
                self.hangs += usize::from(fault.verdict.is_runaway());
                self.first_unanswered.get_or_insert_with(|| trial.clone());
            }
            None if trial.is_passed_over() => {
                self.tried += 1;
                self.passed_over += 1;
            }
            None if trial.expected.is_none() => {
                self.unchecked += 1;
                self.seen_unchecked.insert(hash(&trial.input));
            }
            None => {
                self.tried += 1;
                self.seen.insert(hash(&trial.input));
            }
        }
    }

    pub fn has_run(&self, input: &Input) -> bool {
        [&self.seen, &self.seen_unchecked].iter().any(|seen| seen.contains(&hash(input)))
    }

    fn has_exhausted_oracle(&self, before: &Self) -> bool {
        self.too_hard + before.too_hard >= MOST_TOO_HARD
            || self.hangs + before.hangs >= MOST_HANGS
            || self.unanswered + before.unanswered + self.disputed + before.disputed
                >= MOST_UNANSWERED
    }

    /// Forgets the inputs that had no answer, where that says nothing of the oracle or the limits.
    pub fn without_unanswered(self) -> Self {
        Self { unanswered: 0, first_unanswered: None, ..self }
    }

    /// Adds the counts of later inputs. That the time ran out on those is left out.
    pub fn add_later(&mut self, later: Self) {
        if self.failure.is_some() {
            self.failed_at.get_or_insert(self.tried + self.unchecked);
        }
        self.disputed += later.disputed;
        self.first_disputed = self.first_disputed.take().or(later.first_disputed);
        self.seen.extend(later.seen);
        self.unchecked += later.unchecked;
        self.hangs += later.hangs;
        self.too_hard += later.too_hard;
        self.tried += later.tried;
        self.passed_over += later.passed_over;
        self.cpu += later.cpu;
        self.unanswered += later.unanswered;
        self.keeps_state |= later.keeps_state;
        self.first_unanswered = self.first_unanswered.take().or(later.first_unanswered);
        if later.failure.as_ref().is_some_and(|it| it.doubt.is_none() || self.failure.is_none()) {
            (self.failure, self.answers_vary) = (later.failure, later.answers_vary);
            (self.recipe, self.failed_at) = (later.recipe, None);
        }
    }

    /// Finds out what the failure of the last input of `batch` means.
    fn confirm(
        &mut self,
        probe: &mut dyn Probe,
        doubtful: Trial,
        batch: &[Input],
        budget: &mut Budget,
    ) -> Result<()> {
        let alone = probe.run_alone(&doubtful.input, Duration::MAX)?;
        budget.pay_for(&alone);
        if alone.verdict().is_failure() {
            self.failure = Some(alone);
            return Ok(());
        }
        // The oracle's answer depended on the inputs before it.
        if alone.expected != doubtful.expected {
            return probe.stop_sharing();
        }
        // It has failed again with our shim, and has passed without.
        let clears = |trial: &Trial| {
            trial.run.isolation == Isolation::Plain && doubtful.run.isolation != Isolation::Plain
        };
        if !doubtful.verdict().is_wrong() || clears(&alone) {
            return Ok(());
        }
        let was_alone = !probe.shares_process() && doubtful.run.isolation != Isolation::Shared;
        let mut fresh = Some(doubtful.clone()).filter(|_| was_alone);
        let mut retries = RETRIES;
        while fresh.is_none() && !retries.is_spent() {
            let again = probe.run_alone(&doubtful.input, Duration::MAX)?;
            retries.take_steps(1);
            retries.pay_for(&again);
            if clears(&again) && !again.verdict().is_failure() {
                return Ok(());
            }
            fresh = again.verdict().is_wrong().then_some(again);
        }
        // What earlier inputs leave behind is the same each time, and chance is not.
        if fresh.is_none() && fails_again(probe, batch)? && fails_again(probe, batch)? {
            // A crash may come of a stream that the last input has closed, which is no state.
            self.keeps_state = doubtful.verdict() == Verdict::WrongAnswer;
            probe.stop_sharing()?;
        } else {
            (self.failure, self.answers_vary) = (fresh.or(Some(doubtful)), true);
        }
        Ok(())
    }
}

pub fn hash(input: &Input) -> u64 {
    xxh3_64(input.json.as_bytes())
}

fn fails_again(probe: &mut dyn Probe, batch: &[Input]) -> Result<bool> {
    let trials: Vec<Trial> = probe.run_batch(batch, FIRST_LOOK).collect::<Result<_>>()?;
    Ok(trials.iter().any(|trial| trial.verdict().is_wrong()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::fixture::{Scripted, input};

    /// The inputs are `[0]`, `[1]` and so on, round and round.
    fn stress(probe: &mut dyn Probe, budget: Budget) -> Stressed {
        let inputs = (0..100).cycle().map(|number| Ok(input(&[number])));
        run(probe, inputs, budget, &mut drop).unwrap()
    }

    #[test]
    fn it_stops_at_the_first_failure() {
        let mut probe = Scripted::new(|numbers: &[i64], _| numbers[0].min(70));
        let Stressed { tried, failure, answers_vary, .. } = stress(&mut probe, budget(None, false));
        assert_eq!((tried, failure.unwrap().input, answers_vary), (72, input(&[71]), false));
    }

    #[test]
    fn any_number_of_lanes_finds_the_same_failure_and_reaches_the_same_count() {
        for lanes in [2, 3, 16] {
            let mut wrong = Scripted::new(|numbers: &[i64], _| numbers[0].min(70));
            let mut right = Scripted::new(|numbers: &[i64], _| numbers[0]);
            (wrong.lanes, right.lanes) = (lanes, lanes);
            let Stressed { tried, failure, .. } = stress(&mut wrong, budget(None, false));
            assert_eq!((tried, failure.unwrap().input), (72, input(&[71])));
            assert_eq!(stress(&mut right, budget(Some(1_001), false)).tried, 1_001);
        }
    }

    #[test]
    fn it_ends_at_its_count_or_its_cpu_time_and_says_which() {
        for (micros, tried, is_cut_short) in [(10, 20_000, false), (10_000, 200, true)] {
            let mut probe = Scripted::new(|numbers: &[i64], _| numbers[0]);
            probe.cpu = Duration::from_micros(micros);
            let stressed = stress(&mut probe, budget(None, false));
            assert_eq!(
                (stressed.tried, probe.runs, stressed.is_cut_short),
                (tried, tried, is_cut_short)
            );
        }
    }

    #[test]
    fn a_reserve_is_spent_only_to_reach_the_least_count() {
        for (millis, wanted) in [(1, 2_000..=2_100), (2, 2_000..=2_100), (10, 700..=700)] {
            let mut probe = Scripted::new(|numbers: &[i64], _| numbers[0]);
            probe.cpu = Duration::from_millis(millis);
            let budget = budget(None, false).with_reserve(Duration::from_secs(5), 2_000);
            assert!(wanted.contains(&stress(&mut probe, budget).tried));
        }
    }

    #[test]
    fn an_answer_that_is_wrong_now_and_then_fails() {
        for period in [100, 15_000] {
            let mut calls = 0;
            let mut probe = Scripted::new(|numbers: &[i64], _| {
                calls += 1;
                numbers[0] + i64::from(calls % period == 0)
            });
            let stressed = stress(&mut probe, budget(None, false));
            assert!(stressed.failure.is_some() && stressed.answers_vary && !stressed.keeps_state);
        }
    }

    #[test]
    fn state_that_is_kept_is_told_apart_and_the_rest_run_alone() {
        let mut probe = Scripted::new(|numbers: &[i64], is_alone: bool| {
            numbers[0].min(70) + i64::from(!is_alone && numbers[0] == 9)
        });
        let stressed = stress(&mut probe, budget(None, false));
        assert!(stressed.keeps_state && !stressed.answers_vary);
        assert_eq!(stressed.failure.unwrap().input, input(&[71]));
    }
}
