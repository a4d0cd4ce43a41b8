//! Mistakes that people really make.

use std::collections::{BTreeSet, HashMap};

use harness::Pitfall;

use crate::{Answer, HotelRooms, Input, reference};

pub const ALL: &[Pitfall<HotelRooms>] = &[
    Pitfall::new(
        "lowest-vacant",
        "A guest whose room is taken gets the lowest vacant room in your whole hotel. May it be \
         below the one that they asked for?",
        |input| {
            let mut lowest = 1;
            redirect(input, |_, taken| {
                while taken.contains(&lowest) {
                    lowest += 1;
                }
                lowest
            })
        },
    ),
    Pitfall::new(
        "above-highest",
        "A guest whose room is taken gets the room after your highest taken one. Could there be \
         a gap before that?",
        |input| redirect(input, |_, taken| taken.last().expect("the request is taken") + 1),
    ),
    Pitfall::new(
        "follows-one-pointer",
        "You give out the room that a taken room points to, without looking at it. Could someone \
         have moved in since you wrote that down?",
        |input| {
            let mut last_given = HashMap::new();
            redirect(input, |request, _| {
                let room = last_given.entry(request).or_insert(request);
                *room += 1;
                *room
            })
        },
    ),
    Pitfall::new(
        "sorted-rooms",
        "The right rooms are taken, but you list them from lowest to highest. Which guest got \
         which?",
        |input| {
            let mut rooms = reference::solve(input);
            rooms.sort_unstable();
            rooms
        },
    ),
];

/// Grants a vacant room, and lets `instead` choose for a guest whose request is taken.
fn redirect(input: &Input, mut instead: impl FnMut(u64, &BTreeSet<u64>) -> u64) -> Answer {
    let mut taken = BTreeSet::new();
    let check_in = |&request: &u64| {
        let room = if taken.contains(&request) { instead(request, &taken) } else { request };
        taken.insert(room);
        room
    };
    input.room_number.iter().map(check_in).collect()
}
