//! Mistakes that people really make.

use harness::Pitfall;

use crate::GemShopping;
use crate::reference::{self, complete_windows};

pub const ALL: &[Pitfall<GemShopping>] = &[
    Pitfall::new(
        "first-window",
        "You return the first stretch that holds every kind. It cannot be trimmed any further, \
         but could there be a shorter one further right?",
        |input| complete_windows(input)[0],
    ),
    Pitfall::new(
        "trims-from-outside",
        "You trim the whole row from the left and then from the right, which finds the last \
         complete stretch. Does that have to be the best one?",
        |input| {
            let windows = complete_windows(input);
            let [latest_start, _] = windows[windows.len() - 1];
            windows[windows.partition_point(|&[first, _]| first < latest_start)]
        },
    ),
    Pitfall::new(
        "rightmost-tie",
        "Your stretch is as short as can be, but it is not the only one. Should an equally short \
         stretch replace the best so far?",
        |input| {
            let from_the_right = complete_windows(input).into_iter().rev();
            from_the_right.min_by_key(|[first, last]| last - first).expect("the whole row will do")
        },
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
