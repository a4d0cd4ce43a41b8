//! Let every taken room point further up, and shorten the way each time that it is walked.
//!
//! Insight: no room is ever given back, so "all from here up to there are taken" stays true for
//! good. This is union-find: a block of taken rooms is a set, and its root is the vacant room just
//! above it. A map in place of an array means that the size of the hotel does not matter.
//! Cost: path compression alone makes a guest O(log n) lookups on average; the memory is O(n).

use std::collections::HashMap;

use crate::{Answer, Input};

/// The room of each guest, in their order of arrival.
pub fn solve(Input { room_number, .. }: &Input) -> Answer {
    let mut hotel = Hotel::default();
    room_number.iter().map(|&request| hotel.check_in(request)).collect()
}

#[derive(Default)]
struct Hotel {
    /// For each taken room, a higher one to try. Every room between the two is taken.
    try_next: HashMap<u64, u64>,
}

impl Hotel {
    fn check_in(&mut self, request: u64) -> u64 {
        // A loop and not recursion: one walk can still pass every guest so far.
        let (mut room, mut passed) = (request, Vec::new());
        while let Some(&next) = self.try_next.get(&room) {
            passed.push(room);
            room = next;
        }
        // Every room on the way gets the shortcut, since the next guest may ask for any of them.
        for taken in passed.into_iter().chain([room]) {
            self.try_next.insert(taken, room + 1);
        }
        room
    }
}
