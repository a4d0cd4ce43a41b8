//! Double every coordinate, then search breadth-first along the outline.
//!
//! Insight: two points of the outline can be one unit apart with a gap or solid land between them.
//! Once the coordinates are doubled, the stretch between them has a point of its own, so neighbours
//! on the outline really are joined by it. A courtyard's rim is then never reached.
//! Cost: each point of the doubled outline is visited once, and its neighbours are compared with
//! every rectangle.

use std::collections::{HashSet, VecDeque};

use crate::{Answer, Input};

/// The length of the shorter way along the outline.
pub fn solve(input: &Input) -> Answer {
    let doubled: Vec<[usize; 4]> =
        input.rectangle.iter().map(|corners| [0, 1, 2, 3].map(|i| 2 * corners[i])).collect();
    let start = (2 * input.character_x, 2 * input.character_y);
    let item = (2 * input.item_x, 2 * input.item_y);

    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((x, y), half_steps)) = queue.pop_front() {
        if (x, y) == item {
            return half_steps / 2;
        }
        for next in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if is_on_outline(&doubled, next) && seen.insert(next) {
                queue.push_back((next, half_steps + 1));
            }
        }
    }
    unreachable!("the item is on the same loop as the character")
}

/// In some rectangle, but strictly inside none. The order of the rectangles cannot matter.
fn is_on_outline(rectangles: &[[usize; 4]], (x, y): (usize, usize)) -> bool {
    rectangles.iter().any(|&[x1, y1, x2, y2]| x1 <= x && x <= x2 && y1 <= y && y <= y2)
        && !rectangles.iter().any(|&[x1, y1, x2, y2]| x1 < x && x < x2 && y1 < y && y < y2)
}
