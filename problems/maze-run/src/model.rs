//! The cells of the maze, and the steps between them.

use crate::Answer;

pub const FLOOR: u8 = 1;
/// The answer when the goal cannot be reached.
pub const NO_WALK: Answer = -1;

/// What a step up, right, down or left adds to the row and to the column.
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// A row and a column.
pub type Cell = (usize, usize);

/// The floor cells that are one step away. Each `?` drops a step over one of the four edges.
pub fn floor_beside(maps: &[Vec<u8>], (row, column): Cell) -> impl Iterator<Item = Cell> + '_ {
    STEPS.into_iter().filter_map(move |(down, right)| {
        let row = row.checked_add_signed(down)?;
        let column = column.checked_add_signed(right)?;
        (*maps.get(row)?.get(column)? == FLOOR).then_some((row, column))
    })
}
