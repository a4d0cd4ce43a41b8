//! Split the digits at the zeros, and test each run by division up to its square root.
//!
//! Insight: a run can be far larger than n, up to 13 digits. But of two factors one is at most the
//! square root, so a run with no divisor up to there has none at all.
//! Cost: about √run divisions for each run, which is at most 1.2 million in all.

use crate::model::runs;
use crate::{Answer, Input};

/// How many runs are prime.
pub fn solve(input: &Input) -> Answer {
    runs(input).into_iter().filter(|&run| is_prime(run)).count()
}

/// The root itself must be tried: it is the only divisor that shows 25 not to be prime.
fn is_prime(run: u64) -> bool {
    run > 1 && (2..=run.isqrt()).all(|divisor| !run.is_multiple_of(divisor))
}
