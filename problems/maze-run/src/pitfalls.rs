//! Mistakes that people really make.

use std::collections::HashSet;

use harness::{Cell, Heading, Pitfall};

use crate::flood::flood;
use crate::{Answer, FLOOR, Input, MazeRun, NO_WALK, reference};

pub const ALL: &[Pitfall<MazeRun>] = &[
    Pitfall::with_variants(
        "assumes-square",
        "You use the number of rows for the number of columns too. Both examples are square, but \
         what do the limits say?",
        4,
        assume_square,
    ),
    Pitfall::with_variants(
        "rows-and-columns-swapped",
        "Somewhere you take the number of rows for the number of columns, and the other way round. \
         A square maze hides that. Which of the two is the length of maps?",
        Swap::ALL.len(),
        |input, variant| swap_sides(input, Swap::ALL[variant]),
    ),
    Pitfall::with_variants(
        "stack-not-queue",
        "You go on from the cell that you found last, so the search dives down one walk, and the \
         first to arrive need not be the shortest. From which end should cells leave your list?",
        24 * 2,
        |input, variant| dive(input, &Heading::order(variant / 2), variant % 2 == 0),
    ),
    Pitfall::new(
        "right-and-down-only",
        "You only ever step towards the goal. Can a wall force a walk to go up or left?",
        |input| dive(input, &[Heading::Right, Heading::Down], true),
    ),
    Pitfall::new(
        "counts-steps",
        "You count the steps of the walk. The statement counts its cells, with both ends.",
        |input| match reference::solve(input) {
            NO_WALK => NO_WALK,
            cells => cells - 1,
        },
    ),
    Pitfall::with_variants(
        "unreached-goal",
        "You return whatever the goal's cell holds, even when the search never got there. What \
         does the statement ask for then?",
        2,
        |input, untouched| match reference::solve(input) {
            NO_WALK => [0, 1][untouched],
            cells => cells,
        },
    ),
];

/// Variant 0 returns on meeting the goal. The others read a cell once the search is over: variant
/// 1 the corner of the square, and variant 2 the real corner. Variant 3 is like 1, but has written
/// its lengths into the maze, where a wall reads 0.
fn assume_square(Input { maps }: &Input, variant: usize) -> Answer {
    let (side, columns) = (maps.len(), maps[0].len());
    if side == 1 {
        unimplemented!("the start is taken for the goal, which may or may not be noticed");
    }
    let square: Vec<_> = maps.iter().map(|row| row[..side.min(columns)].to_vec()).collect();
    let lengths = flood(&square);
    let steps_off_a_row = columns < side && lengths.iter().any(|row| row[columns - 1].is_some());
    assert!(!steps_off_a_row, "index out of range");
    let bottom = &lengths[side - 1];
    let length = match variant {
        0 => bottom.get(side - 1).copied().flatten(),
        1 => bottom[side - 1],
        2 => bottom.get(columns - 1).copied().flatten(),
        _ => bottom[side - 1].or((square[side - 1][side - 1] != FLOOR).then_some(0)),
    };
    length.unwrap_or(NO_WALK)
}

/// Where the number of rows and the number of columns have changed places.
#[derive(Clone, Copy)]
enum Swap {
    /// In the test that a cell is inside the maze.
    Bounds,
    /// In the test that a cell is the goal.
    Goal,
    /// In the shape of the table of visited cells.
    Table,
    /// In the cell that is read once the search is over.
    LastRead,
}

impl Swap {
    const ALL: [Self; 4] = [Self::Bounds, Self::Goal, Self::Table, Self::LastRead];
}

/// Unless the maze is square, the search either crashes or never meets the goal.
fn swap_sides(input @ Input { maps }: &Input, swap: Swap) -> Answer {
    let (rows, columns) = (maps.len(), maps[0].len());
    if rows == columns {
        return reference::solve(input);
    }
    let side = rows.min(columns);
    let crashes = match swap {
        Swap::Bounds => {
            // The search keeps to a square, and steps off the maze from its last row or column.
            let square: Vec<_> = maps[..side].iter().map(|row| row[..side].to_vec()).collect();
            let lengths = flood(&square);
            let edge = |at: usize| {
                if rows < columns { lengths[side - 1][at] } else { lengths[at][side - 1] }
            };
            (0..side).any(|at| edge(at).is_some())
        }
        Swap::Goal => false,
        Swap::Table => {
            let lengths = flood(maps);
            Cell::all(rows, columns).any(|Cell { row, column }| {
                row.max(column) >= side && lengths[row][column].is_some()
            })
        }
        Swap::LastRead => true,
    };
    assert!(!crashes, "index out of range");
    NO_WALK
}

/// The length of the first walk that a depth-first search finds.
fn dive(Input { maps }: &Input, headings: &[Heading], marks_on_push: bool) -> Answer {
    let (rows, columns) = (maps.len(), maps[0].len());
    let mut seen = HashSet::new();
    let mut stack = vec![(Cell::new(0, 0), 1)];
    while let Some((cell, length)) = stack.pop() {
        if cell == Cell::new(rows - 1, columns - 1) {
            return length;
        }
        seen.insert(cell);
        for next in headings.iter().filter_map(|&way| cell.step(way, rows, columns)) {
            if maps[next.row][next.column] == FLOOR && !seen.contains(&next) {
                seen.extend(marks_on_push.then_some(next));
                stack.push((next, length + 1));
            }
        }
    }
    NO_WALK
}
