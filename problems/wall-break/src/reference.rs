//! Breadth-first search over two copies of the maze: before the break, and after it.
//!
//! Insight: all that matters about a walk is where it ends and whether it has broken its wall.
//! Those two are kept apart, because a walker who comes later with the hammer still in hand may
//! pass a wall that stops the earlier one. Which wall was broken does not matter, since a shortest
//! walk never returns to it.
//! Cost: each of the 2·N·M states is queued at most once.

use std::collections::VecDeque;

use harness::{Cell, Heading};

use crate::{Answer, FLOOR, Input, NO_WALK};

/// For each row, column and [`Hammer`], the number of cells on a shortest walk that ends so.
pub(crate) type Lengths = Vec<Vec<[Option<i32>; 2]>>;

/// The number of cells on a shortest walk, with a break or without.
pub fn solve(Input { grid }: &Input) -> Answer {
    let arrivals = flood(grid)[grid.len() - 1][grid[0].len() - 1];
    arrivals.into_iter().flatten().min().unwrap_or(NO_WALK)
}

pub(crate) fn flood(grid: &[String]) -> Lengths {
    let mut lengths = vec![vec![[None; 2]; grid[0].len()]; grid.len()];
    lengths[0][0][Hammer::Ready as usize] = Some(1);
    let mut queue = VecDeque::from([(Walker::START, 1)]);
    while let Some((walker, length)) = queue.pop_front() {
        for heading in Heading::ALL {
            let Some(next) = walker.step(heading, grid) else { continue };
            let known = &mut lengths[next.cell.row][next.cell.column][next.hammer as usize];
            if known.is_none() {
                *known = Some(length + 1);
                queue.push_back((next, length + 1));
            }
        }
    }
    lengths
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hammer {
    Ready,
    Spent,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Walker {
    pub cell: Cell,
    pub hammer: Hammer,
}

impl Walker {
    pub const START: Self = Self { cell: Cell::new(0, 0), hammer: Hammer::Ready };

    /// `None` at the edge of the maze, and at a second wall.
    pub fn step(self, heading: Heading, grid: &[String]) -> Option<Self> {
        let cell = self.cell.step(heading, grid.len(), grid[0].len())?;
        match (grid[cell.row].as_bytes()[cell.column], self.hammer) {
            (FLOOR, hammer) => Some(Self { cell, hammer }),
            (_, Hammer::Ready) => Some(Self { cell, hammer: Hammer::Spent }),
            (_, Hammer::Spent) => None,
        }
    }
}
