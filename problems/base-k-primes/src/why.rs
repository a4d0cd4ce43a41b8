//! The runs, and a divisor of each one that is not prime.

use std::collections::BTreeSet;

use harness::{listed, text};

use crate::model::{digits, runs};
use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let (&Input { n, k }, runs) = (input, runs(input));
    lines.push(text!("why-digits", "In base {k}, {n} is {digits}.", k, n, digits = digits(input)));
    lines.push(text!("why-runs", "Its runs, read as decimal: {runs}.", runs = listed(&runs, ", ")));
    if let Some(run) = runs.iter().find(|&&run| i32::try_from(run).is_err()) {
        lines.push(text!("why-long", "{run} is too large for a signed 32-bit integer.", run));
    }
    let (primes, others): (Vec<u64>, Vec<u64>) = runs.into_iter().partition(|&run| is_prime(run));
    lines.extend(BTreeSet::from_iter(others).into_iter().map(not_prime));
    let count = primes.len();
    if BTreeSet::from_iter(&primes).len() < count {
        lines.push(text!("why-repeat", "A prime counts each time that it occurs."));
    }
    lines.push(if primes.is_empty() {
        text!("why-none", "No run is prime, so the answer is 0.")
    } else {
        let primes = listed(primes, ", ");
        text!("why-primes", "Prime runs: {primes}. That makes {count}.", primes, count)
    });
    count
}

pub fn is_prime(run: u64) -> bool {
    run > 1 && least_divisor(run).is_none()
}

fn not_prime(run: u64) -> String {
    match least_divisor(run) {
        Some(divisor) => {
            let product = format!("{divisor} × {}", run / divisor);
            text!("why-composite", "{run} is not prime: it is {product}.", run, product)
        }
        None => text!("why-one", "1 is not prime."),
    }
}

/// Other than 1 and the run itself.
fn least_divisor(run: u64) -> Option<u64> {
    (2..=run.isqrt()).find(|&divisor| run.is_multiple_of(divisor))
}
