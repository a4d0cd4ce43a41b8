//! The first attempt: try one door after another until a room is vacant.
//!
//! Cost: if all n guests ask for the same room, they try n²/2 doors, which can be twenty billion.

use std::collections::HashSet;

use crate::{Answer, Input};

pub fn solve(Input { room_number, .. }: &Input) -> Answer {
    let mut taken = HashSet::new();
    let mut rooms = Vec::new();
    for &request in room_number {
        let mut room = request;
        while taken.contains(&room) {
            room += 1;
        }
        taken.insert(room);
        rooms.push(room);
    }
    rooms
}
