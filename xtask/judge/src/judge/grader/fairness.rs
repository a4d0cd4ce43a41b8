//! Nobody is blamed for an input of our making, unless it is known to be a valid one.

use anyhow::Result;

use super::Grader;
use crate::judge::oracle::Opinion;
use crate::judge::trial::Trial;
use crate::kata::problem::InputSource;

impl Grader<'_> {
    /// A failure is dropped if the `--against` files differ on its input, and else gets its doubt.
    pub fn vet(&mut self, trial: Trial) -> Result<Trial> {
        let verdict = trial.verdict();
        if !verdict.is_failure() || verdict.has_no_solution() || trial.top_level().is_some() {
            return Ok(trial);
        }
        let opinion = match &trial.expected {
            Some(expected) => self.oracle.ask_seconds(&trial.input, expected)?,
            None => Opinion::None,
        };
        // A generator program vouches for what it prints.
        let is_drawn = self.problem.input_source() == Some(InputSource::Constraints);
        let doubt = match (opinion, self.problem.sole_limits().filter(|_| is_drawn)) {
            (Opinion::Object(fault), _) => return Ok(Trial::skipped(&trial.input, fault)),
            (_, None) => None,
            (Opinion::Agree, Some(limits)) => limits.broken_guess(&trial.input.structure()),
            (Opinion::None, Some(limits)) => {
                let (input, parameters) =
                    (trial.input.structure(), self.problem.manifest.parameters());
                let of_limits = || limits.doubt_of(&input, parameters, verdict.is_exhaustion());
                limits.broken_guess(&input).or_else(of_limits)
            }
        };
        Ok(Trial { doubt, ..trial })
    }

    /// Whether a failure on a small made-up input can be a confirmed one.
    pub fn can_confirm(&self) -> bool {
        self.oracle.has_seconds()
            || self.problem.input_source() != Some(InputSource::Constraints)
            || self.problem.doubt().is_none()
    }
}
