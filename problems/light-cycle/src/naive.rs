//! The first attempt: draw the gaps between the cells too, and recurse along the beam.
//!
//! The map is (2·rows + 1) × (2·columns + 1), with the letters at odd coordinates, and each call
//! moves half a step. As first tried, the idea had these faults, and only they are repaired:
//!
//! - it took `L` and `R` for compass directions, when they are turns;
//! - it stopped at the starting cell, whichever way the beam was heading;
//! - it marked its path by overwriting the letters, and carried straight on after a turn as well;
//! - it fired beams from the first cell only, and never collected or sorted their lengths.
//!
//! Cost: the time is linear, but a loop of k steps nests 2k calls, and a loop can be a million
//! steps long. The stack gives out first.

use std::hint::black_box;

use harness::{Cell, Heading};

use crate::{Answer, Input};

pub fn solve(Input { grid }: &Input) -> Answer {
    let (height, width) = (2 * grid.len() + 1, 2 * grid[0].len() + 1);
    let mut map = Map {
        letters: vec![vec![None; width]; height],
        lit: vec![vec![[false; 4]; width]; height],
    };
    let mut lengths = Vec::new();
    let cells = || Cell::all(grid.len(), grid[0].len());
    for Cell { row, column } in cells() {
        map.letters[2 * row + 1][2 * column + 1] = Some(grid[row].as_bytes()[column]);
    }
    for Cell { row, column } in cells() {
        for heading in Heading::ALL {
            lengths.push(map.shine(2 * row + 1, 2 * column + 1, heading));
        }
    }
    lengths.retain(|&length| length > 0);
    lengths.sort_unstable();
    lengths
}

struct Map {
    letters: Vec<Vec<Option<u8>>>,
    /// The headings with which light has already arrived at each place.
    lit: Vec<Vec<[bool; 4]>>,
}

impl Map {
    /// The number of letters that light passes from here until its loop closes.
    fn shine(&mut self, row: usize, column: usize, heading: Heading) -> usize {
        if self.lit[row][column][heading as usize] {
            return 0;
        }
        self.lit[row][column][heading as usize] = true;

        let letter = self.letters[row][column];
        let heading = match letter {
            Some(b'L') => heading.turn_left(),
            Some(b'R') => heading.turn_right(),
            _ => heading,
        };
        let (bottom, right) = (self.letters.len() - 1, self.letters[0].len() - 1);
        let (row, column) = match heading {
            Heading::Up => (if row == 0 { bottom } else { row - 1 }, column),
            Heading::Down => (if row == bottom { 0 } else { row + 1 }, column),
            Heading::Left => (row, if column == 0 { right } else { column - 1 }),
            Heading::Right => (row, if column == right { 0 } else { column + 1 }),
        };
        // `black_box` keeps each call's variables alive, as Python does. Without it the optimiser
        // turns this recursion into a loop.
        let (rest, ..) = black_box((self.shine(row, column, heading), row, column, heading));
        usize::from(letter.is_some()) + rest
    }
}
