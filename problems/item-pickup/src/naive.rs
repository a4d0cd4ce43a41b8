//! The first idea: walk once round the land, keeping it on the left, and note the two points.
//!
//! Cost: one step for each unit of the outline. This is enough to pass.

use crate::{Answer, Input, Point};

pub fn solve(input: &Input) -> Answer {
    let outline = outline(&input.rectangle);
    let [start, item] = [input.start(), input.item()]
        .map(|end| outline.iter().position(|&point| point == end).expect("it is on the outline"));
    let one_way = start.abs_diff(item);
    one_way.min(outline.len() - one_way)
}

/// The whole-number points of the outer outline, anticlockwise.
pub(crate) fn outline(land: &[[usize; 4]]) -> Vec<Point> {
    // A unit square is named by its lower-left corner.
    let is_land =
        |x, y| land.iter().any(|&[x1, y1, x2, y2]| (x1..x2).contains(&x) && (y1..y2).contains(&y));
    // No courtyard lies beside the leftmost corner.
    let first = land.iter().map(|&[x1, y1, ..]| (x1, y1)).min().expect("there is a rectangle");
    let next = |&(x, y): &Point| {
        let next = if is_land(x, y) && !is_land(x, y - 1) {
            (x + 1, y)
        } else if is_land(x - 1, y) && !is_land(x, y) {
            (x, y + 1)
        } else if is_land(x - 1, y - 1) && !is_land(x - 1, y) {
            (x - 1, y)
        } else {
            (x, y - 1)
        };
        (next != first).then_some(next)
    };
    std::iter::successors(Some(first), next).collect()
}
