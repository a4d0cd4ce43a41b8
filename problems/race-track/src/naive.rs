//! The first idea: lay every track that does not cross itself, and keep the cheapest.
//!
//! Cost: exponential. An empty board of 7 × 7 already has over 500 million such tracks.

use harness::{Cell, Heading};

use crate::{Answer, CORNER_PRICE, FREE, Input, STEP_PRICE, WALL};

pub fn solve(Input { board }: &Input) -> Answer {
    cheapest_from(Cell::new(0, 0), None, &mut board.clone()).expect("the limits promise a track")
}

/// The track so far is walled up in `board`, and freed again on the way back.
fn cheapest_from(cell: Cell, last_step: Option<Heading>, board: &mut [Vec<u8>]) -> Option<i32> {
    let side = board.len();
    if board[cell.row][cell.column] == WALL {
        return None;
    }
    if cell == Cell::new(side - 1, side - 1) {
        return Some(0);
    }
    board[cell.row][cell.column] = WALL;
    let totals = Heading::ALL.into_iter().filter_map(|step| {
        let rest = cheapest_from(cell.step(step, side, side)?, Some(step), board)?;
        let corners = i32::from(last_step.is_some_and(|last| last != step));
        Some(STEP_PRICE + corners * CORNER_PRICE + rest)
    });
    let cheapest = totals.min();
    board[cell.row][cell.column] = FREE;
    cheapest
}
