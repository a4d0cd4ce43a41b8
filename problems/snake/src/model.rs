//! The snake, and the way that it is heading.

use std::collections::VecDeque;

pub const LEFT: char = 'L';

/// A row and a column, counted from 1 as in the input. So the walls are at 0 and N + 1.
pub type Cell = [usize; 2];

pub struct Snake {
    pub heading: Heading,
    /// From the head to the tail.
    pub body: VecDeque<Cell>,
}

impl Snake {
    pub fn new() -> Self {
        Self { heading: Heading::Right, body: VecDeque::from([[1, 1]]) }
    }

    pub fn ahead(&self) -> Cell {
        self.heading.step(self.body[0])
    }

    /// With at most 100 apples the body stays short, so searching it is quick enough.
    pub fn covers(&self, cell: Cell) -> bool {
        self.body.contains(&cell)
    }
}

#[derive(Clone, Copy)]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    pub fn step(self, [row, column]: Cell) -> Cell {
        match self {
            Self::Up => [row - 1, column],
            Self::Right => [row, column + 1],
            Self::Down => [row + 1, column],
            Self::Left => [row, column - 1],
        }
    }

    /// A quarter turn to the snake's own left or right.
    pub fn turn(self, letter: char) -> Self {
        let (left, right) = match self {
            Self::Up => (Self::Left, Self::Right),
            Self::Right => (Self::Up, Self::Down),
            Self::Down => (Self::Right, Self::Left),
            Self::Left => (Self::Down, Self::Up),
        };
        if letter == LEFT { left } else { right }
    }
}
