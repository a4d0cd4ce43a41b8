//! The first idea: give every computer a label of its own, and at each link relabel one side's
//! whole network with the other side's label.
//!
//! Cost: n² entries, and at most n − 1 relabellings of n computers. This is enough to pass.

use std::collections::BTreeSet;

use crate::{Answer, Input};

pub fn solve(input: &Input) -> Answer {
    BTreeSet::from_iter(labels(input)).len() as Answer
}

/// For each computer, the lowest number in its network.
pub(crate) fn labels(Input { n, computers }: &Input) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..*n).collect();
    for (a, row) in computers.iter().enumerate() {
        for (b, &link) in row.iter().enumerate() {
            let (kept, gone) = (labels[a].min(labels[b]), labels[a].max(labels[b]));
            if link == 1 && kept != gone {
                labels.iter_mut().filter(|label| **label == gone).for_each(|label| *label = kept);
            }
        }
    }
    labels
}
