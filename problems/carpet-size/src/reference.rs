//! Try each height that the ring allows, and check the inside.
//!
//! Insight: the ring has 2·(width + height) - 4 squares, so `brown` fixes the sum of the sides.
//! Choosing the height then gives the width, and only one choice has the right amount of yellow.
//! Cost: at most brown / 4 heights.

use crate::{Answer, Input};

/// The width and the height of the carpet.
pub fn solve(&Input { brown, yellow }: &Input) -> Answer {
    // Each of the four corners lies on two sides.
    let both_sides = (brown + 4) / 2;
    // The thinnest carpet has one yellow row. Counting up meets the shorter side first.
    let mut height = 3;
    while (both_sides - height - 2) * (height - 2) < yellow {
        height += 1;
    }
    vec![both_sides - height, height]
}
