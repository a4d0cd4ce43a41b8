//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, KthNumber, reference};

pub const ALL: &[Pitfall<KthNumber>] = &[
    Pitfall::new(
        "text-sort",
        "You put 10 before 2. How does your sort compare two values when you do not tell it how?",
        |input| with_order(input, |part| part.sort_by_key(i32::to_string)),
    ),
    Pitfall::new(
        "sorts-in-place",
        "Each command is right on its own, but later ones go wrong. What does the array look \
         like after the first?",
        |Input { array, commands }| {
            let mut array = array.clone();
            let run = |command: &Vec<usize>| {
                let part = &mut array[command[0] - 1..command[1]];
                part.sort_unstable();
                part[command[2] - 1]
            };
            commands.iter().map(run).collect()
        },
    ),
    Pitfall::new(
        "sorts-before-cutting",
        "You sort the whole array and then cut the part. In which array do i and j count \
         positions?",
        |input: &Input| {
            let mut sorted = input.clone();
            sorted.array.sort_unstable();
            reference::solve(&sorted)
        },
    ),
    Pitfall::new(
        "drops-duplicates",
        "Equal values take only one place in your order. What is the second value of 4, 4, 9?",
        |input| {
            with_order(input, |part| {
                part.sort_unstable();
                part.dedup();
            })
        },
    ),
];

fn with_order(Input { array, commands }: &Input, order: fn(&mut Vec<i32>)) -> Answer {
    let run = |command: &Vec<usize>| {
        let mut part = array[command[0] - 1..command[1]].to_vec();
        order(&mut part);
        part[command[2] - 1]
    };
    commands.iter().map(run).collect()
}
