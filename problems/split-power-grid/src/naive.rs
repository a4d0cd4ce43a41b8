//! The first idea: cut each wire in turn, and grow tower 1's group until no wire adds to it.
//!
//! Cost: n cuts, each with up to n passes over the wires. That is a million steps at the limit, so
//! this is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { n, wires }: &Input) -> Answer {
    let difference = |cut| {
        let mut left = wires.clone();
        left.remove(cut);
        let size = first_group(*n, &left);
        size.abs_diff(n - size)
    };
    (0..wires.len()).map(difference).min().expect("there is a wire")
}

fn first_group(n: usize, wires: &[[usize; 2]]) -> usize {
    let mut is_in = vec![false; n + 1];
    is_in[1] = true;
    let mut size = 1;
    while let Some(&[v1, v2]) = wires.iter().find(|&&[v1, v2]| is_in[v1] != is_in[v2]) {
        is_in[v1] = true;
        is_in[v2] = true;
        size += 1;
    }
    size
}
