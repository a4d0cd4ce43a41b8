//! What may set a failing log apart.

use harness::Trait;

use crate::model::{Stay, stays_by_car, total};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "whole-units",
        "a total ends exactly where the base time or a unit ends",
        |input, _| {
            has_car(input, |stays| {
                let extra = total(stays) - input.fees[0];
                extra >= 0 && extra % input.fees[2] == 0
            })
        },
    ),
    Trait::new("part-unit", "a total ends in the middle of a unit", |input, _| {
        has_car(input, |stays| (total(stays) - input.fees[0]).max(0) % input.fees[2] != 0)
    }),
    Trait::new("all-day", "a car comes at 00:00 and never leaves", |input, _| {
        has_car(input, |stays| matches!(stays, [Stay { from: 0, until: None }]))
    }),
    Trait::new("second-stay", "a car comes more than once", |input, _| {
        has_car(input, |stays| stays.len() > 1)
    }),
    Trait::new("several-cars", "there are several cars", |_, bills| bills.len() > 1),
];

fn has_car(input: &Input, holds: impl Fn(&[Stay]) -> bool) -> bool {
    stays_by_car(&input.records).values().any(|stays| holds(stays))
}
