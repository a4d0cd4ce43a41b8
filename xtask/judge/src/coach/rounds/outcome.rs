//! What the random inputs have shown, and how much they have covered.

use std::time::Duration;

use harness::rules::Input;

use crate::coach::stress::Stressed;
use crate::kata::problem::{InputSource, Problem};
use crate::model::cases;
use crate::model::coaching::Note;
use crate::model::constraints::{Constraints, StatedEnds};
use crate::model::protocol::{Grading, Warning};
use crate::model::report::{Stress, milliseconds};
use crate::model::text;
use crate::words;

/// A pass on fewer different inputs shows little.
const FEW_INPUTS: usize = 10;

pub struct RandomOutcome<'p> {
    problem: &'p Problem,
    pub stressed: Stressed,
    pub note: Option<Note>,
    /// Of the small inputs. The oracle may well be too slow for the others.
    pub(super) has_passed_over_most: bool,
    pub(super) unreached: StatedEnds<'p>,
    pub(super) warnings: Vec<Warning>,
}

impl<'p> RandomOutcome<'p> {
    pub(super) fn new(problem: &'p Problem) -> Self {
        let unreached = problem.manifest.input.as_ref().map(Constraints::ends).unwrap_or_default();
        let (stressed, warnings) = Default::default();
        Self { problem, stressed, note: None, has_passed_over_most: false, unreached, warnings }
    }

    /// How many inputs were run.
    pub fn count(&self) -> usize {
        self.stressed.tried + self.stressed.unchecked
    }

    pub(super) fn note_reached(&mut self, input: &Input) {
        // Most inputs come after every end is reached, and need not be read again.
        if !self.unreached.is_empty() {
            self.unreached.strike_those_of(&input.structure());
        }
    }

    pub fn summary(&self, grading: &Grading, time: Duration) -> Stress {
        let Stressed { tried, seen, unchecked, passed_over, .. } = &self.stressed;
        let is_own = !self.problem.outline.has_generator && self.count() > 0;
        let has_ends = self.problem.manifest.input.as_ref().is_some_and(|it| !it.ends().is_empty());
        // Narrow limits may leave only a few inputs, but then all of them are tried.
        let may_have_more = self.problem.input_source() == Some(InputSource::Programs)
            || grading.stress.is_some_and(|it| it < FEW_INPUTS);
        let are_few = is_own && may_have_more && (1..FEW_INPUTS).contains(&seen.len());
        let has_passed = self.stressed.failure.is_none();
        Stress {
            cases: tried - passed_over,
            distinct: seen.len(),
            unchecked: *unchecked,
            reached_limits: is_own.then_some(has_ends && self.unreached.is_empty()),
            unreached: if is_own && has_passed { self.unreached.texts() } else { Vec::new() },
            too_few: has_passed && (are_few || self.has_passed_over_most),
            ms: milliseconds(time),
            cut_short: self.stressed.is_cut_short,
        }
    }

    fn repeats(&self) -> bool {
        let (tried, distinct) = (self.stressed.tried, self.stressed.seen.len());
        self.problem.input_source() == Some(InputSource::Programs)
            && (1..FEW_INPUTS).contains(&distinct)
            && tried >= 2 * distinct
    }

    /// What has kept inputs from being compared.
    pub fn warnings(&self, grading: &Grading) -> Vec<Warning> {
        let (problem, stressed, count) = (self.problem, &self.stressed, self.count());
        let mut warnings = self.warnings.clone();
        warnings.extend(stressed.first_unanswered.as_ref().and_then(|trial| {
            let (input, cause) = (
                one_line(problem, &trial.input),
                words::cause(&trial.oracle_fault.as_ref()?.cause),
            );
            Some(Warning::AgainstFailed { count: stressed.unanswered, input, cause })
        }));
        warnings.extend(stressed.first_disputed.as_ref().map(|input| {
            Warning::AgainstFilesDiffer {
                count: stressed.disputed,
                input: one_line(problem, input),
            }
        }));
        if stressed.failure.is_some() || grading.stress == Some(0) {
            return warnings;
        }
        let obstacle = (count == 0).then(|| problem.obstacle()).flatten();
        warnings.extend(match (problem.input_source(), obstacle, grading.stress) {
            _ if self.repeats() => {
                Some(Warning::GeneratorRepeats { count, distinct: stressed.seen.len() })
            }
            (Some(InputSource::Programs), ..)
                if stressed.tried == 0 && grading.against.is_empty() =>
            {
                Some(Warning::GeneratorWithoutOracle)
            }
            (Some(InputSource::Constraints), Some(line), _) => {
                let manifest = problem.workspace.problem(&problem.slug).join("kata.toml");
                Some(Warning::LimitsNotMet { line: line.map(ToString::to_string), manifest })
            }
            (Some(_), _, Some(asked)) if count < asked => {
                Some(Warning::FewerThanAsked { count, asked })
            }
            _ => None,
        });
        warnings
    }
}

pub(super) fn one_line(problem: &Problem, input: &Input) -> String {
    text::clip(&cases::on_one_line(&input.shown(), problem.manifest.parameters()), 80)
}
