//! Flood the maze from the start, nearest cells first.
//!
//! Insight: a queue hands cells back in the order in which they were found, so every cell at one
//! distance leaves it before any cell further away. The first walk to reach a cell is therefore a
//! shortest one, and no cell needs a second visit.
//! Cost: each of the n·m cells is queued at most once.

use std::collections::VecDeque;

use harness::{Cell, Heading};

use crate::{Answer, FLOOR, Input, NO_WALK};

/// The number of cells on a shortest walk between the corners.
pub fn solve(Input { maps }: &Input) -> Answer {
    flood(maps)[maps.len() - 1][maps[0].len() - 1].unwrap_or(NO_WALK)
}

/// For each cell that can be reached, the number of cells on a shortest walk to it.
pub(crate) fn flood(maps: &[Vec<u8>]) -> Vec<Vec<Option<i32>>> {
    let (rows, columns) = (maps.len(), maps[0].len());
    let mut lengths = vec![vec![None; columns]; rows];
    lengths[0][0] = Some(1);
    let mut queue = VecDeque::from([(Cell::new(0, 0), 1)]);
    while let Some((cell, length)) = queue.pop_front() {
        for heading in Heading::ALL {
            let Some(next) = cell.step(heading, rows, columns) else { continue };
            let known = &mut lengths[next.row][next.column];
            if maps[next.row][next.column] == FLOOR && known.is_none() {
                // Marked as it joins the queue. Marked only on leaving, a cell would join once for
                // each shortest walk to it, and open ground has exponentially many.
                *known = Some(length + 1);
                queue.push_back((next, length + 1));
            }
        }
    }
    lengths
}
