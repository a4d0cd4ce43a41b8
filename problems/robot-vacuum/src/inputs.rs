//! Random rooms, the large ones that recipes name, and smaller ones for the shrinker.

use harness::{Cell, Rng, Shape};

use crate::{FLOOR, Input, RobotVacuum, WALL};

pub const SHAPES: &[Shape<RobotVacuum>] = &[
    // No wall ends the run early, so a recursion goes thousands of calls deep.
    Shape::new("open-room", |rng, side| square(rng, side, |_, _| false)),
    // Dead ends that it has to back out of.
    Shape::new("aisles", |rng, side| {
        square(rng, side, |_, Cell { row, column }| column > 1 && row % 2 == 0)
    }),
    Shape::new("columns", |rng, side| {
        square(rng, side, |_, Cell { row, column }| row % 7 == 3 && column % 7 == 3)
    }),
    Shape::new("scattered", |rng, side| square(rng, side, |rng, _| rng.chance(0.02))),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let [rows, columns] = [(); 2].map(|()| rng.between(size.div_ceil(2)..=size).min(48) + 2);
    let start = Cell::new(rng.between(1..=rows - 2), rng.between(1..=columns - 2));
    let walls = *rng.pick(&[0.0, 0.05, 0.15, 0.3]);
    furnish(rng, (rows, columns), start, |rng, _| rng.chance(walls))
}

/// The room without one row above the robot or one column to its left, which moves the robot too.
pub fn simpler(input: &Input) -> Vec<Input> {
    let without_row = (0..input.start.row).map(|row| {
        let mut smaller = input.clone();
        smaller.room.remove(row);
        smaller.start.row -= 1;
        smaller
    });
    let without_column = (0..input.start.column).map(|column| {
        let mut smaller = input.clone();
        for row in &mut smaller.room {
            row.remove(column);
        }
        smaller.start.column -= 1;
        smaller
    });
    without_row.chain(without_column).collect()
}

fn square(rng: &mut Rng, side: usize, is_wall: impl Fn(&mut Rng, Cell) -> bool) -> Input {
    furnish(rng, (side.max(3), side.max(3)), Cell::new(1, 1), is_wall)
}

fn furnish(
    rng: &mut Rng,
    (rows, columns): (usize, usize),
    start: Cell,
    is_wall: impl Fn(&mut Rng, Cell) -> bool,
) -> Input {
    let mut room = vec![vec![WALL; columns]; rows];
    for inner in Cell::all(rows - 2, columns - 2) {
        let cell = Cell::new(inner.row + 1, inner.column + 1);
        if cell == start || !is_wall(rng, cell) {
            room[cell.row][cell.column] = FLOOR;
        }
    }
    Input { start, heading: rng.between(0..=3), room }
}
