//! Beams of light, and the grid that moves and turns them.

use crate::Input;

/// Light that is leaving a cell.
#[derive(Clone, Copy, PartialEq)]
pub struct Beam {
    pub cell: Cell,
    pub heading: Heading,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
    /// What a step along each heading adds to the row and to the column.
    const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
}

pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    turns: Vec<Turn>,
}

impl Grid {
    pub fn new(Input { grid }: &Input) -> Self {
        let turns = grid.concat().bytes().map(Turn::of).collect();
        Self { rows: grid.len(), columns: grid[0].len(), turns }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| Cell { row, column }))
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    pub fn turn(&self, cell: Cell) -> Turn {
        self.turns[self.index(cell)]
    }

    /// Move, then turn by the letter just entered.
    pub fn next(&self, beam: Beam) -> Beam {
        let cell = self.ahead(beam);
        Beam { cell, heading: self.turn(cell).apply(beam.heading) }
    }

    pub fn ahead(&self, Beam { cell, heading }: Beam) -> Cell {
        let (down, right) = Heading::STEPS[heading as usize];
        Cell {
            row: wrap(cell.row, down, self.rows),
            column: wrap(cell.column, right, self.columns),
        }
    }
}

/// One step along an axis whose ends are joined: Python's `(place + step) % length`.
fn wrap(place: usize, step: isize, length: usize) -> usize {
    match place.wrapping_add_signed(step) {
        next if next < length => next,
        _ if step < 0 => length - 1,
        _ => 0,
    }
}

/// The turn worth remembering: list the headings *clockwise*, as up, right, down, left. A right
/// turn is then the next one in the list, and a left turn the one before, whichever way you face.
///
/// Python can write "the one before" as `(d - 1) % 4`, since its `%` takes the sign of the divisor
/// and `-1 % 4` is 3. Rust's takes the sign of the dividend, so `-1 % 4` is -1; and with a `usize`,
/// `0 - 1` overflows before the `%` is reached. Three right turns make a left, so add 3 instead.
#[derive(Clone, Copy)]
pub enum Turn {
    Straight = 0,
    Right = 1,
    Left = 3,
}

impl Turn {
    fn of(letter: u8) -> Self {
        match letter {
            b'R' => Self::Right,
            b'L' => Self::Left,
            _ => Self::Straight,
        }
    }

    pub fn apply(self, heading: Heading) -> Heading {
        match (heading as u8 + self as u8) % 4 {
            0 => Heading::Up,
            1 => Heading::Right,
            2 => Heading::Down,
            _ => Heading::Left,
        }
    }
}
