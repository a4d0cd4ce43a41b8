//! Which digits to erase.

use std::cmp::Reverse;

use harness::text;

use crate::{Answer, Input};

pub fn explain(input @ Input { number, k }: &Input, lines: &mut Vec<String>) -> Answer {
    let (mut marked, mut left) = (String::new(), String::new());
    let mut next = 0;
    for place in kept_places(input) {
        marked += &in_brackets(&number[next..place]);
        marked += &number[place..=place];
        left += &number[place..=place];
        next = place + 1;
    }
    marked += &in_brackets(&number[next..]);
    let (length, count) = (number.len(), left.len());
    lines.extend([
        text!(
            "why-length",
            "The number of digits that stay: {length} - {k} = {count}.",
            length,
            k,
            count
        ),
        text!("why-erase", "Erase what is in brackets, and keep the order: {marked}.", marked),
        text!("why-left", "No other choice leaves a number greater than {left}.", left),
    ]);
    left
}

/// Each holds the first of the greatest digits that have enough others after them.
fn kept_places(Input { number, k }: &Input) -> Vec<usize> {
    let mut places: Vec<usize> = Vec::new();
    for last in *k..number.len() {
        let first = places.last().map_or(0, |place| place + 1);
        places.extend((first..=last).min_by_key(|&place| Reverse(number.as_bytes()[place])));
    }
    places
}

fn in_brackets(digits: &str) -> String {
    if digits.is_empty() { String::new() } else { format!("[{digits}]") }
}
