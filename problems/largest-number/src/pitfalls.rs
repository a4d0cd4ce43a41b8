//! Mistakes that people really make.

use std::cmp::Reverse;

use harness::Pitfall;

use crate::{Answer, Input, LargestNumber, reference};

pub const ALL: &[Pitfall<LargestNumber>] = &[
    Pitfall::new(
        "all-zeros",
        "You return several zeros in a row. How is that number written?",
        |input: &Input| match reference::solve(input) {
            zero if zero == "0" => zero.repeat(input.numbers.len()),
            digits => digits,
        },
    ),
    Pitfall::new(
        "plain-text-order",
        "You sort the numbers as plain text, which puts 30 before 3. Which of 303 and 330 is \
         larger?",
        |input| descending(input, str::to_owned),
    ),
    Pitfall::new(
        "pads-with-zeros",
        "You pad short numbers with zeros to compare them. But in the answer, what really follows \
         a short number? Try 3 and 31.",
        |input| descending(input, |piece| format!("{piece:0<4}")),
    ),
    Pitfall::new(
        "pads-with-first-digit",
        "You pad short numbers with their first digit. That makes 12 and 121 look equal: are both \
         of their orders as good?",
        |input| descending(input, |piece| piece.to_owned() + &piece[..1].repeat(4 - piece.len())),
    ),
    Pitfall::with_variants(
        "parses-result",
        "You turn the whole result into a machine number. How many digits can that hold, and how \
         many can the answer have?",
        3,
        |input, variant| {
            let digits = reference::solve(input);
            match variant {
                0 => digits.parse::<i32>().expect("too long for an int").to_string(),
                1 => digits.parse::<i64>().expect("too long for a long").to_string(),
                _ => as_in_javascript(digits.parse().expect("any digits make a float")),
            }
        },
    ),
];

/// The sort is stable, and zeros are dealt with.
fn descending(input: &Input, key: fn(&str) -> String) -> Answer {
    let mut pieces: Vec<String> = input.numbers.iter().map(u32::to_string).collect();
    pieces.sort_by_cached_key(|piece| Reverse(key(piece)));
    if pieces[0] == "0" { "0".to_owned() } else { pieces.concat() }
}

fn as_in_javascript(number: f64) -> String {
    if number.is_infinite() {
        "Infinity".to_owned()
    } else if number < 1e21 {
        number.to_string()
    } else {
        format!("{number:e}").replace('e', "e+")
    }
}
