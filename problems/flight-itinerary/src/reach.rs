//! Whether the tickets can all be reached, for the limits and the explanation.

use std::collections::HashMap;

/// The first ticket that leaves from an airport to which no flights lead from `start`.
pub fn out_of_reach<'a>(start: &str, tickets: &'a [[String; 2]]) -> Option<&'a [String; 2]> {
    let mut flights: HashMap<&str, Vec<&str>> = HashMap::new();
    for [from, to] in tickets {
        flights.entry(from).or_default().push(to);
    }
    let mut stack = vec![start];
    while let Some(airport) = stack.pop() {
        stack.extend(flights.remove(airport).unwrap_or_default());
    }
    tickets.iter().find(|[from, _]| flights.contains_key(from.as_str()))
}
