//! Random keys on which the race is close, and the long ones that recipes name.

use harness::{Rng, Shape};

use crate::model::CYCLES;
use crate::{Input, ThreeGuessers};

pub const SHAPES: &[Shape<ThreeGuessers>] = &[
    Shape::new("mixed", mixed),
    Shape::new("close-race", |_, length| close_race(length, &[0, 1, 2])),
    // Nobody scores before the last two questions, which follow the first candidate.
    Shape::new("late-points", |_, length| {
        let answer = |question| match choices(question) {
            [first, ..] if question + 2 >= length => first,
            chosen => (1..=5).find(|answer| !chosen.contains(answer)).expect("two are left"),
        };
        Input { answers: (0..length).map(answer).collect() }
    }),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    // A few keys are long enough for a score above 127.
    let is_long = size > 25 && rng.chance(0.15);
    let length = if is_long { 10 * size } else { rng.between(size.div_ceil(2)..=size) };
    if rng.chance(0.4) {
        return mixed(rng, length);
    }
    let mut rivals = [0, 1, 2];
    rng.shuffle(&mut rivals);
    close_race(length, &rivals[..rng.between(1..=3)])
}

/// Dropping an early question shifts all the later ones, so offer the key's beginnings instead.
pub fn simpler(Input { answers }: &Input) -> Vec<Input> {
    (1..answers.len().min(300))
        .map(|length| Input { answers: answers[..length].to_vec() })
        .collect()
}

fn mixed(rng: &mut Rng, length: usize) -> Input {
    Input { answers: rng.list(length, |rng| rng.between(1..=5)) }
}

/// Each question goes to whichever of the rivals is furthest behind.
fn close_race(length: usize, rivals: &[usize]) -> Input {
    let mut scores = [0; 3];
    let mut answers = Vec::new();
    for chosen in (0..length).map(choices) {
        let last = rivals.iter().min_by_key(|&&rival| scores[rival]).expect("there is a rival");
        let answer = chosen[*last];
        for (score, choice) in scores.iter_mut().zip(chosen) {
            *score += usize::from(choice == answer);
        }
        answers.push(answer);
    }
    Input { answers }
}

fn choices(question: usize) -> [i32; 3] {
    CYCLES.map(|cycle| cycle[question % cycle.len()])
}
