//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, DartGame, Input, reference};

pub const ALL: &[Pitfall<DartGame>] = &[
    Pitfall::with_variants(
        "ten-as-two-digits",
        "You take one character for the number of a throw. Are all the numbers that short?",
        3,
        |input, variant| with_ten_as(input, ["1", "0", "1S0"][variant]),
    ),
    Pitfall::new(
        "star-doubles-all",
        "Your * doubles every throw so far. How far back should it reach?",
        |input| score(input, Mistake::StarDoublesAll),
    ),
    Pitfall::new(
        "first-star-wraps",
        "A * on the first throw doubles it twice. Which throw do you reach when you step back \
         from the first?",
        |input| score(input, Mistake::FirstStarWraps),
    ),
    Pitfall::with_variants(
        "digits-as-throws",
        "After a 10, your marks miss their throws. How many throws does your counter see in the \
         digits 1 and 0?",
        2,
        |input: &Input, variant| {
            if variant == 0 {
                // In an array with room to spare, a 10 leaves an empty place before itself.
                return with_ten_as(input, "0S10");
            }
            let after_ten = input.dart_result.split_once("10").map_or("", |(_, rest)| rest);
            assert!(!after_ten.contains(['*', '#']), "the counter is past the end of the list");
            reference::solve(input)
        },
    ),
    Pitfall::with_variants(
        "caret-for-power",
        "Your squares and cubes are wrong. What does ^ mean in your language?",
        2,
        |input, variant| score(input, Mistake::Caret { for_singles: variant == 1 }),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    StarDoublesAll,
    FirstStarWraps,
    /// With `for_singles`, even `S` is written as `^ 1`.
    Caret {
        for_singles: bool,
    },
}

fn with_ten_as(input: &Input, reading: &str) -> Answer {
    reference::solve(&Input { dart_result: input.dart_result.replace("10", reading) })
}

fn score(Input { dart_result }: &Input, mistake: Mistake) -> Answer {
    let numbers = dart_result.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u32>);
    let endings = dart_result.split(|c: char| c.is_ascii_digit()).filter(|it| !it.is_empty());
    let mut values: Vec<i32> = Vec::new();
    for (number, ending) in numbers.zip(endings) {
        let (letter, mark) = ending.split_at(1);
        let power = "SDT".find(letter).expect("the input is valid") as u32 + 1;
        let value = match mistake {
            Mistake::Caret { for_singles } if for_singles || power > 1 => number ^ power,
            _ => number.pow(power),
        };
        values.push(value.cast_signed() * if mark == "#" { -1 } else { 1 });
        if mark == "*" {
            let reach = if mistake == Mistake::StarDoublesAll { 3 } else { 2 };
            let wraps = mistake == Mistake::FirstStarWraps && values.len() == 1;
            let factor = if wraps { 4 } else { 2 };
            values.iter_mut().rev().take(reach).for_each(|value| *value *= factor);
        }
    }
    values.iter().sum()
}
