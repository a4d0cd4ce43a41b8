//! The primes that the tiles spell, and a divisor of each other number.

use std::collections::BTreeMap;

use harness::{listed, text};

use crate::spelling::{divisor, rows, value_of};
use crate::{Answer, Input};

pub fn explain(Input { numbers }: &Input, lines: &mut Vec<String>) -> Answer {
    let mut spellings: BTreeMap<u32, Vec<String>> = BTreeMap::new();
    for row in rows(numbers) {
        spellings.entry(value_of(&row)).or_default().push(row);
    }
    let (mut primes, mut others) = (Vec::new(), Vec::new());
    for &value in spellings.keys() {
        match divisor(value, value.isqrt()) {
            Some(divisor) => others.push(format!("{value} = {divisor} × {}", value / divisor)),
            None if value < 2 => others.push(value.to_string()),
            None => primes.push(value),
        }
    }
    if !others.is_empty() {
        let others = listed(others, ", ");
        lines.push(text!("why-others", "Can be spelled, but not prime: {others}.", others));
    }
    if primes.is_empty() {
        lines.push(text!("why-none", "The tiles spell nothing else, so the answer is 0."));
        return 0;
    }
    lines.push(text!(
        "why-primes",
        "Primes from some or all of the tiles: {primes}.",
        primes = listed(&primes, ", ")
    ));
    lines.extend(primes.iter().find_map(|&prime| counted_once(prime, &spellings[&prime])));
    let count = primes.len();
    lines.push(text!("why-count", "Different primes: {count}.", count));
    count
}

/// Why a prime counts once, if several rows spell it.
fn counted_once(prime: u32, rows: &[String]) -> Option<String> {
    match rows.iter().find(|row| row.starts_with('0')) {
        Some(row) => Some(text!(
            "why-zeros",
            "{row} is the same number as {prime}, which counts once.",
            row,
            prime
        )),
        None => (rows.len() > 1).then(|| {
            text!(
                "why-equal-tiles",
                "Equal tiles spell {prime} in several ways, but it counts once.",
                prime
            )
        }),
    }
}
