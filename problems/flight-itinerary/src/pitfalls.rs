//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, FlightItinerary, HOME, Input, reference};

pub const ALL: &[Pitfall<FlightItinerary>] = &[
    Pitfall::with_variants(
        "no-backtracking",
        "You always fly to the smallest destination and never look back. What if you get stuck \
         there with tickets left?",
        2,
        |input: &Input, variant| {
            let trip = greedy_trip(input);
            assert!(variant == 0 || trip.len() > input.tickets.len(), "no flight leaves from here");
            trip
        },
    ),
    Pitfall::with_variants(
        "duplicate-tickets",
        "Two copies of a ticket count as one in your solution. How often must that flight be \
         flown?",
        3,
        |input: &Input, variant| {
            let mut tickets = sorted(input);
            tickets.dedup();
            // A search that waits for all the copies to be used never finds a trip.
            match variant {
                1 if tickets.len() < input.tickets.len() => Vec::new(),
                2 if tickets.len() < input.tickets.len() => panic!("there is no trip to return"),
                _ => reference::solve(&Input { tickets }),
            }
        },
    ),
    Pitfall::with_variants(
        "first-trip-found",
        "Your trip uses every ticket, but another one comes before it in the alphabet. In which \
         order do you try the flights from an airport?",
        2,
        |input: &Input, variant| {
            let mut tickets = input.tickets.clone();
            if variant == 1 {
                tickets.reverse();
            }
            search(&tickets, Mistake::FirstTripFound)
        },
    ),
    Pitfall::with_variants(
        "path-not-restored",
        "Your trip still holds airports from a dead end. When you take a ticket back, what else \
         has to be taken back?",
        2,
        |input: &Input, variant| {
            let mut trip = search(&sorted(input), Mistake::PathNotRestored);
            // This one stops as soon as the path is long enough.
            if variant == 1 {
                trip.truncate(input.tickets.len() + 1);
            }
            trip
        },
    ),
    Pitfall::with_variants(
        "string-identity",
        "You never find a ticket that leaves ICN. If you match airports with ==, what does that \
         compare when both sides are strings?",
        3,
        // What the trip holds when no ticket has been flown.
        |input: &Input, variant| vec![HOME.to_owned(); [0, 1, input.tickets.len() + 1][variant]],
    )
    // The bracket keeps out `== tickets.length`, which most searches have.
    .only_with(&[
        ("java", "[0] =="),
        ("java", "[0]=="),
        ("java", "== tickets["),
        ("java", "==tickets["),
        ("java", "== ticket["),
        ("java", "==ticket["),
    ]),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    FirstTripFound,
    PathNotRestored,
}

/// Flies to the smallest destination left until there is none.
pub fn greedy_trip(input: &Input) -> Answer {
    let mut left = sorted(input);
    let mut trip = vec![HOME.to_owned()];
    while let Some(index) = left.iter().position(|[from, _]| Some(from) == trip.last()) {
        let [_, to] = left.remove(index);
        trip.push(to);
    }
    trip
}

pub fn sorted(Input { tickets }: &Input) -> Vec<[String; 2]> {
    let mut tickets = tickets.clone();
    tickets.sort();
    tickets
}

fn search(tickets: &[[String; 2]], mistake: Mistake) -> Answer {
    let mut trip = vec![HOME.to_owned()];
    fly(HOME, &mut tickets.iter().collect(), &mut trip, mistake);
    trip
}

fn fly(here: &str, left: &mut Vec<&[String; 2]>, trip: &mut Answer, mistake: Mistake) -> bool {
    for index in 0..left.len() {
        if left[index][0] == here {
            let ticket = left.remove(index);
            trip.push(ticket[1].clone());
            if fly(&ticket[1], left, trip, mistake) {
                return true;
            }
            left.insert(index, ticket);
            if mistake != Mistake::PathNotRestored {
                trip.pop();
            }
        }
    }
    left.is_empty()
}
