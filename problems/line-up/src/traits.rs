//! What may set a failing list of pairs apart.

use std::collections::HashSet;

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("unmentioned", "a student is in no pair", |Input { students, pairs }, _| {
        pairs.iter().flatten().collect::<HashSet<_>>().len() < *students
    }),
    Trait::new(
        "unequal-chains",
        "a student is behind two chains of pairs that differ in length",
        |input, line| {
            let mut depths = vec![0; input.students + 1];
            for &student in line {
                let before = input.pairs.iter().filter(|pair| pair[BACK] == student);
                depths[student] = before.map(|pair| depths[pair[FRONT]] + 1).max().unwrap_or(0);
            }
            input.pairs.iter().any(|&[front, back]| depths[back] > depths[front] + 1)
        },
    ),
    Trait::new(
        "waits-for-fewer",
        "a student waits for no more others than one who must stand in front",
        |Input { pairs, .. }, _| {
            let waits = |student| pairs.iter().filter(|pair| pair[BACK] == student).count();
            pairs.iter().any(|&[front, back]| waits(back) <= waits(front))
        },
    ),
    Trait::new("chain", "a student comes first in one pair and second in another", |input, _| {
        !at_end(input, FRONT).is_disjoint(&at_end(input, BACK))
    }),
    Trait::new("higher-in-front", "a pair puts the higher number in front", |input, _| {
        input.pairs.iter().any(|[front, back]| front > back)
    }),
    Trait::new("one-line", "only one line keeps every pair", |input, line| {
        // Two neighbours who are not a pair could change places.
        line.windows(2).all(|neighbours| input.pairs.iter().any(|pair| pair == neighbours))
    }),
];

const FRONT: usize = 0;
const BACK: usize = 1;

/// The students who are at this end of some pair.
fn at_end(input: &Input, end: usize) -> HashSet<usize> {
    input.pairs.iter().map(|pair| pair[end]).collect()
}
