//! The grade sheet, in the form that `judge --json` prints.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::compare::Difference;
use super::referee::Trial;
use crate::describe::cases::Tier;
use crate::describe::manifest::Weights;
use crate::describe::verdict::Verdict;
use crate::run::outcome::{Fault, Prints};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseResult {
    pub name: String,
    pub tier: Tier,
    pub verdict: Verdict,
    pub ms: f64,
    pub peak_kib: u64,
}

impl CaseResult {
    /// A case without a trial was skipped.
    pub(crate) fn new(name: &str, tier: Tier, trial: Option<&Trial>) -> Self {
        let (verdict, ms, peak_kib) = trial.map_or((Verdict::Skipped, 0.0, 0), |trial| {
            (trial.verdict(), milliseconds(trial.run.cpu), trial.run.peak_kib)
        });
        Self { name: name.to_owned(), tier, verdict, ms, peak_kib }
    }
}

/// How many random inputs were tried, and how long that took by the clock.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Stress {
    pub cases: usize,
    pub ms: f64,
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1_000.0
}

/// All there is to show of one trial.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exhibit {
    /// The case that it is, or that it was shrunk from.
    pub case: String,
    pub verdict: Verdict,
    pub input: Value,
    pub expected: Option<Value>,
    pub got: Option<Value>,
    /// The indices that lead to the first difference; for text, its line from 0.
    pub differs_at: Option<Vec<usize>>,
    pub fault: Option<Fault>,
    pub prints: Prints,
}

impl Exhibit {
    pub(crate) fn new(case: &str, trial: &Trial) -> Self {
        let (differs_at, complaint) = match trial.difference.clone() {
            Some(Difference::At(path)) => (Some(path), None),
            Some(Difference::Complaint(why)) => (None, Some(Fault::new(Verdict::WrongAnswer, why))),
            None => (None, None),
        };
        Self {
            case: case.to_owned(),
            verdict: trial.verdict(),
            input: trial.input.shown(),
            expected: trial.expected.clone(),
            got: trial.run.outcome.as_ref().ok().cloned(),
            differs_at,
            fault: trial.run.outcome.as_ref().err().cloned().or(complaint),
            prints: trial.run.prints.clone(),
        }
    }
}

/// Each figure is out of 100. A tier without cases has none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub accuracy: Option<f64>,
    pub efficiency: Option<f64>,
    pub total: f64,
}

impl Score {
    /// Every case that is not about efficiency counts towards accuracy, a failed random one too.
    pub(crate) fn new(cases: &[CaseResult], weights: Weights) -> Self {
        let share = |is_efficiency: bool| {
            let counted =
                cases.iter().filter(|case| (case.tier == Tier::Efficiency) == is_efficiency);
            let counted =
                counted.filter(|case| case.tier != Tier::Saved || case.verdict.is_failure());
            let passed = counted.clone().filter(|case| case.verdict == Verdict::Accepted).count();
            Some(counted.count())
                .filter(|&all| all > 0)
                .map(|all| 100.0 * passed as f64 / all as f64)
        };
        let (accuracy, efficiency) = (share(false), share(true));
        let total = match (accuracy, efficiency) {
            (Some(accuracy), Some(efficiency)) => {
                accuracy + (efficiency - accuracy) * weights.efficiency / 100.0
            }
            _ => accuracy.or(efficiency).unwrap_or_default(),
        };
        Self { accuracy, efficiency, total }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiers_are_weighted_and_a_skipped_case_earns_nothing() {
        let case = |tier, verdict| CaseResult { verdict, ..CaseResult::new("", tier, None) };
        let cases = [
            case(Tier::Saved, Verdict::Accepted),
            case(Tier::Examples, Verdict::Accepted),
            case(Tier::Random, Verdict::WrongAnswer),
            case(Tier::Efficiency, Verdict::Skipped),
        ];
        let score = Score::new(&cases, Weights { efficiency: 75.0 });
        assert_eq!(score, Score { accuracy: Some(50.0), efficiency: Some(0.0), total: 12.5 });
    }
}
