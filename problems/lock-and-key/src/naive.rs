//! The first attempt: set the lock in the middle of a large board, and press the key down at every
//! place on it.
//!
//! Cost: 4·(N + M)² placements, each on a fresh copy of a board of (N + 2M)² cells. With sides of
//! at most 20, that is fast enough.

use harness::Cell;

use crate::{Answer, Grid, Input};

pub fn solve(Input { key, lock }: &Input) -> Answer {
    let (margin, side) = (key.len(), lock.len());
    let mut board = vec![vec![0; side + 2 * margin]; side + 2 * margin];
    press(&mut board, lock, Cell::new(margin, margin));

    let mut key = key.clone();
    for _ in 0..4 {
        for corner in Cell::all(margin + side, margin + side) {
            let mut pressed = board.clone();
            press(&mut pressed, &key, corner);
            // An empty hole sums to 0, and two bumps that meet sum to 2.
            if Cell::all(side, side).all(|at| pressed[margin + at.row][margin + at.column] == 1) {
                return true;
            }
        }
        key = rotate(&key);
    }
    false
}

fn press(board: &mut Grid, shape: &Grid, corner: Cell) {
    for Cell { row, column } in Cell::all(shape.len(), shape.len()) {
        board[corner.row + row][corner.column + column] += shape[row][column];
    }
}

/// Each column, read from the bottom up, becomes a row.
fn rotate(key: &Grid) -> Grid {
    (0..key.len()).map(|column| key.iter().rev().map(|row| row[column]).collect()).collect()
}
