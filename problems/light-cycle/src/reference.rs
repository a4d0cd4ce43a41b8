//! Follow every beam until it returns to where it started.
//!
//! Insight: a beam is a cell *and* a heading. Each has exactly one beam before it and one after
//! it, so the first beam that a walk meets twice is its own start, and no two loops share a beam.
//! Cost: each of the 4·rows·columns beams is visited once, then the lengths are sorted.

use crate::model::{Beam, Grid, Heading};
use crate::{Answer, Input};

/// The length of every loop, shortest first.
pub fn solve(input: &Input) -> Answer {
    let grid = Grid::new(input);
    // One flag for each heading of each cell: a loop may cross a cell up to four times.
    let mut seen = vec![[false; 4]; grid.rows * grid.columns];
    let mut lengths = Vec::new();
    for cell in grid.cells() {
        for heading in Heading::ALL {
            let length = follow(&grid, Beam { cell, heading }, &mut seen);
            if length > 0 {
                lengths.push(length);
            }
        }
    }
    lengths.sort_unstable();
    lengths
}

/// The length of this beam's loop, or 0 if that loop has been followed already.
fn follow(grid: &Grid, mut beam: Beam, seen: &mut [[bool; 4]]) -> usize {
    let mut length = 0;
    while !seen[grid.index(beam.cell)][beam.heading as usize] {
        seen[grid.index(beam.cell)][beam.heading as usize] = true;
        beam = grid.next(beam);
        length += 1;
    }
    length
}
