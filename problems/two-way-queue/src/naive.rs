//! The first idea: keep the values in a list, and search it at every removal.
//!
//! Cost: O(n) a removal, so O(n²) in all. That passes the site's tests, but not its limits.

use crate::{Answer, Input};

pub fn solve(Input { operations }: &Input) -> Answer {
    let mut values: Vec<i32> = Vec::new();
    for operation in operations {
        let places = 0..values.len();
        let leaving = match operation.as_str() {
            "D 1" => places.max_by_key(|&place| values[place]),
            "D -1" => places.min_by_key(|&place| values[place]),
            insertion => {
                values.push(insertion[2..].parse().expect("an integer follows the letter"));
                None
            }
        };
        if let Some(place) = leaving {
            values.remove(place);
        }
    }
    [values.iter().max(), values.iter().min()].map(|end| end.copied().unwrap_or(0)).to_vec()
}
