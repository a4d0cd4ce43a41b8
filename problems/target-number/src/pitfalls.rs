//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, TargetNumber, reference};

pub const ALL: &[Pitfall<TargetNumber>] = &[
    Pitfall::new(
        "first-always-plus",
        "You miss every sum that begins with a minus. Which signs may the first number take?",
        |Input { numbers, target }| {
            reference::solve(&Input { numbers: numbers[1..].to_vec(), target: target - numbers[0] })
        },
    ),
    Pitfall::with_variants(
        "prune-overshoot",
        "You give up on a sum once it is well past the target. How far can the numbers that are \
         left bring it back down?",
        2,
        |input: &Input, variant| {
            let mistake = Mistake::PruneOvershoot { allows_for_next: variant == 0 };
            search(&input.numbers, input.target, mistake)
        },
    ),
    Pitfall::with_variants(
        "counts-too-early",
        "You count a sum that meets the target while numbers are still left. May any be left out?",
        2,
        |input: &Input, variant| {
            search(&input.numbers, input.target, Mistake::CountsTooEarly { goes_on: variant == 1 })
        },
    ),
    Pitfall::new(
        "merges-equal-totals",
        "You find whether the target can be made, but not how often. What does a set of totals \
         forget when two choices of signs reach the same one?",
        |input| reference::solve(input).min(1),
    ),
    Pitfall::new(
        "ignores-parity",
        "You look for the numbers that add up to half of sum + target. What if that is odd?",
        |Input { numbers, target }| {
            let odd = (numbers.iter().sum::<i32>() + target) % 2;
            reference::solve(&Input { numbers: numbers.clone(), target: target - odd })
        },
    ),
];

#[derive(Clone, Copy)]
enum Mistake {
    /// With `allows_for_next`, a sum may pass the target by as much as the next number.
    PruneOvershoot { allows_for_next: bool },
    /// With `goes_on`, the search continues below a sum that it has counted.
    CountsTooEarly { goes_on: bool },
}

/// `missing` is the target less the sum so far.
fn search(numbers: &[i32], missing: i32, mistake: Mistake) -> Answer {
    let [next, rest @ ..] = numbers else { return Answer::from(missing == 0) };
    let below = || search(rest, missing - next, mistake) + search(rest, missing + next, mistake);
    match mistake {
        Mistake::PruneOvershoot { allows_for_next: true } if missing + next < 0 => 0,
        Mistake::PruneOvershoot { allows_for_next: false } if missing < 0 => 0,
        Mistake::CountsTooEarly { goes_on: true } if missing == 0 => 1 + below(),
        Mistake::CountsTooEarly { goes_on: false } if missing == 0 => 1,
        _ => below(),
    }
}
