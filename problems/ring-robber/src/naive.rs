//! The first idea: for each house worth robbing, look back over all the others for the best one to
//! have robbed before it.
//!
//! Each haul is kept twice, with the first house and without, because only the second kind may end
//! at the last house.
//! Cost: a scan for every house is O(n²), half a trillion steps at the limit.

use crate::{Answer, Input};

pub fn solve(Input { money }: &Input) -> Answer {
    let last = money.len() - 1;
    // The best hauls that end by robbing each house, or 0 where there is none.
    let mut with_first = vec![0; money.len()];
    let mut without_first = vec![0; money.len()];
    with_first[0] = money[0];
    for house in (1..=last).filter(|&house| money[house] > 0) {
        let before_neighbour = ..house - 1;
        without_first[house] = money[house] + largest(&without_first[before_neighbour]);
        if house != 1 && house != last {
            with_first[house] = money[house] + largest(&with_first[before_neighbour]);
        }
    }
    largest(&with_first).max(largest(&without_first))
}

fn largest(hauls: &[Answer]) -> Answer {
    hauls.iter().copied().max().unwrap_or(0)
}
