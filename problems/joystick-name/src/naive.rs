//! The first idea: search breadth first over the cursor and the positions that still need a visit.
//!
//! Cost: the visited positions always form one arc, so there are only O(n³) states.

use std::collections::BTreeSet;

use crate::{Answer, Input};

pub fn solve(Input { name }: &Input) -> Answer {
    name.bytes().map(changes).sum::<usize>() + walk(name.as_bytes())
}

/// Turns the alphabet both ways at once until the letter comes up.
fn changes(letter: u8) -> usize {
    let both_ways = (b'B'..=b'Z').zip((b'B'..=b'Z').rev());
    let missed = both_ways.take_while(|&(up, down)| up != letter && down != letter).count();
    if letter == b'A' { 0 } else { missed + 1 }
}

fn walk(name: &[u8]) -> usize {
    let length = name.len();
    let unvisited: u32 = (1..length).filter(|&at| name[at] != b'A').map(|at| 1 << at).sum();
    let mut states = BTreeSet::from([(0, unvisited)]);
    let mut moves = 0;
    while states.iter().all(|&(_, unvisited)| unvisited != 0) {
        let onward = |(cursor, unvisited): (usize, u32)| {
            [(cursor + 1) % length, (cursor + length - 1) % length]
                .map(|to| (to, unvisited & !(1 << to)))
        };
        states = states.into_iter().flat_map(onward).collect();
        moves += 1;
    }
    moves
}
