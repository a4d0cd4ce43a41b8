//! The first idea: blank out the squares on a copy of the grid, and drop blocks one row at a time.
//!
//! Cost: at most m·n/4 + 1 rounds of up to m passes over the grid, which is enough to pass.

use crate::{Answer, Input};

type Grid = Vec<Vec<Option<char>>>;

pub fn solve(Input { m, n, board }: &Input) -> Answer {
    let mut grid: Grid = board.iter().map(|row| row.chars().map(Some).collect()).collect();
    loop {
        let before = grid.clone();
        for row in 1..*m {
            for column in 1..*n {
                let square =
                    [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)];
                if square.iter().all(|&(y, x)| before[y][x] == before[row][column]) {
                    square.iter().for_each(|&(y, x)| grid[y][x] = None);
                }
            }
        }
        if grid == before {
            return grid.iter().flatten().filter(|cell| cell.is_none()).count();
        }
        while drop_one_row(&mut grid) {}
    }
}

/// Whether any block moved.
fn drop_one_row(grid: &mut Grid) -> bool {
    let mut has_moved = false;
    for row in (1..grid.len()).rev() {
        let (above, below) = grid.split_at_mut(row);
        for (upper, lower) in above[row - 1].iter_mut().zip(&mut below[0]) {
            if upper.is_some() && lower.is_none() {
                *lower = upper.take();
                has_moved = true;
            }
        }
    }
    has_moved
}
