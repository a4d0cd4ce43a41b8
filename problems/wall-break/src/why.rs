//! A shortest walk and the wall that it breaks, or how far a walker can get.

use harness::{Cell, listed, text};

use crate::model::Walker;
use crate::walks::{Lengths, flood, is_wall, place, shortest_walk};
use crate::{Answer, Input, NO_WALK};

pub fn explain(Input { grid }: &Input, lines: &mut Vec<String>) -> Answer {
    let lengths = flood(grid);
    let walk = shortest_walk(grid, &lengths);
    let length = walk.len() as Answer;
    match length {
        0 => {
            tell_reach(grid, &lengths, lines);
            return NO_WALK;
        }
        1 => lines.push(text!("why-one-cell", "The start is the goal, so no step is needed.")),
        _ => tell_walk(grid, &lengths, &walk, lines),
    }
    lines.push(text!(
        "why-length",
        "Cells on the walk, with the start and the goal: {length}.",
        length
    ));
    length
}

pub fn no_walk() -> String {
    text!("no-walk", "No single break opens a way to the goal, so the answer is -1.")
}

fn tell_walk(grid: &[String], lengths: &Lengths, walk: &[Walker], lines: &mut Vec<String>) {
    let cells: Vec<_> = walk.iter().copied().map(place).collect();
    let goal = cells[cells.len() - 1];
    let turns =
        cells.windows(3).filter(|it| it[0].row != it[2].row && it[0].column != it[2].column);
    let corners = [cells[0]].into_iter().chain(turns.map(|it| it[1])).chain([goal]);
    lines.push(text!("why-walk", "A shortest walk in straight lines, as (row, column) from 1:"));
    lines.push(listed(corners.map(named), " → "));

    let Some(broken) = cells.iter().position(|&it| is_wall(grid, it)) else {
        lines.push(text!("why-no-break", "It breaks no wall, and no break would make it shorter."));
        return;
    };
    let wall = named(cells[broken]);
    lines.push(match lengths[goal.row][goal.column] {
        [Some(cells), _] => text!(
            "why-short-cut",
            "It breaks the wall at {wall}. With no break it takes {cells} cells.",
            wall,
            cells
        ),
        [None, _] => text!(
            "why-only-way",
            "It breaks the wall at {wall}. With no break there is no way.",
            wall
        ),
    });
    let is_as_soon_with_a_break = |cell: &&Cell| match lengths[cell.row][cell.column] {
        [Some(ready), Some(spent)] => spent <= ready,
        _ => false,
    };
    if let Some(&cell) = cells[..broken].iter().find(is_as_soon_with_a_break) {
        lines.push(text!(
            "why-saved",
            "An earlier break reaches {cell} no later, but leaves none for {wall}.",
            cell = named(cell),
            wall
        ));
    }
}

fn tell_reach(grid: &[String], lengths: &Lengths, lines: &mut Vec<String>) {
    let floor = |is_meant: fn([Option<i32>; 2]) -> bool| {
        let cells = Cell::all(grid.len(), grid[0].len()).filter(|&it| !is_wall(grid, it));
        listed(cells.filter(|it| is_meant(lengths[it.row][it.column])).map(named), ", ")
    };
    let before = floor(|it| matches!(it, [Some(_), _]));
    let after = floor(|it| matches!(it, [None, Some(_)]));
    lines.push(text!(
        "why-reach",
        "Within reach with no break, as (row, column) from 1: {before}.",
        before
    ));
    lines.push(if after.is_empty() {
        text!("why-no-more", "Breaking one wall leads to no other floor.")
    } else {
        text!("why-more", "The floor that one break can add: {after}.", after)
    });
    lines.push(no_walk());
}

fn named(cell: Cell) -> String {
    format!("({}, {})", cell.row + 1, cell.column + 1)
}
