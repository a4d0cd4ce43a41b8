//! Random rows of gems, and the long ones that recipes name.

use harness::{Rng, Shape};

use crate::{GemShopping, Input, LETTERS, LONGEST_NAME};

/// Some begin alike or contain one another, which trips up joining them into one string.
const SHORT_NAMES: [&str; 6] = ["A", "B", "C", "AB", "BA", "AA"];

pub const SHAPES: &[Shape<GemShopping>] = &[
    // Against keeping the kinds in a list, or looking through all of them at every step.
    Shape::new("all-different", |rng, length| Input { gems: names(rng, length) }),
    Shape::new("few-kinds", |rng, length| row(rng, length, 8)),
    Shape::new("many-kinds", |rng, length| row(rng, length, length.div_ceil(20))),
    // The answer is short, but most starts are a long way from the gem that they lack.
    Shape::new("one-rare-gem", |rng, length| {
        let mut input = row(rng, length, 5);
        input.gems[length * 3 / 4] = "RARE".to_owned();
        input
    }),
    // Half of all starts tie at half the row, so giving up at the best length saves nothing.
    Shape::new("two-rounds", |rng, length| Input {
        gems: names(rng, length.div_ceil(2)).into_iter().cycle().take(length).collect(),
    }),
];

/// Few kinds, often in runs, so that there are several complete stretches to choose from.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let length = rng.between(1..=size);
    let kinds = &SHORT_NAMES[..rng.between(2..=SHORT_NAMES.len())];
    let (changes, mut gem) = (*rng.pick(&[0.5, 1.0]), *rng.pick(kinds));
    let gems = rng.list(length, |rng| {
        if rng.chance(changes) {
            gem = *rng.pick(kinds);
        }
        gem.to_owned()
    });
    Input { gems }
}

fn row(rng: &mut Rng, length: usize, kinds: usize) -> Input {
    let names = names(rng, kinds);
    Input { gems: rng.list(length, |rng| rng.pick(&names).clone()) }
}

fn names(rng: &mut Rng, count: usize) -> Vec<String> {
    rng.list(count, |rng| rng.word(LONGEST_NAME, LETTERS))
}
