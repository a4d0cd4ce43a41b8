//! The snake, which moves one end at a time.

use std::collections::{HashSet, VecDeque};

pub const LEFT: char = 'L';

/// A row and a column, counted from 1 as in the input. So the walls are at 0 and N + 1.
pub type Cell = [usize; 2];

pub struct Snake {
    pub heading: Heading,
    /// From the head to the tail.
    pub body: VecDeque<Cell>,
    /// The same cells, so that a crash is found without searching the queue.
    covered: HashSet<Cell>,
}

impl Snake {
    pub fn new() -> Self {
        let start = [1, 1];
        Self { heading: Heading::Right, body: [start].into(), covered: [start].into() }
    }

    pub fn ahead(&self) -> Cell {
        self.heading.step(self.body[0])
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.covered.contains(&cell)
    }

    pub fn push_head(&mut self, head: Cell) {
        self.body.push_front(head);
        self.covered.insert(head);
    }

    pub fn pop_tail(&mut self) {
        let tail = self.body.pop_back().expect("a snake is never empty");
        self.covered.remove(&tail);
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
