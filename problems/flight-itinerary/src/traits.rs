//! What may set a failing list of tickets apart.

use harness::Trait;

use crate::pitfalls::{greedy_trip, sorted};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "dead-end",
        "always taking the smallest destination leaves tickets unused",
        |input, trip| greedy_trip(input).len() < trip.len(),
    ),
    Trait::new("copies", "a ticket is listed more than once", |input, _| {
        sorted(input).windows(2).any(|pair| pair[0] == pair[1])
    }),
    Trait::new("choice", "an airport has flights to different destinations", |input, _| {
        sorted(input).windows(2).any(|pair| pair[0][0] == pair[1][0] && pair[0][1] != pair[1][1])
    }),
    Trait::new("ends-for-good", "no flight leaves the last airport of the trip", |input, trip| {
        input.tickets.iter().all(|[from, _]| Some(from) != trip.last())
    }),
];
