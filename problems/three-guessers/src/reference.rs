//! Score all three candidates, then keep those with the top score.
//!
//! Insight: the choice at a question is the entry of the cycle at the question's index modulo that
//! cycle's own length, so no sheet has to be written out.
//! Cost: three passes over the questions.

use crate::model::CYCLES;
use crate::{Answer, Input};

/// The candidates with the top score, smallest number first.
pub fn solve(Input { answers }: &Input) -> Answer {
    let scores = CYCLES.map(|cycle| score(cycle, answers));
    // Nobody is known to lead until all the scores are in.
    let top = scores.into_iter().fold(0, usize::max);
    (1..).zip(scores).filter(|&(_, score)| score == top).map(|(candidate, _)| candidate).collect()
}

fn score(cycle: &[i32], answers: &[i32]) -> usize {
    (0..answers.len()).filter(|&index| answers[index] == cycle[index % cycle.len()]).count()
}
