//! Which guests get the room that they ask for, and which taken rooms the others pass.

use std::collections::HashSet;

use harness::{listed, text};

use crate::{Answer, Input};

struct Guest {
    /// In the order of arrival, from 1.
    number: usize,
    request: u64,
    room: u64,
}

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let guests = check_in(input);
    let groups = guests.chunk_by(|a, b| a.room == a.request && b.room == b.request);
    lines.extend(groups.map(told));
    let rooms: Answer = guests.iter().map(|it| it.room).collect();
    lines.push(text!(
        "why-rooms",
        "The rooms, in the order of arrival: {rooms}.",
        rooms = listed(&rooms, ", ")
    ));
    rooms
}

fn check_in(Input { k, room_number }: &Input) -> Vec<Guest> {
    let mut taken = HashSet::new();
    let guest = |(number, &request)| {
        let room = (request..=*k).find(|&room| taken.insert(room)).expect("a room is vacant");
        Guest { number, request, room }
    };
    (1..).zip(room_number).map(guest).collect()
}

/// For one guest, or for several in a row who get what they ask for.
fn told(guests: &[Guest]) -> String {
    let Guest { number, request, room } = guests[0];
    if let [_, .., Guest { number: last, .. }] = guests {
        let rooms = listed(guests.iter().map(|it| it.room), ", ");
        return text!(
            "why-all-vacant",
            "Guests {number} to {last} get the rooms that they ask for: {rooms}.",
            number,
            last,
            rooms
        );
    }
    match room - request {
        0 => text!("why-vacant", "Guest {number} asks for room {room}, and gets it.", number, room),
        1 => text!(
            "why-taken",
            "Guest {number} finds room {request} taken, and gets room {room}.",
            number,
            request,
            room
        ),
        _ => text!(
            "why-all-taken",
            "Guest {number} finds rooms {request} to {last} taken, and gets room {room}.",
            number,
            request,
            last = room - 1,
            room
        ),
    }
}
