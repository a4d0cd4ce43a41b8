//! Try each bump of the key in the lock's first hole, in each of the four turns.
//!
//! Insight: some bump has to fill that hole, and choosing it fixes the shift. So there is no range
//! of shifts to get wrong, and no padding. A placement opens the lock when the bumps that land
//! inside it are exactly its holes.
//! Cost: at most 4·M² placements, each moving M² bumps, after one pass over the lock.

use harness::Cell;

use crate::{Answer, BUMP, Grid, HOLE, Input};

/// A row and a column. They are signed, since the key may hang over the top or the left.
pub(crate) type Point = (isize, isize);

/// Whether any placement opens the lock.
pub fn solve(Input { key, lock }: &Input) -> Answer {
    let holes = points(lock, HOLE);
    let bumps = points(key, BUMP);
    placements(bumps, holes[0]).any(|placed| opens(&placed, &holes, lock))
}

pub(crate) fn points(grid: &Grid, wanted: u8) -> Vec<Point> {
    let cells = Cell::all(grid.len(), grid.len()).filter(|at| grid[at.row][at.column] == wanted);
    cells.map(|at| (at.row as isize, at.column as isize)).collect()
}

/// Where the bumps lie, for every turn and shift that puts one of them in `hole`.
pub(crate) fn placements(bumps: Vec<Point>, hole: Point) -> impl Iterator<Item = Vec<Point>> {
    let turns = std::iter::successors(Some(bumps), |bumps| Some(quarter_turn(bumps))).take(4);
    turns.flat_map(move |bumps| (0..bumps.len()).map(move |at| slide(&bumps, bumps[at], hole)))
}

/// Clockwise about the origin. The centre does not matter, because a slide always follows.
/// Swapping the row and the column without the minus sign would flip the key over instead.
pub(crate) fn quarter_turn(bumps: &[Point]) -> Vec<Point> {
    bumps.iter().map(|&(row, column)| (column, -row)).collect()
}

pub(crate) fn slide(bumps: &[Point], from: Point, to: Point) -> Vec<Point> {
    let (down, right) = (to.0 - from.0, to.1 - from.1);
    bumps.iter().map(|&(row, column)| (row + down, column + right)).collect()
}

/// No two bumps share a cell, so if none meets a bump, counting them shows that every hole is full.
pub(crate) fn opens(bumps: &[Point], holes: &[Point], lock: &Grid) -> bool {
    let met: Vec<u8> = bumps.iter().filter_map(|&bump| under(lock, bump)).collect();
    !met.contains(&BUMP) && met.len() == holes.len()
}

/// What the lock has at a point, unless that is outside it.
pub(crate) fn under(lock: &Grid, (row, column): Point) -> Option<u8> {
    lock.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
}
