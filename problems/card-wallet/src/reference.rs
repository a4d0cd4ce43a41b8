//! Lay every card with its long side the same way.
//!
//! Insight: one side of the wallet must take the longest side of any card. Every other long side
//! fits along it at no cost, which leaves only the short sides for the wallet's other side.
//! Cost: one pass over the cards.

use crate::{Answer, Input};

/// The area of the smallest wallet.
pub fn solve(Input { sizes }: &Input) -> Answer {
    let mut long_side = 0;
    let mut short_side = 0;
    for &[width, height] in sizes {
        // The wallet's two sides may come from different cards.
        long_side = long_side.max(width.max(height));
        short_side = short_side.max(width.min(height));
    }
    long_side * short_side
}
