//! Each mix, and the dishes that it leaves.

use harness::{listed, text};

use crate::{Answer, Input, stages};

/// Of more mixes, only the last are told.
const MOST_TOLD: usize = 10;

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let stages = stages::of(input);
    let mixes = stages.len() - 1;
    let untold = mixes.saturating_sub(MOST_TOLD);
    let dishes = listed(&stages[untold], ", ");
    lines.push(match untold {
        0 => text!("why-start", "The dishes, mildest first: {dishes}.", dishes),
        number => text!("why-later", "The dishes after mix {number}: {dishes}.", number, dishes),
    });
    for number in untold + 1..=mixes {
        let (mildest, second) = (stages[number - 1][0], stages[number - 1][1]);
        lines.push(text!(
            "why-mix",
            "Mix {number}: {mildest} + 2 × {second} = {heat}, which leaves {dishes}.",
            number,
            mildest,
            second,
            heat = mildest + 2 * second,
            dishes = listed(&stages[number], ", ")
        ));
    }
    if let Some(heat) = stages[mixes].iter().find(|&&heat| heat > i32::MAX.into()) {
        lines.push(text!("why-wide", "{heat} does not fit a signed 32-bit integer.", heat));
    }
    lines.push(outcome(&stages, input.k));
    if stages[mixes][0] >= input.k { mixes as Answer } else { -1 }
}

/// Why the mixing stops, and the answer.
pub fn outcome(stages: &[Vec<i64>], wanted: i64) -> String {
    let mixes = stages.len() - 1;
    let mildest = stages[mixes][0];
    if mildest >= wanted {
        text!(
            "hot-enough",
            "The mildest dish is {mildest}, which is at least {wanted}. Mixes: {mixes}.",
            mildest,
            wanted,
            mixes
        )
    } else {
        text!(
            "too-mild",
            "The only dish left is {mildest}, below {wanted}, so the answer is -1.",
            mildest,
            wanted
        )
    }
}
