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
    let mut seen = vec![[false; 4]; grid.letters.len()];
    let mut lengths = Vec::new();
    for start in grid.beams() {
        let (mut beam, mut length) = (start, 0);
        while !seen[grid.index(beam.cell)][beam.heading as usize] {
            seen[grid.index(beam.cell)][beam.heading as usize] = true;
            beam = grid.next(beam);
            length += 1;
        }
        if length > 0 {
            lengths.push(length);
        }
    }
    lengths.sort_unstable();
    lengths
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
    letters: Vec<u8>,
}

impl Grid {
    pub fn new(Input { grid }: &Input) -> Self {
        Self { rows: grid.len(), columns: grid[0].len(), letters: grid.concat().into_bytes() }
    }

    pub fn beams(&self) -> impl Iterator<Item = Beam> {
        let cells = Cell::all(self.rows, self.columns);
        cells.flat_map(|cell| Heading::ALL.map(|heading| Beam { cell, heading }))
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    pub fn letter(&self, cell: Cell) -> u8 {
        self.letters[self.index(cell)]
    }

    /// Move, then turn by the letter just entered.
    pub fn next(&self, beam: Beam) -> Beam {
        let cell = self.ahead(beam);
        Beam { cell, heading: turn(beam.heading, self.letter(cell)) }
    }

    pub fn ahead(&self, Beam { cell, heading }: Beam) -> Cell {
        let (down, right) = heading.offset();
        Cell::new(wrap(cell.row, down, self.rows), wrap(cell.column, right, self.columns))
    }
}

/// One step along an axis whose ends are joined: Python's `(place + step) % length`.
fn wrap(place: usize, step: isize, length: usize) -> usize {
    match place.checked_add_signed(step) {
        None => length - 1,
        Some(next) if next == length => 0,
        Some(next) => next,
    }
}

/// The turn worth remembering: list the headings *clockwise*, as up, right, down, left. A right
/// turn is then the next one in the list, and a left turn the one before, whichever way you face.
///
/// Python can write "the one before" as `(d - 1) % 4`, since its `%` takes the sign of the divisor
/// and `-1 % 4` is 3. Rust's takes the sign of the dividend, so `-1 % 4` is -1; and with a `usize`,
/// `0 - 1` overflows before the `%` is reached. Three right turns make a left, so add 3 instead.
pub(crate) fn turn(heading: Heading, letter: u8) -> Heading {
    let right_turns = match letter {
        b'R' => 1,
        b'L' => 3,
        _ => 0,
    };
    Heading::ALL[(heading as usize + right_turns) % 4]
}
