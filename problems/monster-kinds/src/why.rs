//! A best half, and what keeps it from having more kinds.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(Input { nums }: &Input, lines: &mut Vec<String>) -> Answer {
    let (mut kinds, mut repeats) = (Vec::new(), Vec::new());
    for kind in nums {
        if kinds.contains(&kind) { repeats.push(kind) } else { kinds.push(kind) }
    }
    let (monsters, places) = (nums.len(), nums.len() / 2);
    let half = listed(kinds.iter().chain(&repeats).take(places), ", ");
    lines.push(text!(
        "why-half",
        "Keep {places} of the {monsters} monsters, such as {half}.",
        places,
        monsters,
        half
    ));
    let left_out = kinds.split_off(places.min(kinds.len()));
    lines.push(if left_out.is_empty() {
        text!("why-every-kind", "No other kind exists: all the rest repeat a kind in that half.")
    } else {
        let kinds = listed(left_out, ", ");
        text!("why-no-room", "Kinds left out for lack of room: {kinds}.", kinds)
    });
    let count = kinds.len();
    lines.push(text!("why-kinds", "Different kinds in that half: {count}.", count));
    count
}
