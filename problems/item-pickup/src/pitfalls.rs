//! Mistakes that people really make.

use std::collections::HashSet;

use harness::Pitfall;

use crate::{Answer, Input, ItemPickup, Point, reference};

pub const ALL: &[Pitfall<ItemPickup>] = &[
    Pitfall::new(
        "jumps-the-gap",
        "You step between any two points of the outline that are one unit apart. Does the outline \
         always run between them? Draw a rectangle that is 1 wide.",
        |input| solve(input, Mistake::JumpsTheGap),
    ),
    Pitfall::new(
        "buried-side-redrawn",
        "You walk along a side that is buried in an earlier rectangle. What happens to that \
         rectangle's interior when you draw the next one over it?",
        |input| solve(input, Mistake::BuriedSideRedrawn),
    ),
    Pitfall::new(
        "interior-not-cleared",
        "You walk along the sides of all the rectangles. Is a side part of the outline where it \
         runs through another rectangle?",
        |input| solve(input, Mistake::InteriorNotCleared),
    ),
    Pitfall::new(
        "not-halved",
        "Your answer is twice the right one. In which units do you count your steps?",
        |input| 2 * reference::solve(input),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    JumpsTheGap,
    BuriedSideRedrawn,
    InteriorNotCleared,
}

fn solve(input: &Input, mistake: Mistake) -> Answer {
    let scale = if mistake == Mistake::JumpsTheGap { 1 } else { 2 };
    let mut road = road(input, scale, mistake);
    let [start, item] = [input.start(), input.item()].map(|(x, y)| (scale * x, scale * y));
    let mut layer = vec![start];
    let mut steps = 0;
    while !layer.contains(&item) {
        let around = |&(x, y): &Point| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
        layer = layer.iter().flat_map(around).filter(|point| road.remove(point)).collect();
        steps += 1;
    }
    steps / scale
}

/// The points taken for the outline. Every mistake keeps at least the true ones.
fn road(input: &Input, scale: usize, mistake: Mistake) -> HashSet<Point> {
    let land: Vec<_> = input.rectangle.iter().map(|corners| corners.map(|n| n * scale)).collect();
    let mut road = HashSet::new();
    for (index, &[x1, y1, x2, y2]) in land.iter().enumerate() {
        let erasers = match mistake {
            Mistake::JumpsTheGap => &land[..],
            Mistake::BuriedSideRedrawn => &land[index..],
            Mistake::InteriorNotCleared => &[],
        };
        let across = (x1..=x2).flat_map(|x| [(x, y1), (x, y2)]);
        let upright = (y1..=y2).flat_map(|y| [(x1, y), (x2, y)]);
        road.extend(across.chain(upright).filter(|&(x, y)| {
            !erasers.iter().any(|&[x1, y1, x2, y2]| x1 < x && x < x2 && y1 < y && y < y2)
        }));
    }
    road
}
