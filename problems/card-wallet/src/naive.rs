//! The first idea: try every width of wallet, and find the least height that goes with it.
//!
//! Cost: up to 1,000 widths for n cards, which is ten million steps at the limit.

use crate::{Answer, Input};

pub fn solve(Input { sizes }: &Input) -> Answer {
    let areas = (1..=1_000).filter_map(|width| Some(width * least_height(sizes, width)?));
    areas.min().expect("every card fits the greatest width")
}

/// `None` if some card is too wide both ways.
fn least_height(sizes: &[[i32; 2]], width: i32) -> Option<i32> {
    let mut height = 0;
    for &[w, h] in sizes {
        let ways = [(w, h), (h, w)].into_iter().filter(|&(across, _)| across <= width);
        height = height.max(ways.map(|(_, down)| down).min()?);
    }
    Some(height)
}
