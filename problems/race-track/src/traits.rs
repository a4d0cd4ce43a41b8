//! What may set a failing board apart.

use std::collections::BTreeSet;

use harness::Trait;

use crate::model::{CORNER_PRICE, Car, Heading, STEP_PRICE};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("starts-down", "every cheapest track starts with a step down", |input, &cost| {
        needs(input, cost, |car| (car.row, car.column) == (1, 0) && car.heading == Heading::Down)
    }),
    Trait::new("starts-right", "every cheapest track starts with a step right", |input, &cost| {
        needs(input, cost, |car| (car.row, car.column) == (0, 1) && car.heading == Heading::Right)
    }),
    Trait::new("backwards", "every cheapest track has a step up or left", |input, &cost| {
        needs(input, cost, |car| matches!(car.heading, Heading::Up | Heading::Left))
    }),
    Trait::new("winding", "every track has at least two corners", |input, &cost| {
        cost > 2 * (input.board.len() as Answer - 1) * STEP_PRICE + CORNER_PRICE
    }),
];

/// Whether every track that costs no more than `cost` has a step that leaves the car like this.
fn needs(Input { board }: &Input, cost: Answer, is_such: fn(Car) -> bool) -> bool {
    let mut reached = BTreeSet::new();
    let mut pending = BTreeSet::from(Car::STARTS.map(|car| (0, car)));
    while let Some((paid, car)) = pending.pop_first() {
        if reached.insert(car) {
            let onward = car.steps(board).map(|(next, price)| (paid + price, next));
            pending.extend(onward.filter(|&(paid, next)| paid <= cost && !is_such(next)));
        }
    }
    let last = board.len() - 1;
    !reached.iter().any(|car| (car.row, car.column) == (last, last))
}
