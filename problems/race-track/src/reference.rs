//! Dijkstra's algorithm over cells and headings.
//!
//! Insight: what the rest of a track costs depends on the way it is heading, so a dearer arrival
//! in a cell can still win by saving a corner. Keep a cost for each cell *and* heading. Steps differ
//! in price, so extend the cheapest track first and not the shortest: no later one can undercut it.
//! Cost: 4·N² states with three steps each, through a heap: O(N² log N).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use harness::{Cell, Heading};

use crate::{Answer, CORNER_PRICE, FREE, Input, STEP_PRICE};

/// For each row, column and heading, the cost of the cheapest track that ends so.
pub(crate) type Costs = Vec<Vec<[Option<i32>; 4]>>;

/// The cost of the cheapest track, whichever way it heads into the last cell.
pub fn solve(Input { board }: &Input) -> Answer {
    let last = board.len() - 1;
    let arrivals = costs(board)[last][last];
    arrivals.into_iter().flatten().min().expect("the limits promise a track")
}

pub(crate) fn costs(board: &[Vec<u8>]) -> Costs {
    let side = board.len();
    let mut costs = vec![vec![[None; 4]; side]; side];
    // Setting out both ways at once makes either first step a straight one.
    let starts = [Heading::Right, Heading::Down].map(|way| Reverse((0, Cell::new(0, 0), way)));
    let mut tracks = BinaryHeap::from(starts);
    while let Some(Reverse((cost, cell, heading))) = tracks.pop() {
        // Settled on leaving the heap, not on joining it: until then a cheaper track may turn up.
        let settled = &mut costs[cell.row][cell.column][heading as usize];
        if settled.is_some() {
            continue;
        }
        *settled = Some(cost);
        for onward in [heading, heading.turn_left(), heading.turn_right()] {
            let Some(next) = cell.step(onward, side, side) else { continue };
            if board[next.row][next.column] == FREE {
                tracks.push(Reverse((cost + price(heading, onward), next, onward)));
            }
        }
    }
    costs
}

/// What a step costs, given the one before it.
pub(crate) fn price(before: Heading, step: Heading) -> i32 {
    if step == before { STEP_PRICE } else { STEP_PRICE + CORNER_PRICE }
}
