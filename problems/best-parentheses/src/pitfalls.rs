//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, BestParentheses, Input, reference};

pub const ALL: &[Pitfall<BestParentheses>] = &[
    Pitfall::new(
        "max-only",
        "You keep only the greatest value of each stretch. Is that the one you want after a minus?",
        |input| solve(input, Mistake::MaxOnly),
    ),
    Pitfall::with_variants(
        "zero-start",
        "A 0 that no parentheses can make gets into your table. What does an entry hold before \
         you compare anything with it?",
        3,
        |input, variant| {
            solve(input, Mistake::ZeroStart { least: variant != 0, greatest: variant != 1 })
        },
    ),
    Pitfall::with_variants(
        "operator-identity",
        "You treat every operator as the same one. Does your comparison look at the text of two \
         strings, or at whether they are one object?",
        2,
        |input: &Input, variant| {
            let mut arr = input.arr.clone();
            for operator in arr.iter_mut().skip(1).step_by(2) {
                ["-", "+"][variant].clone_into(operator);
            }
            reference::solve(&Input { arr })
        },
    ),
    Pitfall::new(
        "tokens-not-parsed",
        "Your + writes two numbers side by side, where it should add them. What type do the \
         entries of arr have?",
        |input| solve(input, Mistake::TokensNotParsed),
    ),
];

/// Above this, JavaScript's numbers are no longer exact.
const EXACT: f64 = 9e15;

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    MaxOnly,
    /// Which of the two tables start at 0.
    ZeroStart {
        least: bool,
        greatest: bool,
    },
    TokensNotParsed,
}

/// Counts in floating point as JavaScript does, where joining `1` and `-2` gives NaN.
fn solve(Input { arr }: &Input, mistake: Mistake) -> Answer {
    let numbers: Vec<f64> = arr.iter().filter_map(|token| token.parse().ok()).collect();
    let count = numbers.len();
    let mut table: Vec<_> = numbers.iter().map(|&number| vec![[number; 2]; count]).collect();
    for (first, last) in (1..count).flat_map(|span| (span..count).enumerate()) {
        let mut extremes = [f64::INFINITY, f64::NEG_INFINITY];
        if let Mistake::ZeroStart { least, greatest } = mistake {
            extremes =
                [if least { 0.0 } else { extremes[0] }, if greatest { 0.0 } else { extremes[1] }];
        }
        for cut in first..last {
            let (left, right) = (table[first][cut], table[cut + 1][last]);
            let has_token = cut == first || cut + 1 == last;
            let [low, high] = [0, 1].map(|side| match (arr[2 * cut + 1].as_str(), mistake) {
                ("-", Mistake::MaxOnly) => left[side] - right[side],
                ("-", _) => left[side] - right[1 - side],
                (_, Mistake::TokensNotParsed) if has_token => join(left[side], right[side]),
                _ => left[side] + right[side],
            });
            if low < extremes[0] || low.is_nan() {
                extremes[0] = low;
            }
            if high > extremes[1] || high.is_nan() {
                extremes[1] = high;
            }
        }
        table[first][last] = extremes;
    }
    let greatest = table[0][count - 1][1];
    assert!(!greatest.is_nan(), "it returns NaN");
    if greatest.abs() > EXACT {
        unimplemented!("the digits are rounded");
    }
    greatest as i64
}

fn join(left: f64, right: f64) -> f64 {
    format!("{left}{right}").parse().unwrap_or(f64::NAN)
}
