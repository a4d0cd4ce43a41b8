//! The first idea: try every neighbour that each spare kit could go to.
//!
//! Cost: at most 15 lenders have a choice of two neighbours, so this is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { n, lost, reserve }: &Input) -> Answer {
    let needy: Vec<usize> = lost.iter().copied().filter(|it| !reserve.contains(it)).collect();
    let lenders: Vec<usize> = reserve.iter().copied().filter(|it| !lost.contains(it)).collect();
    n - fewest_left(&needy, &lenders)
}

/// A lender who can help somebody does, since a kit that is kept helps nobody.
fn fewest_left(needy: &[usize], lenders: &[usize]) -> usize {
    let [lender, rest @ ..] = lenders else { return needy.len() };
    (0..needy.len())
        .filter(|&index| needy[index].abs_diff(*lender) == 1)
        .map(|index| fewest_left(&[&needy[..index], &needy[index + 1..]].concat(), rest))
        .min()
        .unwrap_or_else(|| fewest_left(needy, rest))
}
