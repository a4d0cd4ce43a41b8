//! A position of the game, as the player who is to move sees it.

use crate::Input;

/// Cells are numbered `row * WIDTH + column`. That is wider than any board, so a step off the left
/// or right edge meets a gap and not the next row.
pub const WIDTH: i32 = 6;

/// What a step up, right, down and left adds to a cell's number.
pub const STEPS: [i32; 4] = [-WIDTH, 1, WIDTH, -1];

#[derive(Clone, Copy)]
pub struct Position {
    /// One bit for each cell. Being a number, it is copied, and no move has to be undone.
    tiles: u64,
    pub mover: i32,
    pub waiter: i32,
}

impl Position {
    pub fn new(Input { board, aloc, bloc }: &Input) -> Self {
        let number = |row: usize, column: usize| row as i32 * WIDTH + column as i32;
        let mut tiles = 0;
        for (row, cells) in board.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                tiles |= u64::from(cell) << number(row, column);
            }
        }
        Self { tiles, mover: number(aloc[0], aloc[1]), waiter: number(bloc[0], bloc[1]) }
    }

    pub fn has_tile(self, cell: i32) -> bool {
        cell >= 0 && self.tiles & (1 << cell) != 0
    }

    /// The position after each move. A player whose own tile is gone has lost, and has none.
    pub fn moves(self) -> impl Iterator<Item = Self> {
        STEPS
            .into_iter()
            .filter(move |_| self.has_tile(self.mover))
            .filter_map(move |step| self.after(step))
    }

    /// The players change roles, so that one function can play for both.
    pub fn after(self, step: i32) -> Option<Self> {
        let target = self.mover + step;
        let tiles = self.tiles & !(1 << self.mover);
        self.has_tile(target).then_some(Self { tiles, mover: self.waiter, waiter: target })
    }
}

/// Whoever makes the last move wins, and in a game of odd length that is the first to move.
pub fn is_win(length: usize) -> bool {
    length % 2 == 1
}
