//! The first idea: try every walk that does not cross itself, and keep the shortest.
//!
//! Cost: exponential. An open maze of 7 × 7 already has over 500 million such walks.

use harness::{Cell, Heading};

use crate::{Answer, FLOOR, Input, NO_WALK, WALL};

pub fn solve(Input { maps }: &Input) -> Answer {
    shortest_from(Cell::new(0, 0), &mut maps.clone()).unwrap_or(NO_WALK)
}

/// The cells of the walk so far are walled up in `maps`, and opened again on the way back.
fn shortest_from(cell: Cell, maps: &mut [Vec<u8>]) -> Option<i32> {
    let (rows, columns) = (maps.len(), maps[0].len());
    if maps[cell.row][cell.column] == WALL {
        return None;
    }
    if cell == Cell::new(rows - 1, columns - 1) {
        return Some(1);
    }
    maps[cell.row][cell.column] = WALL;
    let neighbours = Heading::ALL.into_iter().filter_map(|way| cell.step(way, rows, columns));
    let rest = neighbours.filter_map(|next| shortest_from(next, maps)).min();
    maps[cell.row][cell.column] = FLOOR;
    Some(1 + rest?)
}
