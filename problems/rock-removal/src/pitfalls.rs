//! Mistakes that people really make.

use harness::Pitfall;

use crate::gaps::{sorted, too_close, widest};
use crate::traits::has_spare_removal;
use crate::{Answer, Input, RockRemoval, reference};

pub const ALL: &[Pitfall<RockRemoval>] = &[
    Pitfall::new(
        "ignores-last-gap",
        "You measure only the gaps that end at a rock. Where does the last gap end?",
        |input: &Input| {
            let rocks = sorted(&input.rocks);
            widest(input, |gap| too_close(&rocks, gap).len())
        },
    ),
    Pitfall::new(
        "last-gap-from-last-rock",
        "You always measure the gap to the goal from the furthest rock. What if you have removed \
         that rock?",
        |input: &Input| {
            let rocks = sorted(&input.rocks);
            let last_gap = input.distance - rocks[rocks.len() - 1];
            widest(input, |gap| too_close(&rocks, gap).len() + usize::from(last_gap < gap))
        },
    ),
    Pitfall::new(
        "exact-count-only",
        "You accept a gap only if it needs exactly n removals. If it needs fewer, can removing \
         more rocks make any gap shorter?",
        |input| {
            let gap = reference::solve(input);
            if has_spare_removal(input, gap) { 0 } else { gap }
        },
    ),
    Pitfall::with_variants(
        "text-sort",
        "You sort the positions as text, so 11 comes before 2. How does your sort compare two items?",
        4,
        |input: &Input, variant| {
            let mut stops = [input.rocks.as_slice(), &[input.distance]].concat();
            let sorts_the_goal = variant >= 2;
            stops[..input.rocks.len() + usize::from(sorts_the_goal)].sort_by_key(i32::to_string);
            in_this_order(input, &stops, variant % 2 == 1)
        },
    ),
    Pitfall::with_variants(
        "unsorted",
        "You take the rocks in the order given. Are neighbours in the list neighbours on the line?",
        2,
        |input: &Input, variant| {
            in_this_order(
                input,
                &[input.rocks.as_slice(), &[input.distance]].concat(),
                variant == 1,
            )
        },
    ),
];

/// Out of order, no gap may seem possible. The search then returns the 0 or 1 that it began with.
fn in_this_order(input: &Input, stops: &[i32], begins_with_one: bool) -> Answer {
    widest(input, |gap| too_close(stops, gap).len()).max(i32::from(begins_with_one))
}
