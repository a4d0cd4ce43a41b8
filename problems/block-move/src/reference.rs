//! Breadth-first search over the robot's poses.
//!
//! Insight: a pose is the robot's top-left cell and whether it lies or stands. A pivot needs a free
//! 2 × 2 square on one side of the robot, and so does a sideways slide; so inside any free square
//! that holds the robot, each of the square's four poses is at most one second away.
//! Cost: 2·N² poses, each queued at most once.

use std::collections::VecDeque;

use harness::Cell;

use crate::{Answer, FLOOR, Input};

/// The fewest seconds until an end of the robot is on the bottom-right cell.
pub fn solve(input: &Input) -> Answer {
    let board = Board::new(input);
    let mut seen = vec![[[false; 2]; Board::SPAN]; Board::SPAN];
    let mut queue = VecDeque::from([(Pose::START, 0)]);
    while let Some((pose, seconds)) = queue.pop_front() {
        if pose.far_end() == board.goal {
            return seconds;
        }
        board.moves(pose, |next| {
            // Marked when queued, not when taken out, or a pose is queued once for each way to it.
            let seen = &mut seen[next.cell.row][next.cell.column][next.orientation as usize];
            if !*seen {
                *seen = true;
                queue.push_back((next, seconds + 1));
            }
        });
    }
    unreachable!("the limits promise a way to the goal")
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Orientation {
    Lying,
    Standing,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Pose {
    /// The upper or left end.
    pub cell: Cell,
    pub orientation: Orientation,
}

impl Pose {
    pub const START: Self = Self::lying(1, 1);

    pub const fn lying(row: usize, column: usize) -> Self {
        Self { cell: Cell::new(row, column), orientation: Orientation::Lying }
    }

    pub const fn standing(row: usize, column: usize) -> Self {
        Self { cell: Cell::new(row, column), orientation: Orientation::Standing }
    }

    /// The lower or right end, which is the only one that can be on the goal.
    pub fn far_end(self) -> Cell {
        let Cell { row, column } = self.cell;
        match self.orientation {
            Orientation::Lying => Cell::new(row, column + 1),
            Orientation::Standing => Cell::new(row + 1, column),
        }
    }
}

/// The board inside a ring of wall, so that no move needs a bounds check of its own. Its cells
/// therefore count from 1, as the statement's do.
pub(crate) struct Board {
    floor: Vec<[bool; Self::SPAN]>,
    pub goal: Cell,
}

impl Board {
    /// The largest side, and the wall at each end.
    const SPAN: usize = 100 + 2;

    pub fn new(Input { board }: &Input) -> Self {
        let mut floor = vec![[false; Self::SPAN]; Self::SPAN];
        for Cell { row, column } in Cell::all(board.len(), board.len()) {
            floor[row + 1][column + 1] = board[row][column] == FLOOR;
        }
        Self { floor, goal: Cell::new(board.len(), board.len()) }
    }

    /// Calls `reach` with each pose that is at most one second away.
    pub fn moves(&self, pose: Pose, mut reach: impl FnMut(Pose)) {
        let Cell { row, column } = pose.cell;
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
        lengthwise.into_iter().filter(|&next| self.fits(next)).for_each(&mut reach);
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
