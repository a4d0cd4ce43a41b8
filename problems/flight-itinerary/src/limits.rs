//! The stated limits, and the promise that a trip exists.

use std::collections::HashMap;

use harness::{Checked, text, validate};

use crate::reach::out_of_reach;
use crate::{HOME, Input, LETTERS};

pub fn check(Input { tickets }: &Input) -> Checked {
    validate::length("tickets", tickets, 2..=10_000)?;
    let mut codes = tickets.iter().flatten();
    codes.try_for_each(|code| validate::word("tickets", code, 3..=3, LETTERS))?;

    // Departures less arrivals. Being at home to begin with counts as an arrival.
    let mut surplus = HashMap::from([(HOME, -1)]);
    for [from, to] in tickets {
        *surplus.entry(from).or_default() += 1;
        *surplus.entry(to).or_default() -= 1;
    }
    let complaint = text!("airport-count", "must name 3 to 10,000 different airports");
    validate::that("tickets", (3..=10_000).contains(&surplus.len()), &complaint)?;

    // Euler: a trip exists if no airport is left more often than reached, and none is cut off.
    let has_trip =
        out_of_reach(HOME, tickets).is_none() && surplus.values().all(|&surplus| surplus <= 0);
    validate::that("tickets", has_trip, &text!("no-trip", "allows no trip that uses every ticket"))
}
