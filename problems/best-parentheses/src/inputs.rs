//! Random expressions, and the long ones that recipes name.

use harness::{Rng, Shape};

use crate::{BestParentheses, Input};

pub const SHAPES: &[Shape<BestParentheses>] = &[
    Shape::new("all-minus", |rng, size| expression(rng, size, "-", 1_000)),
    Shape::new("mixed", |rng, size| expression(rng, size, "+-", 1_000)),
    Shape::new("rare-minus", |rng, size| expression(rng, size, "+++++++++-", 1_000)),
    // Values such as 0 and -1 are common, and a memo may take them for "not known yet".
    Shape::new("small-numbers", |rng, size| expression(rng, size, "+-", 9)),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let operators = *rng.pick(&["+-", "+-", "+--", "++-"]);
    let greatest = *rng.pick(&[3, 9, 9, 30, 1_000]);
    expression(rng, size, operators, greatest)
}

fn expression(rng: &mut Rng, size: usize, operators: &str, greatest: i64) -> Input {
    let token = |at: usize| match at % 2 {
        0 => rng.between(1..=greatest).to_string(),
        _ => rng.word(1, operators),
    };
    Input { arr: (0..=2 * size).map(token).collect() }
}

/// The expression without a number and an operator beside it, or with one number lowered.
pub fn simpler(Input { arr }: &Input) -> Vec<Input> {
    let mut simpler: Vec<Input> =
        (2..=arr.len()).map(|end| Input { arr: [&arr[..end - 2], &arr[end..]].concat() }).collect();
    for (at, token) in arr.iter().enumerate() {
        let Ok(number @ 2..) = token.parse::<i64>() else { continue };
        for lower in [1, number / 2, number - 1] {
            let mut arr = arr.clone();
            arr[at] = lower.to_string();
            simpler.push(Input { arr });
        }
    }
    simpler
}
