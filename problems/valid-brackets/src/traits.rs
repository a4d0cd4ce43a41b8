//! What may set a failing string apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("equal-counts", "as many brackets open as close", |Input { s }, _| surplus(s) == 0),
    Trait::new("stray-close", "a bracket closes when none is open", |Input { s }, _| {
        has_stray_close(s)
    }),
    Trait::new("more-opening", "more brackets open than close", |Input { s }, _| surplus(s) > 0),
    Trait::new(
        "proper-ends",
        "the first bracket opens and the last one closes",
        |Input { s }, _| has_proper_ends(s),
    ),
];

/// How many more brackets open than close.
pub fn surplus(s: &str) -> i32 {
    depths(s).last().unwrap_or(0)
}

pub fn has_stray_close(s: &str) -> bool {
    depths(s).any(|depth| depth < 0)
}

pub fn has_proper_ends(s: &str) -> bool {
    s.starts_with('(') && s.ends_with(')')
}

fn depths(s: &str) -> impl Iterator<Item = i32> {
    s.chars().scan(0, |depth, bracket| {
        *depth += if bracket == '(' { 1 } else { -1 };
        Some(*depth)
    })
}
