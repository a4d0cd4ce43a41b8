//! A spread of inputs that the attempt is run on after it has failed, to see what its failures share.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use harness::rules::Input;

use super::budget::Budget;
use crate::judge::trial::{Probe, Trial};
use crate::kata::problem::Problem;
use crate::model::verdict::Verdict;

const SEED: u64 = 0x5a3e;
const RANDOM_INPUTS: usize = 500;
const BATCH: usize = 50;
/// In steps of the budget. A batch costs one an input.
const LONE_TRIAL: usize = 3;
const RUNAWAY_TRIAL: usize = 60;
/// An attempt that has run away on so many inputs, and passed none, is asked no more.
const ENOUGH_LOOPS: usize = 4;
const USUAL_DEADLINE: Duration = Duration::from_millis(200);
/// Where the attempt is known to loop, a small input that takes this long is taken for a loop too.
const SHORT_DEADLINE: Duration = Duration::from_millis(30);

pub struct Survey {
    /// The counterexample comes first. None is skipped.
    pub trials: Vec<Trial>,
    tried: HashSet<String>,
    is_runaway: bool,
}

impl Survey {
    /// The small stored cases, and random inputs.
    pub fn take(problem: &Problem, probe: &mut dyn Probe, failure: &Trial) -> Result<Self> {
        let mut survey = Self::around(failure);
        let files = problem.case_files()?.into_iter().filter(|file| !file.tier.is_large());
        let stored = files.map(|file| Ok(problem.build(file)?.input));
        let random = problem.sweep_then_mix(RANDOM_INPUTS, problem.manifest.random.size, SEED);
        let mut inputs: Vec<Input> = stored.collect::<Result<_>>()?;
        // A slow attempt would spend the whole budget on a few hard cases, so those come late.
        let examples = problem.workspace.examples(&problem.slug)?.len();
        let accuracy = inputs.split_off(examples.min(inputs.len()));
        let mut random: Vec<Input> = random.collect::<Result<_>>()?;
        let later = random.split_off(BATCH.min(random.len()));
        inputs.extend([random, accuracy, later].concat());
        survey.add(probe, inputs)?;
        Ok(survey)
    }

    pub fn around(failure: &Trial) -> Self {
        Self {
            trials: vec![failure.clone()],
            tried: HashSet::from([failure.input.json.clone()]),
            is_runaway: failure.verdict().is_runaway() || failure.ran_away(),
        }
    }

    pub fn has_tried(&self, input: &Input) -> bool {
        self.tried.contains(&input.json)
    }

    /// Runs as many of `inputs` as a budget of their own allows.
    pub fn add(&mut self, probe: &mut dyn Probe, mut inputs: Vec<Input>) -> Result<()> {
        inputs.retain(|input| input.is_small() && self.tried.insert(input.json.clone()));
        let mut budget = Budget::new(900, Duration::from_millis(700)).for_leads();
        let deadline = if self.is_runaway { SHORT_DEADLINE } else { USUAL_DEADLINE };
        let steps = if probe.shares_process() { 1 } else { LONE_TRIAL };
        let is_slow = self.trials[0].run.cpu > SHORT_DEADLINE / 10;
        for batch in inputs.chunks(if is_slow { BATCH / 5 } else { BATCH }) {
            for trial in probe.run_batch(batch, deadline) {
                let trial = trial?;
                let verdict = trial.verdict();
                budget.take_steps(if verdict.is_runaway() { RUNAWAY_TRIAL } else { steps });
                budget.pay_for(&trial);
                // Otherwise it may only be slow.
                let is_known =
                    (self.is_runaway || verdict != Verdict::TimeLimit) && trial.doubt.is_none();
                self.trials.extend((is_known && verdict != Verdict::Skipped).then_some(trial));
                let always_loops = self.is_runaway && self.passing().next().is_none();
                if budget.is_spent() || always_loops && self.trials.len() > ENOUGH_LOOPS {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    pub fn failing(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.iter().filter(|trial| trial.verdict().is_failure())
    }

    pub fn passing(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.iter().filter(|trial| !trial.verdict().is_failure())
    }
}
