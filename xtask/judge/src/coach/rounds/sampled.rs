//! The rounds of a kata whose inputs are drawn within `[input]`.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use harness::rules::Input;

use super::Rounds;
use super::outcome::one_line;
use crate::coach::budget::Budget;
use crate::coach::stress;
use crate::kata::random::Inputs;
use crate::kata::sampler::{Extreme, Reach};
use crate::model::protocol::Warning;

/// The most inputs with large numbers, and with long lists, and the share that each may be.
const WIDE_INPUTS: usize = 1_000;
const WIDE_ONE_IN: usize = 10;
const LONG_INPUTS: usize = 24;
const LONG_ONE_IN: usize = 20;
/// Those lists grow to this length. The longest have a round of their own.
const LONG_LENGTH: f64 = 2_000.0;
const LATER_ROUND_CPU: Duration = Duration::from_secs(2);
/// With nothing to compare, few small inputs show all the crashes that many would.
const UNCHECKED_SMALL_INPUTS: usize = 1_000;
/// Up to so many inputs break one guess, for each of so many guesses. Two equal items may be rare,
/// so their sizes are gone through many times.
const AGAINST_GUESS: usize = 60;
const GUESS_SWEEPS: usize = 20;
const MOST_GUESSES: usize = 20;
const GUESS_CPU: Duration = Duration::from_millis(300);
/// Drawing and checking inputs is the judge's own work, which no budget of CPU time counts.
const ROUND_BYTES: usize = 16 << 20;

impl Rounds<'_, '_> {
    pub(super) fn try_sampled(&mut self, budget: Budget) -> Result<()> {
        let (problem, size, seed) =
            (self.grader.problem, self.grader.random_size(), self.grading.seed);
        let wide = WIDE_INPUTS.min(self.total / WIDE_ONE_IN);
        let long = LONG_INPUTS.min(self.total / LONG_ONE_IN);
        let mut small = (self.total - wide - long).saturating_sub(Extreme::ALL.len()).max(1);
        if self.grading.stress.is_none()
            && self.grading.against.is_empty()
            && problem.code.is_none()
        {
            small = UNCHECKED_SMALL_INPUTS;
        }
        let inputs = self.thinned(problem.sweep_then_mix(small, size, seed));
        self.try_first(inputs, budget.with_steps(small))?;
        self.try_largest()?;

        let share = |at: usize, count: usize| (at + 1) as f64 / count as f64;
        let reaches = (0..wide).map(|at| Reach::large_numbers(1 + at % size, share(at, wide)));
        self.try_later(problem.sampled_inputs(reaches, seed), wide)?;
        let reaches = (0..long).map(|at| {
            let length = size as f64 * (LONG_LENGTH / size as f64).powf(share(at, long));
            Reach::long_lists(length as usize, at % 2 == 1)
        });
        self.try_later(problem.sampled_inputs(reaches, seed), long)?;

        // Small inputs make up a count that was asked for.
        let missing = self.grading.stress.unwrap_or(0).saturating_sub(self.found.count());
        self.try_later(problem.sweep_then_mix(missing, size, !seed), missing)?;
        self.break_guesses()
    }

    fn try_later(&mut self, inputs: Inputs, count: usize) -> Result<()> {
        // Like the failure that is in doubt, no later one could be confirmed.
        let is_in_vain = self.found.stressed.failure.is_some() && !self.grader.can_confirm();
        if !self.is_over() && !is_in_vain {
            let cpu = self.grading.stress.map_or(LATER_ROUND_CPU, |_| Duration::MAX);
            let stressed = self.stress_to_ends(self.thinned(inputs), Budget::new(count, cpu))?;
            self.found.stressed.add_later(stressed.without_unanswered());
        }
        Ok(())
    }

    /// A guess that the oracle cannot do without is taken for a limit of the problem.
    fn break_guesses(&mut self) -> Result<()> {
        let (problem, size) = (self.grader.problem, self.grader.random_size());
        let guesses = problem.manifest.input.iter().flat_map(|it| &it.guessed).take(MOST_GUESSES);
        let reaches = Vec::from_iter((0..AGAINST_GUESS).map(|at| match at % 3 {
            0 => Reach::large_numbers(1 + at % size, at as f64 / AGAINST_GUESS as f64),
            _ => Reach::small(1 + at * 2 * size / AGAINST_GUESS),
        }));
        let reaches = reaches.repeat(GUESS_SWEEPS);
        'guesses: for (index, guess) in guesses.enumerate() {
            if self.found.stressed.failure.is_some() || self.found.stressed.tried == 0 {
                break;
            }
            let mut inputs =
                problem.inputs_against_guess(index, &reaches, AGAINST_GUESS, self.grading.seed);
            inputs.sort_by_key(|input| input.json.len());
            let (mut answered, mut budget) = (0, Budget::new(inputs.len(), GUESS_CPU));
            while answered < inputs.len() && !budget.is_spent() {
                for answer in self.grader.oracle.answers(&inputs[answered..])? {
                    let input = &inputs[answered];
                    if let Err(fault) = answer.value {
                        // If it fails within the guesses too, this one may have no part in that.
                        let has_hung =
                            fault.verdict.is_runaway() && self.found.stressed.unanswered == 0;
                        self.found.warnings.extend(has_hung.then(|| {
                            let (guess, input) = (guess.to_string(), one_line(problem, input));
                            Warning::AgainstHangsWithoutGuess { guess, input }
                        }));
                        continue 'guesses;
                    }
                    budget.pay(answer.cpu);
                    answered += 1;
                }
            }
            inputs.truncate(answered);
            let budget = Budget::new(inputs.len(), LATER_ROUND_CPU);
            let stressed = self.stress(Box::new(inputs.into_iter().map(Ok)), budget)?;
            // These inputs may not be valid, so they are not counted.
            self.found.stressed.failure = stressed.failure;
        }
        Ok(())
    }

    /// Unless a count was asked for, each input comes once, and only until [`ROUND_BYTES`] are full.
    fn thinned<'i>(&self, inputs: Inputs<'i>) -> Inputs<'i> {
        if self.grading.stress.is_some() {
            return inputs;
        }
        let (mut seen, mut bytes) = (HashSet::new(), 0);
        let has_room = move |input: &Result<Input>| {
            bytes += input.as_ref().map_or(0, |it| it.json.len());
            bytes <= ROUND_BYTES
        };
        let is_new = move |input: &Result<Input>| {
            input.as_ref().map_or(true, |it| seen.insert(stress::hash(it)))
        };
        Box::new(inputs.take_while(has_room).filter(is_new))
    }
}
