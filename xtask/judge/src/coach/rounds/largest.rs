//! Inputs at the stated limits. Where the oracle is too slow for them, the attempt is run alone.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use harness::rules::Rules;
use serde_json::Value;

use super::Rounds;
use crate::coach::budget::Budget;
use crate::coach::checked;
use crate::coach::stress::{self, Stressed};
use crate::judge::oracle::{LARGE_INPUT_TIME, RightAnswer};
use crate::kata::sampler::{Extreme, MOST_VALUES};
use crate::model::cases::{Recipe, Tier};
use crate::model::fault::Fault;
use crate::model::protocol::{Event, Phase};
use crate::model::verdict::Verdict;

const CPU: Duration = Duration::from_secs(8);
const DRAWING_A_BYTE: Duration = Duration::from_nanos(150);
const FAILED_DRAWING: Duration = Duration::from_secs(1);
/// The length of all but the first. It is enough to show a quadratic method in any language.
const SHORTER: usize = 100_000;

impl Rounds<'_, '_> {
    pub(super) fn try_largest(&mut self) -> Result<()> {
        let (problem, mut seen) = (self.grader.problem, HashSet::new());
        let left = self.total.saturating_sub(self.found.count());
        let (mut budget, mut too_slow) = (Budget::new(left, CPU), None::<Fault>);
        for extreme in Extreme::ALL {
            if self.is_over() || budget.is_spent() {
                break;
            }
            let (done, total) = (self.found.count(), self.total);
            (self.emit)(Event::Progress { phase: Phase::Tier(Tier::Random), done, total });
            let shape = extreme.name().to_owned();
            let size = if extreme == Extreme::Largest { MOST_VALUES } else { SHORTER };
            let recipe = Recipe { shape, size, seed: self.grading.seed };
            let Ok(input) = problem.generate(&recipe) else {
                budget.pay(FAILED_DRAWING);
                continue;
            };
            // Drawing it has taken the judge about this long.
            budget.pay(input.json.len() as u32 * DRAWING_A_BYTE);
            if !seen.insert(stress::hash(&input)) {
                continue;
            }
            let answer = match too_slow.clone() {
                Some(fault) => Err(fault),
                None => {
                    let RightAnswer { value, cpu } =
                        self.grader.oracle.answer_within(&input, LARGE_INPUT_TIME)?;
                    budget.pay(if value.is_ok() { cpu } else { Duration::ZERO });
                    value
                }
            };
            too_slow = answer.clone().err().filter(|it| it.verdict.is_exhaustion());
            let has_no_oracle =
                answer.as_ref().is_err_and(|it| it.verdict == Verdict::NotImplemented);
            let may_go_unchecked =
                (has_no_oracle || too_slow.is_some()) && self.grader.runs_unchecked();
            let trial = self.grader.try_made_up(&input, answer, Duration::MAX, may_go_unchecked)?;
            budget.take_steps(1);
            budget.pay(trial.run.cpu);

            let mut stressed = Stressed::default();
            stressed.count(&trial);
            if trial.verdict().is_failure() {
                stressed.recipe = Some(Recipe { size: longest(&input.structure()), ..recipe });
                stressed.failure = Some(trial);
            } else if trial.run.outcome.is_ok() {
                self.found.note_reached(&input);
                if trial.expected.is_none() && self.found.note.is_none() {
                    self.found.note = checked::on_unchecked(self.grader, &input)?;
                }
            }
            self.found.stressed.add_later(stressed.without_unanswered());
        }
        Ok(())
    }
}

/// The length of the longest list or string.
fn longest(value: &Value) -> usize {
    match value {
        Value::Object(fields) => fields.values().map(longest).max().unwrap_or(0),
        Value::Array(items) => items.len().max(items.first().map_or(0, longest)),
        Value::String(text) => text.len(),
        _ => 0,
    }
}
