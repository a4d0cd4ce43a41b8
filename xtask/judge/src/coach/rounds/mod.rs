//! The random inputs of one grading, as rounds that each have a budget of their own.

mod largest;
mod outcome;
mod sampled;

use std::time::Duration;

use anyhow::Result;
use harness::rules::Input;

pub use self::outcome::RandomOutcome;
use super::budget::Budget;
use super::stress;
use crate::judge::grader::Grader;
use crate::kata::problem::InputSource;
use crate::kata::random::Inputs;
use crate::model::cases::Tier;
use crate::model::protocol::{Event, Grading, Phase};

/// Each of a generator program's inputs costs several processes.
const PRINTED_INPUTS: usize = 500;
const GENERATOR_CPU: Duration = Duration::from_secs(5);
/// A JVM or Node may need milliseconds to set up each input, as for a large static table.
const RUNTIME_RESERVE: Duration = Duration::from_secs(5);
const LEAST_IN_RUNTIME: usize = 2_000;

/// Runs the rounds until a failure is confirmed.
pub fn run<'p>(
    grader: &mut Grader<'p>,
    grading: &Grading,
    emit: &mut dyn FnMut(Event),
) -> Result<RandomOutcome<'p>> {
    let (problem, size) = (grader.problem, grader.random_size());
    let mut budget = stress::budget(grading.stress, !grading.against.is_empty());
    if problem.input_source() == Some(InputSource::Programs) {
        budget = budget.with_steps(grading.stress.unwrap_or(PRINTED_INPUTS));
    }
    let (total, found) = (budget.steps_left(), RandomOutcome::new(problem));
    let mut rounds = Rounds { grader, grading, emit, total, found };
    match problem.input_source() {
        _ if total == 0 => {}
        Some(InputSource::Programs) => rounds.try_printed(budget)?,
        Some(InputSource::Constraints) => rounds.try_sampled(budget)?,
        Some(InputSource::Rust) | None => {
            rounds.try_first(problem.sweep_then_mix(total, size, grading.seed), budget)?;
        }
    }
    Ok(rounds.found)
}

struct Rounds<'r, 'p> {
    grader: &'r mut Grader<'p>,
    grading: &'r Grading,
    emit: &'r mut dyn FnMut(Event),
    /// The most inputs in all.
    total: usize,
    found: RandomOutcome<'p>,
}

impl Rounds<'_, '_> {
    fn try_printed(&mut self, budget: Budget) -> Result<()> {
        let cpu = self.grading.stress.map_or(GENERATOR_CPU, |_| Duration::MAX);
        self.try_first(self.grader.problem.printed_inputs(self.total, cpu), budget)
    }

    /// Only this round says whether the time has run out.
    fn try_first(&mut self, inputs: Inputs, mut budget: Budget) -> Result<()> {
        if self.grader.submission.is_runtime {
            budget = budget.with_reserve(RUNTIME_RESERVE, LEAST_IN_RUNTIME);
        }
        self.found.stressed = match self.grader.problem.input_source() {
            Some(InputSource::Programs) => self.stress_to_ends(inputs, budget)?,
            _ => self.stress(inputs, budget)?,
        };
        let stress::Stressed { unanswered, disputed, tried, .. } = self.found.stressed;
        self.found.has_passed_over_most = unanswered + disputed > tried;
        Ok(())
    }

    fn stress(&mut self, inputs: Inputs, budget: Budget) -> Result<stress::Stressed> {
        let (before, total, emit) = (self.found.count(), self.total, &mut *self.emit);
        let progress = &mut |done| {
            emit(Event::Progress { phase: Phase::Tier(Tier::Random), done: before + done, total });
        };
        stress::run(self.grader, inputs, budget, progress)
    }

    /// The same, and notes which of the stated ends the inputs that were run have reached.
    fn stress_to_ends(&mut self, inputs: Inputs, budget: Budget) -> Result<stress::Stressed> {
        let (mut drawn, has_ends) = (Vec::new(), !self.found.unreached.is_empty());
        let keep = |input: &Result<Input>| drawn.extend(input.iter().filter(|_| has_ends).cloned());
        let stressed = self.stress(Box::new(inputs.inspect(keep)), budget)?;
        drawn.iter().filter(|it| stressed.has_run(it)).for_each(|it| self.found.note_reached(it));
        Ok(stressed)
    }

    /// After a failure that is in doubt the search goes on, unless it was an endless run. Larger
    /// inputs would then run out of time for the same reason.
    fn is_over(&self) -> bool {
        let failure = self.found.stressed.failure.as_ref();
        failure.is_some_and(|it| it.doubt.is_none() || it.verdict().is_exhaustion())
            || self.found.count() == 0
    }
}
