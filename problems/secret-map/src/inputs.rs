//! Random maps, and the largest ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, SecretMap};

pub const SHAPES: &[Shape<SecretMap>] = &[
    Shape::new("dense", |rng, n| maps(rng, n, 0.6)),
    Shape::new("sparse", |rng, n| maps(rng, n, 0.1)),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let n = rng.between(1..=size);
    let share_of_walls = *rng.pick(&[0.05, 0.3, 0.5, 0.8]);
    maps(rng, n, share_of_walls)
}

/// The maps without one row and the column at either edge, since they must stay square.
pub fn simpler(Input { n, arr1, arr2 }: &Input) -> Vec<Input> {
    let without = |row: usize, shift: usize| {
        let cut = |rows: &[i32]| {
            let kept = rows[..row].iter().chain(&rows[row + 1..]);
            kept.map(|walls| (walls >> shift) % (1 << (n - 1))).collect()
        };
        Input { n: n - 1, arr1: cut(arr1), arr2: cut(arr2) }
    };
    (0..*n).flat_map(|row| [without(row, 0), without(row, 1)]).collect()
}

fn maps(rng: &mut Rng, n: usize, share_of_walls: f64) -> Input {
    let row = |rng: &mut Rng| (0..n).map(|bit| i32::from(rng.chance(share_of_walls)) << bit).sum();
    Input { n, arr1: rng.list(n, row), arr2: rng.list(n, row) }
}
