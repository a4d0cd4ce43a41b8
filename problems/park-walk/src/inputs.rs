//! Random parks, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, ParkWalk};

pub const SHAPES: &[Shape<ParkWalk>] = &[
    // The most steps: nothing but an edge cuts a route short.
    Shape::new("long-strides", |rng, side| square(rng, side, "O", "9")),
    Shape::new("open-lawn", |rng, side| square(rng, side, "O", "123456789")),
    Shape::new("scattered", |rng, side| square(rng, side, "OOOOOOOOOX", "123456789")),
    // Many obstacles to search through, with room left for short routes.
    Shape::new("thicket", |rng, side| square(rng, side, "OOX", "1123")),
];

/// Any proportions, and distances that mostly fit, since a dog that never moves shows nothing.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let [rows, columns] = [(); 2].map(|()| rng.between(3..=(size + 2).min(50)));
    let ground = rng.pick(&["O", "OOOOOOOX", "OOOX"]);
    let distances = &"1123456789"[..rng.between(3..=rows.max(columns).clamp(4, 10))];
    Input { park: park(rng, rows, columns, ground), routes: routes(rng, size, distances) }
}

fn square(rng: &mut Rng, size: usize, ground: &str, distances: &str) -> Input {
    let side = size.clamp(3, 50);
    Input { park: park(rng, side, side, ground), routes: routes(rng, size, distances) }
}

fn park(rng: &mut Rng, rows: usize, columns: usize, ground: &str) -> Vec<String> {
    let mut park = rng.list(rows, |rng| rng.word(columns, ground));
    let (row, column) = (rng.between(0..=rows - 1), rng.between(0..=columns - 1));
    park[row].replace_range(column..=column, "S");
    park
}

fn routes(rng: &mut Rng, count: usize, distances: &str) -> Vec<String> {
    rng.list(count.min(50), |rng| format!("{} {}", rng.word(1, "NSWE"), rng.word(1, distances)))
}
