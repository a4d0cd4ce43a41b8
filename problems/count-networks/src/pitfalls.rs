//! Mistakes that people really make.

use std::collections::BTreeSet;

use harness::{Cell, Heading, Pitfall};

use crate::inputs::pairs;
use crate::{Answer, CountNetworks, Input};

pub const ALL: &[Pitfall<CountNetworks>] = &[
    Pitfall::new(
        "higher-numbers-only",
        "You follow a link only towards a higher number. If 0 and 1 are each linked to 2, how does \
         a search from 0 get to 1?",
        without_lower_link,
    ),
    Pitfall::with_variants(
        "stale-parents",
        "You count the different entries of your list of parents. After the last union, is every \
         computer's parent still the root of its network?",
        6,
        different_parents,
    ),
    Pitfall::new(
        "grid-flood-fill",
        "You count patches of 1s, as if the table were a map. What does the entry in row i and \
         column j stand for?",
        patches,
    ),
    Pitfall::new(
        "counts-links",
        "You take one network off for every link. What does a link change when its two computers \
         are in one network already?",
        n_less_links,
    ),
];

/// A search that only goes upwards has to start at each of these computers.
pub fn without_lower_link(Input { n, computers }: &Input) -> Answer {
    (0..*n).filter(|&a| !computers[a][..a].contains(&1)).count() as Answer
}

pub fn n_less_links(Input { n, computers }: &Input) -> Answer {
    *n as Answer - pairs(*n).filter(|&(a, b)| computers[a][b] == 1).count() as Answer
}

/// The variant chooses which entries are read, and which root stays.
fn different_parents(&Input { n, ref computers }: &Input, variant: usize) -> Answer {
    let reads_both_halves = variant & 1 != 0;
    let mut parents: Vec<usize> = (0..n).collect();
    for Cell { row, column } in Cell::all(n, n) {
        if computers[row][column] == 1 && (row < column || (reads_both_halves && row != column)) {
            let [a, b] = [row, column].map(|computer| root(&mut parents, computer));
            match variant / 2 {
                0 => parents[a.max(b)] = a.min(b),
                1 => parents[b] = a,
                _ => parents[a] = b,
            }
        }
    }
    BTreeSet::from_iter(parents).len() as Answer
}

fn root(parents: &mut [usize], computer: usize) -> usize {
    let parent = parents[computer];
    let root = if parent == computer { computer } else { root(parents, parent) };
    parents[computer] = root;
    root
}

fn patches(&Input { n, ref computers }: &Input) -> Answer {
    let mut map = computers.clone();
    let mut patches = 0;
    for first in Cell::all(n, n) {
        patches += Answer::from(map[first.row][first.column]);
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            if std::mem::take(&mut map[cell.row][cell.column]) == 1 {
                stack.extend(Heading::ALL.into_iter().filter_map(|way| cell.step(way, n, n)));
            }
        }
    }
    patches
}
