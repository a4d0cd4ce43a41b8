//! Random boards that can be crossed, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::limits::can_finish;
use crate::{BlockMove, FLOOR, Input, WALL};

pub const SHAPES: &[Shape<BlockMove>] = &[
    Shape::new("open-floor", |_, side| draw(side, |_, _| false)),
    Shape::new("scattered", |rng, side| scatter(rng, side, 0.12)),
    // Lanes two cells wide, joined at alternate ends: the longest route.
    Shape::new("switchbacks", |_, side| {
        draw(side, |row, column| {
            let gap = if row % 6 == 2 { side - 2..side } else { 0..2 };
            row % 3 == 2 && row + 2 < side && !gap.contains(&column)
        })
    }),
    // Every room offers many routes of equal length, and every wall one door.
    Shape::new("rooms", |_, side| {
        let is_wall =
            |along: usize, across: usize| across % 10 == 9 && across + 3 < side && along % 10 != 4;
        draw(side, |row, column| is_wall(row, column) || is_wall(column, row))
    }),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let walls = *rng.pick(&[0.1, 0.2, 0.3, 0.4]);
    scatter(rng, size, walls)
}

/// Thins the walls a little after each failure, so that even a large board is soon passable.
fn scatter(rng: &mut Rng, side: usize, mut walls: f64) -> Input {
    loop {
        let input = draw(side, |row, column| (row, column) > (0, 1) && rng.chance(walls));
        if can_finish(&input.board) {
            return input;
        }
        walls *= 0.99;
    }
}

fn draw(side: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> Input {
    let side = side.max(5);
    let mut cell = |row, column| if is_wall(row, column) { WALL } else { FLOOR };
    Input {
        board: (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect(),
    }
}
