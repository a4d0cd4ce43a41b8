//! Every loop, step by step.

use std::mem::replace;

use harness::{listed, text};

use crate::model::{Beam, Cell, Grid, Heading};
use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    lines.push(text!(
        "why-key",
        "Each step: a cell's letter, its (row,column) from 1, the way out."
    ));
    let step = |&Beam { cell: Cell { row, column }, heading }: &Beam| {
        let letter = &input.grid[row][column..=column];
        format!("{letter}({},{}){}", row + 1, column + 1, facing(heading).arrow())
    };
    let mut lengths = Vec::new();
    for (number, beams) in loops(&Grid::new(input)).iter().enumerate() {
        let (name, length) = (name(number), beams.len());
        let steps = listed(beams.iter().map(step), " ");
        lines.push(text!("why-loop", "Loop {name}, length {length}: {steps}", name, length, steps));
        lengths.push(length);
    }
    lengths.sort_unstable();
    let all = listed(&lengths, ", ");
    lines.push(text!("why-lengths", "The length of every loop, shortest first: {all}.", all));
    lengths
}

/// The beams of each loop, in the order in which light follows them.
pub fn loops(grid: &Grid) -> Vec<Vec<Beam>> {
    let mut seen = vec![[false; 4]; grid.rows * grid.columns];
    let mut loops = Vec::new();
    for cell in grid.cells() {
        for heading in Heading::ALL {
            let (mut beam, mut beams) = (Beam { cell, heading }, Vec::new());
            while !replace(&mut seen[grid.index(beam.cell)][beam.heading as usize], true) {
                beams.push(beam);
                beam = grid.next(beam);
            }
            if !beams.is_empty() {
                loops.push(beams);
            }
        }
    }
    loops
}

pub fn name(number: usize) -> char {
    char::from(b'a' + (number % 26) as u8)
}

/// Both kinds of heading are listed clockwise from the top.
pub fn facing(heading: Heading) -> harness::Heading {
    harness::Heading::ALL[heading as usize]
}
