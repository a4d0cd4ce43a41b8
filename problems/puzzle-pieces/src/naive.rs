//! The first idea: slide each piece over each hole, then turn the whole table and try again.
//!
//! Cost: 4 × holes × pieces comparisons of a few cells. This is enough to pass.

use harness::{Cell, Heading};

use crate::{Answer, Input};

pub fn solve(Input { game_board, table }: &Input) -> Answer {
    let mut holes = patches(game_board, 0);
    let mut pieces = patches(table, 1);
    let mut filled = 0;
    for _ in 0..4 {
        holes.retain(|hole| {
            let Some(index) = pieces.iter().position(|piece| slides_onto(piece, hole)) else {
                return true;
            };
            filled += pieces.swap_remove(index).len();
            false
        });
        for cell in pieces.iter_mut().flatten() {
            *cell = Cell::new(cell.column, table.len() - 1 - cell.row);
        }
    }
    filled
}

/// Tries the piece's first cell on every cell of the hole.
fn slides_onto(piece: &[Cell], hole: &[Cell]) -> bool {
    let lands = |cell: &Cell, anchor: &Cell| {
        hole.iter().any(|spot| {
            spot.row + piece[0].row == cell.row + anchor.row
                && spot.column + piece[0].column == cell.column + anchor.column
        })
    };
    piece.len() == hole.len()
        && hole.iter().any(|anchor| piece.iter().all(|cell| lands(cell, anchor)))
}

fn patches(grid: &[Vec<u8>], value: u8) -> Vec<Vec<Cell>> {
    let mut grid = grid.to_vec();
    let cells = Cell::all(grid.len(), grid.len());
    cells.map(|cell| lift(&mut grid, cell, value)).filter(|patch| !patch.is_empty()).collect()
}

/// Erases the patch at this cell, and returns its cells.
fn lift(grid: &mut [Vec<u8>], cell: Cell, value: u8) -> Vec<Cell> {
    if grid[cell.row][cell.column] != value {
        return Vec::new();
    }
    grid[cell.row][cell.column] = 1 - value;
    let side = grid.len();
    let around = Heading::ALL.into_iter().filter_map(|way| cell.step(way, side, side));
    around.flat_map(|next| lift(grid, next, value)).chain([cell]).collect()
}
