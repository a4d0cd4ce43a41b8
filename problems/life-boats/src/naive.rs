//! The first idea: for every group of the people, try every boat that could leave first.
//!
//! Cost: O(2ⁿ·n²) time, and a table of 2ⁿ groups. With a few dozen people the memory gives out.

use crate::{Answer, Input};

pub fn solve(Input { people, limit }: &Input) -> Answer {
    // A group has a bit for each person. The cap only keeps the shift from overflowing, since a
    // table of 2⁶² bytes is refused too.
    let groups = 1_usize << people.len().min(62);
    let mut fewest_boats = vec![u8::MAX; groups];
    fewest_boats[0] = 0;
    for group in 1..groups {
        let members = || (0..people.len()).filter(|person| group & (1 << person) != 0);
        for person in members() {
            for partner in members() {
                let is_alone = partner == person;
                if is_alone || people[person] + people[partner] <= *limit {
                    let rest = group & !(1 << person) & !(1 << partner);
                    fewest_boats[group] = fewest_boats[group].min(1 + fewest_boats[rest]);
                }
            }
        }
    }
    fewest_boats[groups - 1].into()
}
