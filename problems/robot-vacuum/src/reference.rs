//! Run the robot in a loop, one move at a time.
//!
//! Insight: there are three kinds of cell, since clean floor stops a step forward but not a step
//! back. And the turns on the spot fold into one question: of left, behind, right and ahead, in that
//! order, which is the first to be dirty?
//! Cost: each cell is cleaned once, and between two of them the robot backs along one straight
//! line at most, so there are fewer than rows·columns·max(rows, columns) moves.

use harness::{Cell, Heading};

use crate::{Answer, Input, WALL};

/// The number of cells that are clean when the robot halts.
pub fn solve(input: &Input) -> Answer {
    let mut robot = Robot::new(input);
    while let Some(next) = robot.choose() {
        robot.make(next);
    }
    robot.cleaned
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ground {
    Wall,
    Dirty,
    Clean,
}

#[derive(Clone, Copy)]
pub(crate) enum Move {
    /// Turn to this heading, and step forward.
    Advance(Heading),
    BackUp,
}

pub(crate) struct Robot {
    pub cell: Cell,
    pub heading: Heading,
    pub cleaned: usize,
    room: Vec<Vec<Ground>>,
}

impl Robot {
    pub fn new(Input { start, heading, room }: &Input) -> Self {
        let ground = |&cell: &u8| if cell == WALL { Ground::Wall } else { Ground::Dirty };
        let room = room.iter().map(|row| row.iter().map(ground).collect()).collect();
        let mut robot = Self { cell: *start, heading: Heading::ALL[*heading], cleaned: 0, room };
        robot.clean();
        robot
    }

    /// `None` when the robot halts.
    pub fn choose(&self) -> Option<Move> {
        let mut heading = self.heading;
        for _ in 0..4 {
            // The turn comes before the look, so straight ahead is tried last.
            heading = heading.turn_left();
            if self.sees(heading) == Ground::Dirty {
                return Some(Move::Advance(heading));
            }
        }
        (self.sees(self.heading.reverse()) != Ground::Wall).then_some(Move::BackUp)
    }

    pub fn make(&mut self, next: Move) {
        match next {
            Move::Advance(heading) => {
                (self.cell, self.heading) = (self.beside(heading), heading);
                self.clean();
            }
            Move::BackUp => self.cell = self.beside(self.heading.reverse()),
        }
    }

    fn clean(&mut self) {
        self.room[self.cell.row][self.cell.column] = Ground::Clean;
        self.cleaned += 1;
    }

    pub fn sees(&self, way: Heading) -> Ground {
        let Cell { row, column } = self.beside(way);
        self.room[row][column]
    }

    fn beside(&self, way: Heading) -> Cell {
        self.cell.step(way, self.room.len(), self.room[0].len()).expect("walls enclose the room")
    }
}
