//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, OneDigitArithmetic};

pub const ALL: &[Pitfall<OneDigitArithmetic>] = &[
    Pitfall::with_variants(
        "one-at-a-time",
        "You only ever apply a plain operand to the value so far. How would you reach 11 ÷ (1 + \
         1)?",
        2 * Negatives::ALL.len(),
        |input, variant| {
            let mistake = Mistake::OneAtATime { starts_at_zero: variant % 2 == 1 };
            solve(input, mistake, Negatives::ALL[variant / 2])
        },
    ),
    Pitfall::new(
        "single-digit-missed",
        "You begin to look for the number at two uses. What is the shortest expression of all?",
        |input| solve(input, Mistake::SingleDigitMissed, Negatives::Dropped),
    ),
    Pitfall::with_variants(
        "limit-off-by-one",
        "Your search ends one use too early or too late. What should you return for exactly 8 \
         uses, and for 9?",
        2,
        |input, variant| solve(input, Mistake::StopsAt([7, 9][variant]), Negatives::Dropped),
    ),
    Pitfall::with_variants(
        "exact-division-only",
        "You skip a division that leaves a remainder, or you keep its fraction. What is 11 ÷ 2 in \
         this problem?",
        2,
        |input, variant| {
            solve(
                input,
                [Mistake::ExactDivisionOnly, Mistake::KeepsFractions][variant],
                Negatives::Dropped,
            )
        },
    ),
    Pitfall::with_variants(
        "half-the-splits",
        "You try each split of the uses in one order only. For which operators does it matter \
         which side is the longer?",
        2 * Negatives::ALL.len(),
        |input, variant| {
            let mistake = Mistake::HalfTheSplits { longer_first: variant % 2 == 1 };
            solve(input, mistake, Negatives::ALL[variant / 2])
        },
    ),
    Pitfall::with_variants(
        "large-values-dropped",
        "You throw away values above 32,000. That limit is on the input; what can a later \
         operation do to a larger value?",
        2,
        |input, variant| {
            let mistake = Mistake::LargeValuesDropped { operands_too: variant == 1 };
            solve(input, mistake, Negatives::Dropped)
        },
    ),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    /// With `starts_at_zero`, the first operand may be subtracted from nothing.
    OneAtATime {
        starts_at_zero: bool,
    },
    SingleDigitMissed,
    StopsAt(usize),
    ExactDivisionOnly,
    KeepsFractions,
    HalfTheSplits {
        longer_first: bool,
    },
    LargeValuesDropped {
        operands_too: bool,
    },
}

/// A choice that a right solution is free to make, but that shows in a wrong one's answers.
#[derive(Clone, Copy, PartialEq)]
pub enum Negatives {
    Dropped,
    RoundedTowardsZero,
    RoundedDown,
}

impl Negatives {
    const ALL: [Self; 3] = [Self::Dropped, Self::RoundedTowardsZero, Self::RoundedDown];
}

/// Values are floats so that a mistake can keep fractions. All the whole ones are exact.
pub fn solve(input: &Input, mistake: Mistake, negatives: Negatives) -> Answer {
    let most_uses = if let Mistake::StopsAt(uses) = mistake { uses } else { 8 };
    let first_checked = if mistake == Mistake::SingleDigitMissed { 2 } else { 1 };
    let repeated = |uses| (0..uses).fold(0.0, |value, _| 10.0 * value + f64::from(input.digit));
    let starts_at_zero = mistake == Mistake::OneAtATime { starts_at_zero: true };
    let mut made: Vec<Vec<f64>> = vec![if starts_at_zero { vec![0.0] } else { Vec::new() }];
    for uses in 1..=most_uses {
        let mut values = vec![repeated(uses)];
        for (left_uses, lefts) in made.iter().enumerate() {
            let right_uses = uses - left_uses;
            let operand = [repeated(right_uses)];
            let rights: &[f64] = match mistake {
                Mistake::OneAtATime { .. } => &operand,
                Mistake::HalfTheSplits { longer_first: true } if left_uses < right_uses => &[],
                Mistake::HalfTheSplits { longer_first: false } if left_uses > right_uses => &[],
                _ => made.get(right_uses).map_or(&[], Vec::as_slice),
            };
            for &left in lefts {
                for &right in rights {
                    values.extend([left + right, left - right, left * right]);
                    values.extend(quotient(left, right, mistake, negatives));
                }
            }
        }
        if uses >= first_checked && values.contains(&f64::from(input.number)) {
            return uses as Answer;
        }
        if uses < most_uses {
            values.retain(|&value| value > 0.0 || negatives != Negatives::Dropped);
            if let Mistake::LargeValuesDropped { operands_too } = mistake {
                let spared = (!operands_too).then(|| repeated(uses));
                values.retain(|&value| value <= 32_000.0 || Some(value) == spared);
            }
            values.sort_unstable_by(f64::total_cmp);
            values.dedup();
            made.push(values);
        }
    }
    -1
}

fn quotient(left: f64, right: f64, mistake: Mistake, negatives: Negatives) -> Option<f64> {
    let exact = (right != 0.0).then(|| left / right)?;
    match mistake {
        Mistake::KeepsFractions => Some(exact),
        Mistake::ExactDivisionOnly => (exact.fract() == 0.0).then_some(exact),
        _ if negatives == Negatives::RoundedDown => Some(exact.floor()),
        _ => Some(exact.trunc()),
    }
}
