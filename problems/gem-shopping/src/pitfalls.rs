//! Mistakes that people really make.

use std::collections::HashSet;

use harness::Pitfall;

use crate::{Answer, GemShopping, Input, reference};

pub const ALL: &[Pitfall<GemShopping>] = &[
    Pitfall::new(
        "first-window",
        "You return the first stretch that holds every kind. It cannot be trimmed any further, \
         but could there be a shorter one further right?",
        first_window,
    ),
    Pitfall::new(
        "trims-from-outside",
        "You trim the whole row from the left and then from the right, which finds the last \
         complete stretch. Does that have to be the best one?",
        |input| from_the_right(input, first_window),
    ),
    Pitfall::new(
        "rightmost-tie",
        "Your stretch is as short as can be, but it is not the only one. Should an equally short \
         stretch replace the best so far?",
        |input| from_the_right(input, reference::solve),
    ),
    Pitfall::with_variants(
        "counts-from-zero",
        "You have the right stretch, but you give it as indices. What is the position of the first \
         gem in the row?",
        2,
        |input, variant| {
            let [first, last] = reference::solve(input);
            // The end of a slice is one past its last index, so it comes out right by accident.
            [first - 1, [last - 1, last][variant]]
        },
    ),
];

/// The right answer for a row that ends as soon as every kind has appeared.
fn first_window(Input { gems }: &Input) -> Answer {
    let mut seen = HashSet::new();
    let last_new = (0..gems.len()).filter(|&place| seen.insert(&gems[place])).max();
    reference::solve(&Input { gems: gems[..=last_new.expect("there is a gem")].to_vec() })
}

/// The stretch that `solve` finds when it reads the row backwards.
fn from_the_right(Input { gems }: &Input, solve: fn(&Input) -> Answer) -> Answer {
    let [first, last] = solve(&Input { gems: gems.iter().rev().cloned().collect() });
    [last, first].map(|end| gems.len() + 1 - end)
}
