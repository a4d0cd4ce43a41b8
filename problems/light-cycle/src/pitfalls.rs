//! Mistakes that people really make.

use harness::Pitfall;

use crate::model::{Beam, Cell, Grid, Heading, Turn};
use crate::{Answer, Input, LightCycle, reference};

pub const ALL: &[Pitfall<LightCycle>] = &[
    Pitfall::with_variants(
        "unsorted",
        "The loops are right, but they come in the order in which you found them. Read the last \
         lines of the statement again.",
        Habits::COUNT,
        |input, variant| solve(input, Mistake::Unsorted, variant),
    ),
    Pitfall::with_variants(
        "first-cell-only",
        "You find only the loops that touch the top-left cell. Does every loop have to?",
        2,
        |input, variant| solve(input, Mistake::FirstCellOnly { repeats: variant == 1 }, 0),
    ),
    Pitfall::with_variants(
        "absolute-letters",
        "You read L and R as the left and right of the screen. Where does a beam that is heading \
         down go when it turns to its own left?",
        Habits::COUNT,
        |input, variant| solve(input, Mistake::AbsoluteLetters, variant),
    ),
    Pitfall::with_variants(
        "stops-at-start-cell",
        "You end a loop as soon as it is back in its first cell. A beam can cross that cell going \
         another way; what else must be the same?",
        Habits::COUNT,
        |input, variant| solve(input, Mistake::StopsAtStartCell, variant),
    ),
    Pitfall::new(
        "merges-equal-lengths",
        "Each length appears once in your answer, but two different loops can be equally long.",
        |input| {
            let mut lengths = reference::solve(input);
            lengths.dedup();
            lengths
        },
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    Unsorted,
    /// With `repeats`, a loop is counted again for each of its beams in that cell.
    FirstCellOnly {
        repeats: bool,
    },
    AbsoluteLetters,
    StopsAtStartCell,
}

/// Choices that a right solution is free to make, but that show in a wrong one's answers.
struct Habits {
    headings: [Heading; 4],
    turns_before_moving: bool,
    heading_is_outer_loop: bool,
}

impl Habits {
    const COUNT: usize = 24 * 2 * 2;

    fn new(variant: usize) -> Self {
        Self {
            headings: harness::Heading::order(variant / 4).map(|way| Heading::ALL[way as usize]),
            turns_before_moving: variant & 1 != 0,
            heading_is_outer_loop: variant & 2 != 0,
        }
    }

    fn starts(&self, grid: &Grid) -> Vec<Beam> {
        if self.heading_is_outer_loop {
            let along = |&heading| grid.cells().map(move |cell| Beam { cell, heading });
            self.headings.iter().flat_map(along).collect()
        } else {
            let from = |cell| self.headings.map(|heading| Beam { cell, heading });
            grid.cells().flat_map(from).collect()
        }
    }
}

fn solve(input: &Input, mistake: Mistake, variant: usize) -> Answer {
    let (grid, habits) = (Grid::new(input), Habits::new(variant));
    let mut starts = habits.starts(&grid);
    if let Mistake::FirstCellOnly { .. } = mistake {
        starts.truncate(4);
    }
    let mut seen = vec![[false; 4]; grid.rows * grid.columns];
    let mut lengths = Vec::new();
    for start in starts {
        if mistake == (Mistake::FirstCellOnly { repeats: true }) {
            seen.fill([false; 4]);
        }
        let (mut beam, mut length) = (start, 0);
        while !std::mem::replace(&mut seen[grid.index(beam.cell)][beam.heading as usize], true) {
            beam = next(&grid, beam, mistake, &habits);
            length += 1;
            if mistake == Mistake::StopsAtStartCell && beam.cell == start.cell {
                break;
            }
        }
        lengths.extend((length > 0).then_some(length));
    }
    if mistake != Mistake::Unsorted {
        lengths.sort_unstable();
    }
    lengths
}

fn next(grid: &Grid, beam: Beam, mistake: Mistake, habits: &Habits) -> Beam {
    let turn_in = |cell: Cell| match (mistake, grid.turn(cell)) {
        (Mistake::AbsoluteLetters, Turn::Left) => Heading::Left,
        (Mistake::AbsoluteLetters, Turn::Right) => Heading::Right,
        (_, turn) => turn.apply(beam.heading),
    };
    if habits.turns_before_moving {
        let heading = turn_in(beam.cell);
        Beam { cell: grid.ahead(Beam { heading, ..beam }), heading }
    } else {
        Beam { cell: grid.ahead(beam), heading: turn_in(grid.ahead(beam)) }
    }
}
