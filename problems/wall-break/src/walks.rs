//! How soon a walker can be in each cell, and a shortest walk, for `picture` and `why`.

use std::collections::VecDeque;

use harness::{Cell, Heading};

use crate::WALL;
use crate::model::{Hammer, Walker};

/// For each row, column and [`Hammer`], the number of cells on a shortest walk that ends so.
pub type Lengths = Vec<Vec<[Option<i32>; 2]>>;

pub fn flood(grid: &[String]) -> Lengths {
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

/// Reads the walk off the lengths, from the goal backwards. It is empty if there is none.
pub fn shortest_walk(grid: &[String], lengths: &Lengths) -> Vec<Walker> {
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

pub fn place(walker: Walker) -> Cell {
    Cell::new(walker.row, walker.column)
}

pub fn is_wall(grid: &[String], cell: Cell) -> bool {
    grid[cell.row].as_bytes()[cell.column] == WALL
}
