//! The routes that each puddle takes away, and those that are left.

use std::collections::BTreeSet;

use harness::{listed, text};

use crate::{Answer, Input, MODULUS};

const MOST_SHOWN: usize = 10;
const HOME: [usize; 2] = [1, 1];

pub fn explain(input @ &Input { m, n, ref puddles }: &Input, lines: &mut Vec<String>) -> Answer {
    // There are under 2^(m + n) routes, so up to here nothing is reduced.
    let is_exact = m + n < 127;
    let modulus = if is_exact { 1 << 127 } else { MODULUS.into() };
    if !is_exact {
        lines.push(text!("why-reduced", "These counts are all modulo 1,000,000,007."));
    }
    let mut routes = count(HOME, [m, n], &[], modulus);
    lines.push(text!(
        "why-all",
        "Routes of {right} right and {down} down, if no cell were wet: {routes}.",
        right = m - 1,
        down = n - 1,
        routes
    ));
    for &[x, y] in BTreeSet::from_iter(puddles) {
        let onward = count([x, y], [m, n], &[], modulus);
        let lost = count(HOME, [x, y], puddles, modulus) * onward % modulus;
        routes = (routes + modulus - lost) % modulus;
        lines.push(text!(
            "why-puddle",
            "Of those, with their first puddle in column {x}, row {y}: {lost}.",
            x,
            y,
            lost
        ));
    }

    let answer = (routes % u128::from(MODULUS)) as Answer;
    if is_exact && (1..=MOST_SHOWN as u128).contains(&routes) {
        let routes = listed(first_routes(input), ", ");
        lines.push(text!(
            "why-routes",
            "With R for right and D for down, these stay dry: {routes}.",
            routes
        ));
    }
    lines.push(if routes == answer.into() {
        text!("why-total", "Dry routes: {routes}.", routes)
    } else {
        text!(
            "why-remainder",
            "Dry routes: {routes}, which is {answer} modulo 1,000,000,007.",
            routes,
            answer
        )
    });
    answer
}

/// The routes between two cells that meet no puddle before their end.
fn count([left, top]: [usize; 2], end: [usize; 2], puddles: &[[usize; 2]], modulus: u128) -> u128 {
    let mut row = vec![0; end[0] + 1];
    row[left] = 1;
    for y in top..=end[1] {
        for x in left..=end[0] {
            let is_blocked = [x, y] != end && puddles.contains(&[x, y]);
            row[x] = if is_blocked { 0 } else { (row[x] + row[x - 1]) % modulus };
        }
    }
    row[end[0]]
}

/// Up to `MOST_SHOWN` dry routes, as their steps.
fn first_routes(&Input { m, n, ref puddles }: &Input) -> Vec<String> {
    let mut row = vec![Vec::new(); m + 1];
    for y in 1..=n {
        for x in 1..=m {
            let down = row[x].iter().map(|route| format!("{route}D"));
            let right = row[x - 1].iter().map(|route| format!("{route}R"));
            row[x] = match [x, y] {
                HOME => vec![String::new()],
                cell if puddles.contains(&cell) => Vec::new(),
                _ => down.chain(right).take(MOST_SHOWN).collect(),
            };
        }
    }
    row.swap_remove(m)
}
