//! Follows a shortest walk or, where there is none, shows how far a walker can get.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::model::{Hammer, Walker};
use crate::walks::{Lengths, flood, is_wall, place, shortest_walk};
use crate::{Input, NO_WALK, reference, why};

pub fn draw(input @ Input { grid }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let (rows, columns) = (grid.len(), grid[0].len());
    if reference::solve(input) == NO_WALK {
        let legend = text!(
            "reach-legend",
            "# wall, G goal, o within reach without a break, + within reach after one."
        );
        film.begin(rows, columns, &legend)?;
        film.finish(why::no_walk(), |frame| paint_reach(frame, grid, &flood(grid)));
        return Ok(());
    }

    let legend = text!(
        "walk-legend",
        "# wall, G goal, [ ] the broken wall; numbers count the walk's cells."
    );
    film.begin(rows, columns, &legend)?;
    let walk = shortest_walk(grid, &flood(grid));
    for (length, &walker) in (1..).zip(&walk) {
        film.step(narrate(grid, walker, length), |frame| paint_walk(frame, grid, &walk[..length]));
    }
    let length = walk.len();
    let caption = if walk.iter().any(|&walker| is_wall(grid, place(walker))) {
        text!(
            "one-wall-broken",
            "This shortest walk has length {length}, and breaks one wall.",
            length
        )
    } else {
        text!(
            "no-wall-broken",
            "This shortest walk has length {length}, and breaks no wall.",
            length
        )
    };
    film.finish(caption, |frame| paint_walk(frame, grid, &walk));
    Ok(())
}

fn narrate(grid: &[String], walker: Walker, length: usize) -> String {
    let (row, column) = (walker.row + 1, walker.column + 1);
    match walker.hammer {
        Hammer::Ready => text!(
            "can-break",
            "Cell {length} is row {row}, column {column}: a wall can still be broken.",
            length,
            row,
            column
        ),
        Hammer::Spent if is_wall(grid, place(walker)) => text!(
            "breaks",
            "Cell {length} is row {row}, column {column}: this wall is broken.",
            length,
            row,
            column
        ),
        Hammer::Spent => text!(
            "cannot-break",
            "Cell {length} is row {row}, column {column}: no other wall can be broken.",
            length,
            row,
            column
        ),
    }
}

fn paint_maze(frame: &mut Frame, grid: &[String]) {
    let (rows, columns) = (grid.len(), grid[0].len());
    for wall in Cell::all(rows, columns).filter(|&cell| is_wall(grid, cell)) {
        frame.tile(wall, '#', Ink::Wall);
    }
    frame.tile(Cell::new(rows - 1, columns - 1), 'G', Ink::Focus);
}

fn paint_walk(frame: &mut Frame, grid: &[String], walk: &[Walker]) {
    paint_maze(frame, grid);
    for (length, cell) in (1..).zip(walk.iter().copied().map(place)) {
        if is_wall(grid, cell) {
            frame.tile(cell, format!("[{length}]"), Ink::Alert);
        } else {
            frame.tile(cell, length, Ink::Good);
        }
    }
}

fn paint_reach(frame: &mut Frame, grid: &[String], lengths: &Lengths) {
    paint_maze(frame, grid);
    for cell in Cell::all(grid.len(), grid[0].len()).filter(|&cell| !is_wall(grid, cell)) {
        match lengths[cell.row][cell.column] {
            [Some(_), _] => frame.tile(cell, 'o', Ink::Good),
            [None, Some(_)] => frame.tile(cell, '+', Ink::Alert),
            [None, None] => {}
        }
    }
}
