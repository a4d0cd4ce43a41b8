//! Mistakes that people really make.

use harness::Pitfall;

use crate::model::CYCLES;
use crate::{Answer, Input, ThreeGuessers};

pub const ALL: &[Pitfall<ThreeGuessers>] = &[
    Pitfall::with_variants(
        "same-period",
        "All three of your cycles start again after the same number of questions. How long is \
         each one?",
        3,
        |input, variant| {
            leaders(scores_by(input, |cycle, index| {
                Some(index % CYCLES[variant].len() % cycle.len())
            }))
        },
    ),
    Pitfall::with_variants(
        "pattern-runs-out",
        "Your candidates run out of choices before the test ends. What do they choose next, and \
         how long can the test be?",
        4,
        |input, variant| {
            let repeats = [1, 1_000][variant / 2];
            leaders(scores_by(input, |cycle, index| {
                let is_written = index < repeats * cycle.len();
                assert!(is_written || variant % 2 == 0, "the index is past the end of the sheet");
                is_written.then_some(index % cycle.len())
            }))
        },
    ),
    Pitfall::new(
        "stale-leaders",
        "You list everyone who led when you looked at them. What should happen to them when a \
         later candidate scores more?",
        |input| {
            let scores = scores(input);
            candidates(|place| scores[..place].iter().all(|&earlier| earlier <= scores[place]))
        },
    ),
    Pitfall::with_variants(
        "boxed-scores",
        "Equal scores stop being equal for you above 127. What does == compare in Java when both \
         sides are Integer objects?",
        2,
        |input, variant| {
            let scores = scores(input);
            let mut leaders = leaders(scores);
            if scores.iter().any(|&score| score > 127) {
                // The top score is either a new object, or the first leader's own.
                leaders.truncate(variant);
            }
            leaders
        },
    ),
    Pitfall::new(
        "scores-sorted-as-text",
        "You order the scores as text, so 9 beats 10. How does JavaScript's sort() compare when \
         it is given no function?",
        |input| {
            let texts = scores(input).map(|score| score.to_string());
            candidates(|place| Some(&texts[place]) == texts.iter().max())
        },
    ),
];

pub fn scores(input: &Input) -> [usize; 3] {
    scores_by(input, |cycle, index| Some(index % cycle.len()))
}

/// `place` says where in a cycle a question's choice is looked up, if anywhere.
fn scores_by(
    Input { answers }: &Input,
    place: impl Fn(&[i32], usize) -> Option<usize>,
) -> [usize; 3] {
    CYCLES.map(|cycle| {
        let is_right =
            |&index: &usize| place(cycle, index).is_some_and(|at| cycle[at] == answers[index]);
        (0..answers.len()).filter(is_right).count()
    })
}

fn leaders(scores: [usize; 3]) -> Answer {
    candidates(|place| Some(&scores[place]) == scores.iter().max())
}

fn candidates(is_listed: impl Fn(usize) -> bool) -> Answer {
    (1..=3).filter(|&candidate| is_listed(candidate as usize - 1)).collect()
}
