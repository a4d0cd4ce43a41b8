//! Always take the smallest flight left, and write the trip down from its end (Hierholzer).
//!
//! Insight: the first place where you get stuck can only be the end of the trip. So a dead end need
//! not be undone: write it down as the last airport, step back, and fly the tickets left over
//! there, which form round trips that come before it. Only a flight that cannot be returned from is
//! put off in this way, so the trip is the alphabetically first.
//! Cost: sorting the n tickets takes n log n, and then each is flown once.

use std::collections::HashMap;

use crate::{Answer, Input};

/// The airports of the alphabetically first trip that uses every ticket.
pub fn solve(Input { tickets }: &Input) -> Answer {
    // Lists and not sets, since each copy of a ticket is flown.
    let mut destinations: HashMap<&str, Vec<&str>> = HashMap::new();
    for [from, to] in tickets.iter().map(|ticket| [&ticket[0], &ticket[1]]) {
        destinations.entry(from).or_default().push(to);
    }
    for list in destinations.values_mut() {
        // The smallest goes last, where it is cheap to take.
        list.sort_unstable_by(|a, b| b.cmp(a));
    }

    let mut path = vec!["ICN"];
    let mut trip = Vec::new();
    while let Some(&airport) = path.last() {
        if let Some(next) = destinations.get_mut(airport).and_then(Vec::pop) {
            path.push(next);
        } else {
            trip.push(airport.to_owned());
            path.pop();
        }
    }
    trip.reverse();
    trip
}
