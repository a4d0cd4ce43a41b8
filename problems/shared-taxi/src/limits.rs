//! The stated limits. Reachability is worked out afresh, so that a bug in a solution cannot change
//! which inputs are valid.

use harness::{Checked, text, validate};

use crate::{HIGHEST_FARE, Input};

pub fn check(&Input { n, s, a, b, ref fares }: &Input) -> Checked {
    validate::within("n", n, 3..=200)?;
    for (name, place) in [("s", s), ("a", a), ("b", b)] {
        validate::within(name, place, 1..=n)?;
    }
    validate::that("a", a != s, &text!("same-as-s", "is the same place as `s`"))?;
    validate::that(
        "b",
        b != s && b != a,
        &text!("same-as-s-or-a", "is the same place as `s` or `a`"),
    )?;

    validate::length("fares", fares, 2..=n * (n - 1) / 2)?;
    validate::each_within("fares", fares.iter().flat_map(|road| &road[..2]), 1..=n)?;
    validate::each_within("fares", fares.iter().map(|[_, _, fare]| fare), 1..=HIGHEST_FARE)?;
    let has_loop = fares.iter().any(|[c, d, _]| c == d);
    validate::that(
        "fares",
        !has_loop,
        &text!("road-to-itself", "has a road from a place to itself"),
    )?;
    validate::distinct("fares", fares.iter().map(|&[c, d, _]| [c.min(d), c.max(d)]))?;

    let islands = islands(n, fares);
    let out_of_reach = text!("out-of-reach", "cannot be reached from `s`");
    validate::that("a", islands[a] == islands[s], &out_of_reach)?;
    validate::that("b", islands[b] == islands[s], &out_of_reach)
}

/// A label for each place, which is the same for places that roads connect.
fn islands(n: usize, fares: &[[usize; 3]]) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..=n).collect();
    for &[c, d, _] in fares {
        let (old, new) = (labels[c], labels[d]);
        if old != new {
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
        }
    }
    labels
}
