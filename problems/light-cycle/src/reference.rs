//! Follow every beam until it returns to where it started.
//!
//! Insight: a beam is a cell *and* a heading. Each has exactly one beam before it and one after
//! it, so the first beam that a walk meets twice is its own start, and no two loops share a beam.
//! Cost: each of the 4·rows·columns beams is visited once, then the lengths are sorted.

use harness::{Cell, Heading};

use crate::{Answer, Input};

/// The length of every loop, shortest first.
pub fn solve(input: &Input) -> Answer {
    let grid = Grid::new(input);
    let mut seen = vec![[false; 4]; grid.turns.len()];
    let mut lengths = Vec::new();
    for cell in Cell::all(grid.rows, grid.columns) {
        for heading in Heading::ALL {
            let length = follow(&grid, Beam { cell, heading }, &mut seen);
            if length > 0 {
                lengths.push(length);
            }
        }
    }
    lengths.sort_unstable();
    lengths
}

/// The length of this beam's loop, or 0 if that loop has been followed already.
fn follow(grid: &Grid, mut beam: Beam, seen: &mut [[bool; 4]]) -> usize {
    let mut length = 0;
    while !seen[grid.index(beam.cell)][beam.heading as usize] {
        seen[grid.index(beam.cell)][beam.heading as usize] = true;
        beam = grid.next(beam);
        length += 1;
    }
    length
}

/// Light that is leaving a cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Beam {
    pub cell: Cell,
    pub heading: Heading,
}

pub(crate) struct Grid {
    pub rows: usize,
    pub columns: usize,
    turns: Vec<Turn>,
}

impl Grid {
    pub fn new(Input { grid }: &Input) -> Self {
        let turns = grid.concat().bytes().map(Turn::of).collect();
        Self { rows: grid.len(), columns: grid[0].len(), turns }
    }

    pub fn beams(&self) -> impl Iterator<Item = Beam> {
        let from = |cell| Heading::ALL.into_iter().map(move |heading| Beam { cell, heading });
        Cell::all(self.rows, self.columns).flat_map(from)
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
        // Up, right, down and left, as in `Turn`.
        const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        let (down, right) = STEPS[heading as usize];
        Cell::new(wrap(cell.row, down, self.rows), wrap(cell.column, right, self.columns))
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
pub(crate) enum Turn {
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
