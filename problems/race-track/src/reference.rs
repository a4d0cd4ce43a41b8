//! Dijkstra's algorithm over cells and headings.
//!
//! Insight: what the rest of a track costs depends on the way it is heading, so a dearer arrival
//! in a cell can still win by saving a corner. Settle each cell *and* heading on its own. Steps
//! differ in price, so extend the cheapest track first, not the shortest: no later one is cheaper.
//! Cost: 4·N² states with three steps each, through a heap: O(N² log N).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::model::Car;
use crate::{Answer, Input};

/// The cost of the cheapest track, whichever way it heads into the last cell.
pub fn solve(Input { board }: &Input) -> Answer {
    let side = board.len();
    let mut settled = vec![vec![[false; 4]; side]; side];
    let mut tracks = BinaryHeap::from(Car::STARTS.map(|car| Reverse((0, car))));
    while let Some(Reverse((cost, car))) = tracks.pop() {
        if (car.row, car.column) == (side - 1, side - 1) {
            return cost;
        }
        // Settled on leaving the heap, not on joining it: until then a cheaper track may turn up.
        let is_settled = &mut settled[car.row][car.column][car.heading as usize];
        if *is_settled {
            continue;
        }
        *is_settled = true;
        for (next, price) in car.steps(board) {
            tracks.push(Reverse((cost + price, next)));
        }
    }
    unreachable!("the limits promise a track")
}
