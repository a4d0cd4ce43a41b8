//! What may set a failing list of numbers apart.

use std::collections::BTreeSet;

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "minus-first",
        "a way to make the target begins with a minus",
        |Input { numbers, target }, _| totals(&numbers[1..]).contains(&(target + numbers[0])),
    ),
    Trait::new(
        "overshoot",
        "a way to make the target goes above it first",
        |Input { numbers, target }, _| {
            (1..numbers.len()).any(|cut| {
                let rest = totals(&numbers[cut..]);
                totals(&numbers[..cut])
                    .range(target + 1..)
                    .any(|total| rest.contains(&(target - total)))
            })
        },
    ),
    Trait::new(
        "met-early",
        "a running total can equal the target before the end",
        |Input { numbers, target }, _| {
            (1..numbers.len()).any(|cut| totals(&numbers[..cut]).contains(target))
        },
    ),
    Trait::new("several-ways", "there are several ways to make the target", |_, &ways| ways > 1),
    Trait::new(
        "odd-total",
        "the numbers and the target add up to an odd total",
        |Input { numbers, target }, _| (numbers.iter().sum::<i32>() + target) % 2 == 1,
    ),
    Trait::new(
        "out-of-reach",
        "the target is more than all the numbers together",
        |Input { numbers, target }, _| *target > numbers.iter().sum(),
    ),
];

/// Every total that some choice of signs gives.
fn totals(numbers: &[i32]) -> BTreeSet<i32> {
    numbers.iter().fold(BTreeSet::from([0]), |totals, number| {
        totals.iter().flat_map(|total| [total + number, total - number]).collect()
    })
}
