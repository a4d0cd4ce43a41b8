//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, CarpetSize, Input, reference};

pub const ALL: &[Pitfall<CarpetSize>] = &[
    Pitfall::new(
        "closest-factors",
        "You take the rectangle of the right area that is nearest to a square. How many of its \
         squares would be brown?",
        squarest,
    ),
    Pitfall::new(
        "height-first",
        "The two sides are right, but their order is not. Which of them does the statement call \
         the width?",
        |input| reference::solve(input).into_iter().rev().collect(),
    ),
    Pitfall::with_variants(
        "square-missed",
        "You find no carpet when the width equals the height. What is the last height that your \
         search tries?",
        3,
        |input, variant| missing(input, variant, |width, height| width == height),
    ),
    Pitfall::with_variants(
        "thin-carpet-missed",
        "You find no carpet when the yellow part is a single row. What is the first height that \
         your search tries?",
        3,
        |input, variant| missing(input, variant, |_, height| height == 3),
    ),
];

/// The rectangle of the same area that is nearest to a square.
pub fn squarest(Input { brown, yellow }: &Input) -> Answer {
    let area = brown + yellow;
    let height = (1..=area.isqrt()).rfind(|height| area % height == 0).expect("1 divides it");
    vec![area / height, height]
}

/// A search that finds nothing returns an empty list, two zeros or no value, by variant.
fn missing(input: &Input, variant: usize, is_missed: fn(i32, i32) -> bool) -> Answer {
    let sides = reference::solve(input);
    match variant {
        _ if !is_missed(sides[0], sides[1]) => sides,
        0 => Vec::new(),
        1 => vec![0, 0],
        _ => panic!("the search found no carpet"),
    }
}
