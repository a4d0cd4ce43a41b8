//! The dishes from mix to mix, for the generator, the traits, the explanation and the picture.

use std::iter::successors;

use crate::Input;

/// The dishes at the start and after each mix, mildest first. For small inputs only.
pub fn of(Input { scoville, k }: &Input) -> Vec<Vec<i64>> {
    let mix = |dishes: &Vec<i64>| match dishes.as_slice() {
        [mildest, second, rest @ ..] if mildest < k => {
            Some(sorted([rest, &[mildest + 2 * second]].concat()))
        }
        _ => None,
    };
    successors(Some(sorted(scoville.clone())), mix).collect()
}

fn sorted(mut dishes: Vec<i64>) -> Vec<i64> {
    dishes.sort_unstable();
    dishes
}
