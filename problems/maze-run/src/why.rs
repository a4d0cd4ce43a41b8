//! A shortest walk, or the cells that the walls shut in.

use harness::{Cell, Heading, listed, text};

use crate::flood::flood;
use crate::{Answer, Input, NO_WALK};

pub type Lengths = [Vec<Option<i32>>];

pub fn explain(Input { maps }: &Input, lines: &mut Vec<String>) -> Answer {
    let (rows, columns, lengths) = (maps.len(), maps[0].len(), flood(maps));
    lines.push(text!(
        "why-goal",
        "As (row,column), the start is (1,1) and the goal is ({rows},{columns}).",
        rows,
        columns
    ));
    let back = walk_back(&lengths);
    if back.is_empty() {
        let reached = Cell::all(rows, columns).filter(|it| lengths[it.row][it.column].is_some());
        let cells = listed(reached.map(named), " ");
        lines.extend([
            text!("why-reached", "Steps up, down, left and right reach only {cells}.", cells),
            text!("why-shut-in", "Walls block every way to the goal, so the answer is -1."),
        ]);
        return NO_WALK;
    }
    let legs = back.chunk_by(|a, b| a.1 == b.1).rev().map(|leg| {
        text!("why-leg", "{way} {steps}", way = leg[0].1.reverse().name(), steps = leg.len())
    });
    lines.push(text!("why-walk", "A shortest walk: {legs}.", legs = listed(legs, ", ")));
    let (steps, cells) = (back.len(), back.len() + 1);
    if cells > rows + columns - 1 {
        lines.push(text!("why-detour", "Walls block every walk that goes only right and down."));
    }
    lines.push(text!(
        "why-cells",
        "Its cells are the start and one for each step: 1 + {steps} = {cells}.",
        steps,
        cells
    ));
    cells as Answer
}

/// Each step of a shortest walk from the goal to the start: the cell that it leaves, and which way.
/// There are none if the goal cannot be reached.
pub fn walk_back(lengths: &Lengths) -> Vec<(Cell, Heading)> {
    let (rows, columns) = (lengths.len(), lengths[0].len());
    let mut cell = Cell::new(rows - 1, columns - 1);
    let step = || {
        let length = lengths[cell.row][cell.column]?;
        let (way, before) = Heading::ALL.into_iter().find_map(|way| {
            let before = cell.step(way, rows, columns)?;
            (lengths[before.row][before.column] == Some(length - 1)).then_some((way, before))
        })?;
        Some((std::mem::replace(&mut cell, before), way))
    };
    std::iter::from_fn(step).collect()
}

fn named(Cell { row, column }: Cell) -> String {
    format!("({},{})", row + 1, column + 1)
}
