//! The robot's poses, and the moves that the board allows between them.

use crate::Input;

pub const FLOOR: u8 = 0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Orientation {
    Lying,
    Standing,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pose {
    /// The upper or left end.
    pub cell: Cell,
    pub orientation: Orientation,
}

impl Pose {
    pub const START: Self = Self::lying(1, 1);

    pub const fn lying(row: usize, column: usize) -> Self {
        Self { cell: Cell { row, column }, orientation: Orientation::Lying }
    }

    pub const fn standing(row: usize, column: usize) -> Self {
        Self { cell: Cell { row, column }, orientation: Orientation::Standing }
    }

    /// The lower or right end, which is the only one that can be on the goal.
    pub fn far_end(self) -> Cell {
        let Cell { row, column } = self.cell;
        match self.orientation {
            Orientation::Lying => Cell { row, column: column + 1 },
            Orientation::Standing => Cell { row: row + 1, column },
        }
    }
}

/// The board inside a ring of wall, so that no move needs a bounds check of its own. Its cells
/// therefore count from 1, as the statement's do.
pub struct Board {
    floor: Vec<[bool; Self::SPAN]>,
    pub goal: Cell,
}

impl Board {
    /// The largest side, and the wall at each end.
    pub const SPAN: usize = 100 + 2;

    pub fn new(Input { board }: &Input) -> Self {
        let mut floor = vec![[false; Self::SPAN]; Self::SPAN];
        for (row, entries) in floor[1..].iter_mut().zip(board) {
            for (is_floor, &entry) in row[1..].iter_mut().zip(entries) {
                *is_floor = entry == FLOOR;
            }
        }
        Self { floor, goal: Cell { row: board.len(), column: board.len() } }
    }

    /// Calls `reach` with each pose that is at most one second away. Returning them in a `Vec`
    /// would work too, at the price of an allocation for every pose.
    pub fn moves(&self, pose: Pose, mut reach: impl FnMut(Pose)) {
        let Cell { row, column } = pose.cell;
        // The two slides along the robot, and the top-left cells of the two squares that hold it.
        let (lengthwise, squares) = match pose.orientation {
            Orientation::Lying => (
                [Pose::lying(row, column - 1), Pose::lying(row, column + 1)],
                [(row - 1, column), (row, column)],
            ),
            Orientation::Standing => (
                [Pose::standing(row - 1, column), Pose::standing(row + 1, column)],
                [(row, column - 1), (row, column)],
            ),
        };
        for next in lengthwise {
            if self.fits(next) {
                reach(next);
            }
        }
        for (top, left) in squares {
            let (upper, lower) = (Pose::lying(top, left), Pose::lying(top + 1, left));
            if self.fits(upper) && self.fits(lower) {
                reach(upper);
                reach(lower);
                reach(Pose::standing(top, left));
                reach(Pose::standing(top, left + 1));
            }
        }
    }

    pub fn fits(&self, pose: Pose) -> bool {
        [pose.cell, pose.far_end()].iter().all(|end| self.floor[end.row][end.column])
    }
}
