//! What may set a failing list of guests apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "vacancy-below",
        "a guest is moved up while a lower room is vacant",
        |input, rooms| {
            any_moved(input, rooms, |guest, earlier| {
                let taken_below = earlier.iter().filter(|other| other.room < guest.request).count();
                (taken_below as u64) < guest.request - 1
            })
        },
    ),
    Trait::new(
        "fills-gap",
        "a guest is moved to a room below one that is taken",
        |input, rooms| {
            any_moved(input, rooms, |guest, earlier| {
                earlier.iter().any(|other| other.room > guest.room)
            })
        },
    ),
    Trait::new(
        "passes-stranger",
        "a guest is moved past one who asked for another room",
        |input, rooms| {
            any_moved(input, rooms, |guest, earlier| {
                let mut passed = earlier
                    .iter()
                    .filter(|other| (guest.request..guest.room).contains(&other.room));
                passed.any(|other| other.request != guest.request)
            })
        },
    ),
    Trait::new("lower-later", "a guest gets a lower room than the guest before", |_, rooms| {
        !rooms.is_sorted()
    }),
    Trait::new("last-room", "a guest gets room k", |input, rooms| rooms.contains(&input.k)),
    Trait::new("huge-room", "a guest's room number does not fit in 32 bits", |_, rooms| {
        rooms.iter().any(|&room| room > u64::from(u32::MAX))
    }),
];

struct Guest {
    request: u64,
    room: u64,
}

/// Tests each guest who did not get their request, given the guests who came earlier.
fn any_moved(input: &Input, rooms: &[u64], test: fn(&Guest, &[Guest]) -> bool) -> bool {
    let guests: Vec<Guest> = input
        .room_number
        .iter()
        .zip(rooms)
        .map(|(&request, &room)| Guest { request, room })
        .collect();
    guests
        .iter()
        .enumerate()
        .any(|(place, guest)| guest.room != guest.request && test(guest, &guests[..place]))
}
