//! Follows a shortest walk or, where there is none, shows how far a walker can get.

use std::collections::VecDeque;

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::model::{Hammer, Walker};
use crate::{Input, NO_WALK, WALL, reference};

/// For each row, column and [`Hammer`], the number of cells on a shortest walk that ends so.
type Lengths = Vec<Vec<[Option<i32>; 2]>>;

pub fn draw(input @ Input { grid }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let (rows, columns) = (grid.len(), grid[0].len());
    if reference::solve(input) == NO_WALK {
        let legend = text!(
            "reach-legend",
            "# wall, G goal, o within reach without a break, + within reach after one."
        );
        film.begin(rows, columns, &legend)?;
        let caption =
            text!("no-walk", "No single break opens a way to the goal, so the answer is -1.");
        film.finish(caption, |frame| paint_reach(frame, grid, &flood(grid)));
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

fn flood(grid: &[String]) -> Lengths {
    let mut lengths = vec![vec![[None; 2]; grid[0].len()]; grid.len()];
    let mut pending = VecDeque::from([(Walker::START, 1)]);
    while let Some((walker, length)) = pending.pop_front() {
        let known = &mut lengths[walker.row][walker.column][walker.hammer as usize];
        if known.is_none() {
            *known = Some(length);
            let steps = Heading::ALL.into_iter().filter_map(|way| walker.step(way.offset(), grid));
            pending.extend(steps.map(|next| (next, length + 1)));
        }
    }
    lengths
}

/// Reads the walk off the lengths, from the goal backwards.
fn shortest_walk(grid: &[String], lengths: &Lengths) -> Vec<Walker> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let arrivals = |Cell { row, column }| {
        [Hammer::Ready, Hammer::Spent].into_iter().filter_map(move |hammer| {
            Some((Walker { row, column, hammer }, lengths[row][column][hammer as usize]?))
        })
    };
    let last = arrivals(Cell::new(rows - 1, columns - 1)).min_by_key(|&(_, length)| length);
    let backwards = std::iter::successors(last, |&(walker, length)| {
        Heading::ALL.into_iter().find_map(|way| {
            arrivals(place(walker).step(way.reverse(), rows, columns)?).find(|&(before, so_far)| {
                so_far + 1 == length && before.step(way.offset(), grid) == Some(walker)
            })
        })
    });
    let mut walk: Vec<Walker> = backwards.map(|(walker, _)| walker).collect();
    walk.reverse();
    walk
}

fn place(walker: Walker) -> Cell {
    Cell::new(walker.row, walker.column)
}

fn is_wall(grid: &[String], cell: Cell) -> bool {
    grid[cell.row].as_bytes()[cell.column] == WALL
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
