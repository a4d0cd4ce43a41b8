//! What each candidate chooses, and which of those choices are right.

use std::iter::zip;

use harness::{listed, text};

use crate::model::CYCLES;
use crate::{Answer, Input};

pub fn explain(Input { answers }: &Input, lines: &mut Vec<String>) -> Answer {
    lines.push(text!("why-marks", "A right choice is in [ ]."));
    let mut scores = Vec::new();
    for (candidate, cycle) in zip(1.., CYCLES) {
        let rounds = || answers.chunks(cycle.len()).map(|answers| zip(cycle, answers));
        let score = rounds().flatten().filter(|(choice, answer)| choice == answer).count();
        let choices = listed(rounds().map(|round| listed(round.map(marked), " ")), " / ");
        lines.push(text!(
            "why-score",
            "Candidate {candidate} scores {score}: {choices}",
            candidate,
            score,
            choices
        ));
        scores.push(score);
    }
    let top = scores.iter().copied().fold(0, usize::max);
    let leaders: Answer = zip(1.., scores).filter(|&(_, it)| it == top).map(|(it, _)| it).collect();
    lines.push(text!(
        "why-top",
        "Candidates with the top score of {top}: {leaders}.",
        top,
        leaders = listed(&leaders, ", ")
    ));
    leaders
}

fn marked((choice, answer): (&i32, &i32)) -> String {
    if choice == answer { format!("[{choice}]") } else { choice.to_string() }
}
