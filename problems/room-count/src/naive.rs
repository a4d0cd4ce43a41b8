//! The first idea: draw the lines on a sheet of pixels, and count the blank patches.
//!
//! Cost: the area of the drawing's box. A long diagonal makes that n², and the memory gives out.

use harness::{Cell, Heading};

use crate::{Answer, Input};

/// Pixels a step. With fewer, a quarter of a square would have no blank pixel.
const SCALE: usize = 4;

pub fn solve(Input { arrows }: &Input) -> Answer {
    let mut pixels = vec![(0_isize, 0_isize)];
    for arrow in arrows.iter().flat_map(|arrow| [arrow; SCALE]) {
        let (row, column) = pixels[pixels.len() - 1];
        let down = isize::from(matches!(arrow, 3..=5)) - isize::from(matches!(arrow, 7 | 0 | 1));
        let right = isize::from(matches!(arrow, 1..=3)) - isize::from(matches!(arrow, 5..=7));
        pixels.push((row + down, column + right));
    }
    // A blank margin keeps the outside in one patch.
    let top = pixels.iter().map(|&(row, _)| row).min().unwrap_or(0) - 1;
    let left = pixels.iter().map(|&(_, column)| column).min().unwrap_or(0) - 1;
    let rows = pixels.iter().map(|&(row, _)| row.abs_diff(top)).max().unwrap_or(0) + 2;
    let columns = pixels.iter().map(|&(_, column)| column.abs_diff(left)).max().unwrap_or(0) + 2;
    let mut blank = vec![vec![true; columns]; rows];
    for (row, column) in pixels {
        blank[row.abs_diff(top)][column.abs_diff(left)] = false;
    }

    let mut patches = 0;
    let mut stack = Vec::new();
    for first in Cell::all(rows, columns) {
        if std::mem::take(&mut blank[first.row][first.column]) {
            patches += 1;
            stack.push(first);
        }
        while let Some(cell) = stack.pop() {
            let around = Heading::ALL.into_iter().filter_map(|way| cell.step(way, rows, columns));
            stack.extend(around.filter(|next| std::mem::take(&mut blank[next.row][next.column])));
        }
    }
    patches - 1
}
