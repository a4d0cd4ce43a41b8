//! The rocks to remove, and the gaps that they leave.

use harness::{listed, text};

use crate::gaps::{must_go, sorted, widest};
use crate::{Answer, Input};

pub struct Choice {
    pub gap: i32,
    pub removed: Vec<i32>,
    /// So many of the first in `removed` must go for `gap`. The others only make up the number.
    pub needed: usize,
}

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let (Choice { removed, needed, .. }, n) = (best_choice(input), input.n);
    let mut stops = sorted(&[&input.rocks[..], &[0, input.distance]].concat());
    stops.retain(|stop| !removed.contains(stop));
    let gaps: Vec<i32> = stops.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let shortest = *gaps.iter().min().expect("the start and the goal stay");
    lines.extend([
        text!("why-remove", "Rocks to remove: {rocks}.", rocks = listed(sorted(&removed), ", ")),
        text!(
            "why-left",
            "Left, from the start to the goal: {stops}.",
            stops = listed(stops, ", ")
        ),
        text!("why-gaps", "Gaps, the last ending at the goal: {gaps}.", gaps = listed(gaps, ", ")),
    ]);
    if needed < n {
        lines.push(text!(
            "why-spare",
            "Removals needed for gaps of {shortest} or more: {needed}. Extra ones do no harm.",
            shortest,
            needed
        ));
    }
    if shortest < input.distance {
        let longer = shortest + 1;
        lines.push(text!(
            "why-no-longer",
            "Making every gap {longer} or more takes {count} removals, but n is {n}.",
            longer,
            count = must_go(input, longer).len(),
            n
        ));
    }
    lines.push(text!("why-shortest", "The shortest gap is {shortest}.", shortest));
    shortest
}

pub fn best_choice(input: &Input) -> Choice {
    let gap = widest(input, |gap| must_go(input, gap).len());
    let needed = must_go(input, gap);
    let spare = sorted(&input.rocks).into_iter().filter(|rock| !needed.contains(rock));
    let removed = needed.iter().copied().chain(spare).take(input.n).collect();
    Choice { gap, removed, needed: needed.len() }
}
