//! What may set a failing board apart.

use std::collections::{BTreeMap, BTreeSet};

use harness::Trait;

use crate::model::{Car, Heading};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("starts-down", "every cheapest track starts with a step down", |input, &cost| {
        needs(input, cost, |from, to| from == Car::STARTS[1] && to.heading == Heading::Down)
    }),
    Trait::new("starts-right", "every cheapest track starts with a step right", |input, &cost| {
        needs(input, cost, |from, to| from == Car::STARTS[0] && to.heading == Heading::Right)
    }),
    Trait::new("backwards", "every cheapest track has a step up or left", |input, &cost| {
        needs(input, cost, |_, to| matches!(to.heading, Heading::Up | Heading::Left))
    }),
    Trait::new(
        "cheaper-from-the-side",
        "every cheapest track crosses a cell that is cheaper to reach from the side",
        |input, &cost| crosses(input, cost, |side, own| side < own),
    ),
    Trait::new(
        "as-cheap-from-the-side",
        "every cheapest track crosses a cell that is as cheap to reach from the side",
        |input, &cost| crosses(input, cost, |side, own| side <= own),
    ),
];

/// Whether every track that costs no more than `cost` has such a step.
fn needs(input: &Input, cost: Answer, is_such: impl Fn(Car, Car) -> bool) -> bool {
    let last = input.board.len() - 1;
    !least_costs(input, cost, is_such).keys().any(|car| (car.row, car.column) == (last, last))
}

/// Whether every cheapest track goes straight through a cell where another arrival `rivals` its own.
fn crosses(input: &Input, cost: Answer, rivals: fn(Answer, Answer) -> bool) -> bool {
    let least = least_costs(input, cost, |_, _| false);
    needs(input, cost, |from, to| {
        let in_cell = Car { heading: Heading::Up, ..from }..=Car { heading: Heading::Left, ..from };
        let is_rival = |(&other, &paid): (&Car, _)| other != from && rivals(paid, least[&from]);
        let goes_straight = from.heading == to.heading && !Car::STARTS.contains(&from);
        goes_straight && least.range(in_cell).any(is_rival)
    })
}

/// The cost of each place and heading that can be reached for at most `most`, with no barred step.
fn least_costs(
    Input { board }: &Input,
    most: Answer,
    is_barred: impl Fn(Car, Car) -> bool,
) -> BTreeMap<Car, Answer> {
    let mut least = BTreeMap::new();
    let mut pending = BTreeSet::from(Car::STARTS.map(|car| (0, car)));
    while let Some((paid, car)) = pending.pop_first() {
        if *least.entry(car).or_insert(paid) == paid {
            let onward = car.steps(board).map(|(next, price)| (paid + price, next));
            pending.extend(onward.filter(|&(paid, next)| paid <= most && !is_barred(car, next)));
        }
    }
    least
}
