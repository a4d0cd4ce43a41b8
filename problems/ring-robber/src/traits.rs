//! What may set a failing village apart.

use harness::Trait;

use crate::{Answer, Input, reference};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("robs-first", "every best haul includes the first house", |input, &best| {
        best_without(input, |house| house == 0) < best
    }),
    Trait::new("robs-last", "every best haul includes the last house", |input, &best| {
        best_without(input, |house| house == input.money.len() - 1) < best
    }),
    Trait::new(
        "ends-compete",
        "robbing both the first and the last house would pay more",
        |Input { money }, &best| {
            // An empty house between the two lets both be robbed.
            reference::solve(&Input { money: [&money[..], &[0]].concat() }) > best
        },
    ),
    Trait::new(
        "first-beats-second",
        "the first house holds more than the second",
        |Input { money }, _| money[0] > money[1],
    ),
    Trait::new(
        "odd-and-even",
        "every best haul has houses at odd and even positions",
        |input, &best| (0..2).all(|parity| best_without(input, |house| house % 2 == parity) < best),
    ),
    Trait::new(
        "spares-richest",
        "no best haul includes a richest house",
        |Input { money }, &best| {
            // A coin more in each of them raises the answer exactly when some best haul includes one.
            let most = money.iter().max();
            let raised = money.iter().map(|amount| amount + i32::from(Some(amount) == most));
            reference::solve(&Input { money: raised.collect() }) == best
        },
    ),
];

fn best_without(Input { money }: &Input, is_spared: impl Fn(usize) -> bool) -> Answer {
    let left =
        money.iter().enumerate().map(|(house, &amount)| if is_spared(house) { 0 } else { amount });
    reference::solve(&Input { money: left.collect() })
}
