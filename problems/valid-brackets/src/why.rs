//! The pairs, or a stretch in which some bracket cannot have a partner.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(Input { s }: &Input, lines: &mut Vec<String>) -> Answer {
    let (mut open, mut pairs) = (Vec::new(), Vec::new());
    for (place, bracket) in (1..).zip(s.chars()) {
        if bracket == '(' {
            open.push(place);
        } else if let Some(partner) = open.pop() {
            pairs.push((partner, place));
        } else {
            lines.extend([
                text!(
                    "why-up-to",
                    "Up to place {place}, counted from 1: {counts}.",
                    place,
                    counts = counts(&s[..place])
                ),
                text!("why-stray", "A closing bracket has no partner to its left. Answer: false."),
            ]);
            return false;
        }
    }
    if let Some(place) = open.pop() {
        lines.extend([
            text!(
                "why-from",
                "From place {place} on, counted from 1: {counts}.",
                place,
                counts = counts(&s[place - 1..])
            ),
            text!("why-unclosed", "An opening bracket has no partner to its right. Answer: false."),
        ]);
        return false;
    }
    pairs.sort_unstable();
    let pairs = listed(pairs.iter().map(|(left, right)| format!("{left}-{right}")), ", ");
    lines.extend([
        text!("why-pairs", "The pairs, by their places counted from 1: {pairs}.", pairs),
        text!("why-valid", "Every bracket has a partner. Answer: true."),
    ]);
    true
}

fn counts(stretch: &str) -> String {
    let [opening, closing] = ['(', ')'].map(|bracket| stretch.matches(bracket).count());
    text!("why-counts", "{opening} opening and {closing} closing", opening, closing)
}
