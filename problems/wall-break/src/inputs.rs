//! Random mazes, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{FLOOR, Input, WALL, WallBreak};

pub const SHAPES: &[Shape<WallBreak>] = &[
    // Many walls to try, and nearly every cell is reached both before and after a break.
    Shape::new("scattered", |rng, side| build(side, side, |_, _| rng.chance(0.15))),
    // Walls two cells thick, but for one spot: the walk stays very long.
    Shape::new("thick-switchbacks", |_, side| {
        build(side, side, |row, column| {
            let gap = if row % 6 < 3 { side - 1 } else { 0 };
            let is_thin_spot = row == 1 && column == side / 2;
            row % 3 != 0 && column != gap && !is_thin_spot
        })
    }),
    Shape::new("open-floor", |_, side| build(side, side, |_, _| false)),
    // The most states: a wall to break at once, and two layers that keep the goal out of reach.
    Shape::new("sealed-goal", |_, side| {
        build(side, side, |row, column| {
            let to_goal = 2 * (side - 1) - row - column;
            (row, column) == (0, 1) || to_goal <= 2
        })
    }),
];

/// Any proportions, and walls dense enough that it often matters which one is broken.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let (rows, columns) = (rng.between(1..=size), rng.between(1..=size));
    let walls = *rng.pick(&[0.2, 0.35, 0.45, 0.55]);
    build(rows, columns, |_, _| rng.chance(walls))
}

fn build(rows: usize, columns: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> Input {
    let ends = [(0, 0), (rows - 1, columns - 1)];
    let mut digit = |row, column| {
        let is_wall = !ends.contains(&(row, column)) && is_wall(row, column);
        char::from(if is_wall { WALL } else { FLOOR })
    };
    let grid = (0..rows).map(|row| (0..columns).map(|column| digit(row, column)).collect());
    Input { grid: grid.collect() }
}
