//! The robot, its room, and the two ways in which it can move.

use crate::Input;

pub const WALL: u8 = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Wall,
    Dirty,
    Clean,
}

pub struct Robot {
    pub row: usize,
    pub column: usize,
    pub heading: Heading,
    pub cleaned: usize,
    room: Vec<Vec<Ground>>,
}

impl Robot {
    /// The robot once it has cleaned the cell that it starts on.
    pub fn new(Input { start, heading, room }: &Input) -> Self {
        let ground = |&cell: &u8| if cell == WALL { Ground::Wall } else { Ground::Dirty };
        let mut robot = Self {
            row: start.row,
            column: start.column,
            heading: Heading::CLOCKWISE[*heading],
            cleaned: 0,
            room: room.iter().map(|row| row.iter().map(ground).collect()).collect(),
        };
        robot.clean();
        robot
    }

    pub fn sees(&self, way: Heading) -> Ground {
        let (row, column) = self.beside(way);
        self.room[row][column]
    }

    /// Turns to face a dirty cell, moves into it and cleans it.
    pub fn advance(&mut self, heading: Heading) {
        self.heading = heading;
        (self.row, self.column) = self.beside(heading);
        self.clean();
    }

    /// The heading stays, and the floor behind is already clean.
    pub fn back_up(&mut self) {
        (self.row, self.column) = self.beside(self.heading.reverse());
    }

    fn clean(&mut self) {
        self.room[self.row][self.column] = Ground::Clean;
        self.cleaned += 1;
    }

    /// Walls enclose the room, so this is never off the grid.
    fn beside(&self, way: Heading) -> (usize, usize) {
        match way {
            Heading::North => (self.row - 1, self.column),
            Heading::East => (self.row, self.column + 1),
            Heading::South => (self.row + 1, self.column),
            Heading::West => (self.row, self.column - 1),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    /// The order in which the input numbers them.
    const CLOCKWISE: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn turn_left(self) -> Self {
        match self {
            Self::North => Self::West,
            Self::West => Self::South,
            Self::South => Self::East,
            Self::East => Self::North,
        }
    }

    pub fn reverse(self) -> Self {
        self.turn_left().turn_left()
    }
}
