//! Seeded random inputs, small ones first, against the oracle.

use std::time::Duration;

use anyhow::Result;

use super::budget::Budget;
use crate::judge::trial::{Probe, Trial};
use crate::kata::rules::Input;
use crate::model::verdict::Verdict;

/// A slow input is tried again under the full limit, so this only bounds the wasted wait.
const FIRST_LOOK: Duration = Duration::from_millis(500);
const MOST_BATCH: usize = 1_024;
/// All of a batch is run at once, so it doubles only while it takes less than this.
const BATCH_CPU: Duration = Duration::from_millis(100);

pub struct Stressed {
    pub tried: usize,
    /// Confirmed in a fresh process.
    pub failure: Option<Trial>,
}

/// A step is an input. A number that was asked for is always reached.
pub fn budget(asked: Option<usize>, probe: &dyn Probe) -> Budget {
    let usual = if probe.shares_process() { 1_000 } else { 200 };
    asked.map_or(Budget::new(usual, Duration::from_secs(5)), |count| {
        Budget::new(count, Duration::MAX)
    })
}

/// Stops at the first failure, or at the first input that the oracle cannot answer.
pub fn run(
    probe: &mut dyn Probe,
    mut inputs: impl Iterator<Item = Result<Input>>,
    mut budget: Budget,
    progress: &mut dyn FnMut(usize),
) -> Result<Stressed> {
    let (mut pending, mut tried, mut batch) = (Vec::new(), 0, 32);
    while !budget.is_spent() {
        let wanted = budget.steps_left().min(batch).saturating_sub(pending.len());
        pending.extend(inputs.by_ref().take(wanted).collect::<Result<Vec<_>>>()?);
        if pending.is_empty() {
            break;
        }
        let (mut done, mut cpu, mut doubtful) = (0, Duration::ZERO, None);
        for trial in probe.run_batch(&pending, FIRST_LOOK) {
            let trial = trial?;
            if trial.verdict() == Verdict::Skipped {
                return Ok(Stressed { tried: tried + done, failure: None });
            }
            (done, cpu) = (done + 1, cpu + trial.run.cpu + trial.oracle_cpu);
            budget.take_steps(1);
            budget.pay_for(&trial);
            doubtful = trial.verdict().is_failure().then_some(trial);
            if doubtful.is_some() || budget.is_spent() {
                break;
            }
        }
        tried += done;
        if let Some(doubtful) = &doubtful {
            let alone = probe.run_alone(&doubtful.input, Duration::MAX)?;
            if alone.verdict().is_failure() {
                return Ok(Stressed { tried, failure: Some(alone) });
            }
            budget.pay_for(&alone);
        }
        let is_quick = doubtful.is_none() && cpu < BATCH_CPU;
        batch = if is_quick { MOST_BATCH.min(2 * batch) } else { 1.max(batch / 2) };
        pending.drain(..done);
        progress(tried);
    }
    Ok(Stressed { tried, failure: None })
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
        let Stressed { tried, failure } = stress(&mut probe, Budget::new(500, Duration::MAX));
        assert_eq!((tried, failure.unwrap().input), (72, input(&[71])));
    }

    #[test]
    fn whichever_part_of_the_budget_ends_first_ends_it() {
        for (steps, tried) in [(77, 77), (5_000, 200)] {
            let mut probe = Scripted::new(|numbers: &[i64], _| numbers[0]);
            probe.cpu = Duration::from_millis(10);
            let stressed = stress(&mut probe, Budget::new(steps, Duration::from_secs(2)));
            assert_eq!((stressed.tried, probe.runs), (tried, tried));
        }
    }
}
