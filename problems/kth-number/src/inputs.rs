//! Random arrays and commands, and the largest ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, KthNumber};

pub const SHAPES: &[Shape<KthNumber>] = &[
    Shape::new("mixed", |rng, length| mixed(rng, length, 100, length.div_ceil(2))),
    Shape::new("whole-array", |rng, length| Input {
        array: rng.list(length, |rng| rng.between(1..=100)),
        commands: rng.list(length.div_ceil(2), |rng| vec![1, length, rng.between(1..=length)]),
    }),
];

/// Small values repeat, and larger ones differ in their number of digits.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let most = *rng.pick(&[3, 9, 20, 100]);
    let commands = rng.between(1..=size.min(4));
    mixed(rng, size, most, commands)
}

/// The array without one entry, and the commands moved to match.
pub fn simpler(Input { array, commands }: &Input) -> Vec<Input> {
    let without = |gone: usize| {
        let moved = |command: &Vec<usize>| {
            let i = command[0] - usize::from(gone < command[0]);
            let j = command[1] - usize::from(gone <= command[1]);
            vec![i, j, command[2].min(j + 1 - i)]
        };
        Input {
            array: [&array[..gone - 1], &array[gone..]].concat(),
            commands: commands.iter().map(moved).collect(),
        }
    };
    (1..=array.len()).map(without).collect()
}

fn mixed(rng: &mut Rng, length: usize, most: i32, commands: usize) -> Input {
    let array = rng.list(length, |rng| rng.between(1..=most));
    let commands = rng.list(commands, |rng| {
        let (one, other) = (rng.between(1..=length), rng.between(1..=length));
        vec![one.min(other), one.max(other), rng.between(1..=one.abs_diff(other) + 1)]
    });
    Input { array, commands }
}
