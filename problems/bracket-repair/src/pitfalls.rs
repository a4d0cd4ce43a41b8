//! Mistakes that people really make.

use harness::Pitfall;

use crate::model::{inside, opposite, pieces};
use crate::{BracketRepair, Input};

pub const ALL: &[Pitfall<BracketRepair>] = &[
    Pitfall::new(
        "parts-swapped",
        "Your answer is well-formed, but its parts are in the wrong places. In step 4, which of \
         them goes inside the new pair of parentheses?",
        |input| repair(input, |inside, rest| format!("({}){rest}", flipped(inside))),
    ),
    Pitfall::new(
        "reverses-order",
        "You read the inside of u backwards. Step 4 turns each parenthesis round where it stands. \
         The two agree on short strings, but try both on ))(()(.",
        |input| {
            repair(input, |inside, rest| {
                format!("({rest}){}", inside.chars().rev().collect::<String>())
            })
        },
    ),
    Pitfall::new(
        "never-flips",
        "The inside of u reaches your answer unchanged. What does step 4 do to each of its \
         characters, and do you keep the result?",
        |input| repair(input, |inside, rest| format!("({rest}){inside}")),
    ),
    Pitfall::with_variants(
        "chained-replace",
        "The inside of u comes out as all one kind of parenthesis. If you replace one kind and \
         then the other, what does the second pass do to the work of the first?",
        2,
        |input, variant| {
            repair(input, |inside, rest| {
                format!("({rest}){}", ["(", ")"][variant].repeat(inside.len()))
            })
        },
    ),
    Pitfall::new(
        "longest-prefix",
        "You take the whole string for u. It is balanced, but is it the shortest balanced \
         beginning?",
        |Input { p }| {
            if pieces(p).iter().all(|piece| piece.starts_with('(')) {
                p.clone()
            } else {
                format!("(){}", flipped(inside(p)))
            }
        },
    ),
];

/// The recipe with another step 4, which is given the inside of `u` and the repair of `v`.
fn repair(Input { p }: &Input, step_four: impl Fn(&str, &str) -> String) -> String {
    pieces(p).into_iter().rfold(String::new(), |rest, u| {
        if u.starts_with('(') { u.to_owned() + &rest } else { step_four(inside(u), &rest) }
    })
}

fn flipped(text: &str) -> String {
    text.chars().map(opposite).collect()
}
