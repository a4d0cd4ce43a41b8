//! The first idea: build every outfit, by adding one later item at a time.
//!
//! Cost: one call for each outfit, and 30 different categories give a billion of them.

use crate::{Answer, Input};

pub fn solve(Input { clothes }: &Input) -> Answer {
    extend(&mut Vec::new(), clothes)
}

/// How many outfits come of adding one or more items of `rest` to the categories that are `worn`.
fn extend<'a>(worn: &mut Vec<&'a String>, rest: &'a [Vec<String>]) -> Answer {
    let mut outfits = 0;
    for (place, item) in rest.iter().enumerate() {
        let category = &item[1];
        if !worn.contains(&category) {
            worn.push(category);
            outfits += 1 + extend(worn, &rest[place + 1..]);
            worn.pop();
        }
    }
    outfits
}
