//! Mistakes that people really make.

use harness::Pitfall;

use crate::traits::{has_proper_ends, has_stray_close, surplus};
use crate::{Input, ValidBrackets};

pub const ALL: &[Pitfall<ValidBrackets>] = &[
    Pitfall::new(
        "counts-only",
        "You only compare how many brackets there are of each kind. If the counts are equal, will \
         any order do?",
        |Input { s }| surplus(s) == 0,
    ),
    Pitfall::new(
        "ends-and-counts",
        "You check the counts and the two ends. What can still go wrong in the middle?",
        |Input { s }| surplus(s) == 0 && has_proper_ends(s),
    ),
    Pitfall::new(
        "leftover-open",
        "You notice a closing bracket without a partner, but not an opening one. What is left to \
         check after the last bracket?",
        |Input { s }| !has_stray_close(s),
    ),
    Pitfall::new(
        "skips-stray-close",
        "You pass over a closing bracket that comes when none is open. Can it find a partner later?",
        |Input { s }| {
            let step = |open: usize, bracket| match bracket {
                '(' => open + 1,
                _ => open.saturating_sub(1),
            };
            s.chars().fold(0, step) == 0
        },
    ),
];
