//! The choices of signs that make the target, or else the nearest ones.

use harness::text;

use crate::{Answer, Input};

const MOST_SHOWN: usize = 8;

pub fn explain(&Input { ref numbers, target }: &Input, lines: &mut Vec<String>) -> Answer {
    let sums = sums(numbers);
    let choices = || 0..sums.len();
    let told = |choice: usize| format!("{} = {}", signed(numbers, choice), sums[choice]);
    let ways: Vec<_> = choices().filter(|&it| sums[it] == target).collect();
    lines.extend(ways.iter().copied().take(MOST_SHOWN).map(told));
    if ways.len() > MOST_SHOWN {
        lines.push(text!("why-more", "… and {more} more.", more = ways.len() - MOST_SHOWN));
    }
    if ways.is_empty() {
        let below = choices().filter(|&it| sums[it] < target).max_by_key(|&it| sums[it]);
        let above = choices().filter(|&it| sums[it] > target).min_by_key(|&it| sums[it]);
        let below = told(below.expect("all minus signs give less than any target"));
        if let Some(above) = above.map(told) {
            lines.extend([
                text!("why-below", "The nearest sum below the target: {below}.", below),
                text!("why-above", "The nearest sum above it: {above}.", above),
            ]);
        } else {
            lines.push(text!("why-largest", "Even the largest sum is too small: {below}.", below));
        }
    }
    let count = ways.len() as Answer;
    lines.push(text!(
        "why-count",
        "Ways to make {target} with a sign on every entry: {count}.",
        target,
        count
    ));
    count
}

/// The sum for each choice, whose bit `i` is set if entry `i` has a minus.
fn sums(numbers: &[i32]) -> Vec<i32> {
    numbers.iter().fold(vec![0], |sums, &number| {
        [number, -number].iter().flat_map(|term| sums.iter().map(move |sum| sum + term)).collect()
    })
}

fn signed(numbers: &[i32], choice: usize) -> String {
    let term = |at: usize| format!("{}{}", ['+', '-'][(choice >> at) & 1], numbers[at]);
    (0..numbers.len()).map(term).collect::<Vec<_>>().join(" ")
}
