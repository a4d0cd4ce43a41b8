//! Flood the maze from the start, nearest cells first.
//!
//! Insight: a queue hands cells back in the order in which they were found, so every cell at one
//! distance leaves it before any cell further away. The first walk to reach a cell is therefore a
//! shortest one, and no cell needs a second visit.
//! Cost: each of the n·m cells is queued at most once.

use std::collections::VecDeque;

use crate::model::{NO_WALK, floor_beside};
use crate::{Answer, Input};

/// The number of cells on a shortest walk between the corners.
pub fn solve(Input { maps }: &Input) -> Answer {
    let (rows, columns) = (maps.len(), maps[0].len());
    let goal = (rows - 1, columns - 1);
    let mut seen = vec![vec![false; columns]; rows];
    seen[0][0] = true;
    // A length counts cells and not steps, so the start is already 1.
    let mut queue = VecDeque::from([((0, 0), 1)]);
    while let Some((cell, length)) = queue.pop_front() {
        if cell == goal {
            return length;
        }
        for (row, column) in floor_beside(maps, cell) {
            if !seen[row][column] {
                // Marked as it joins the queue. Marked only on leaving, a cell would join once for
                // each shortest walk to it, and open ground has exponentially many.
                seen[row][column] = true;
                queue.push_back(((row, column), length + 1));
            }
        }
    }
    NO_WALK
}
