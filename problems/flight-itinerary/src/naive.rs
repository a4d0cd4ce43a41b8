//! The first idea: try the tickets in alphabetical order, and take one back at a dead end.
//!
//! Cost: exponential, if many round trips lie behind a flight that was taken too early. The site's
//! tests are small enough for this to pass.

use crate::{Answer, HOME, Input};

pub fn solve(Input { tickets }: &Input) -> Answer {
    let mut tickets = tickets.clone();
    tickets.sort();
    let mut trip = vec![HOME];
    complete(&tickets, &mut vec![false; tickets.len()], &mut trip);
    trip.into_iter().map(str::to_owned).collect()
}

/// Whether the trip can be completed. If not, it is left as it was.
fn complete<'a>(tickets: &'a [[String; 2]], used: &mut [bool], trip: &mut Vec<&'a str>) -> bool {
    let here = trip[trip.len() - 1];
    let first = tickets.partition_point(|[from, _]| from.as_str() < here);
    let end = tickets.partition_point(|[from, _]| from.as_str() <= here);
    for index in first..end {
        if !used[index] {
            used[index] = true;
            trip.push(&tickets[index][1]);
            if complete(tickets, used, trip) {
                return true;
            }
            trip.pop();
            used[index] = false;
        }
    }
    trip.len() > tickets.len()
}
