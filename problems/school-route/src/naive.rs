//! The first idea: from each cell, walk every route that goes right and every route that goes down.
//!
//! Cost: each route is walked to its end, and their number is exponential. A dry 18 × 18 grid has
//! over two billion.

use crate::{Answer, Input, MODULUS};

pub fn solve(input: &Input) -> Answer {
    routes_from(input, 1, 1)
}

fn routes_from(town: &Input, x: usize, y: usize) -> Answer {
    if x > town.m || y > town.n || town.puddles.contains(&[x, y]) {
        0
    } else if [x, y] == [town.m, town.n] {
        1
    } else {
        (routes_from(town, x + 1, y) + routes_from(town, x, y + 1)) % MODULUS
    }
}
