//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, IMPOSSIBLE, Input, WallInspection, reference};

/// What a running minimum may start from, given the number of friends.
const MARKERS: [fn(Answer) -> Answer; 7] = [
    |friends| friends + 1,
    |friends| friends,
    |_| 9,
    |_| 100,
    |_| 1_000_000_000,
    |_| Answer::MAX,
    |_| panic!("there is no count to return"),
];

pub const ALL: &[Pitfall<WallInspection>] = &[
    Pitfall::new(
        "everyone-means-fail",
        "You return -1 when the job takes every friend. Can your marker for \"not found\" also be \
         a real answer?",
        |input| match reference::solve(input) {
            needed if needed == friends(input) => IMPOSSIBLE,
            needed => needed,
        },
    ),
    Pitfall::with_variants(
        "no-minus-one",
        "You are right whenever the wall can be inspected. What does the statement ask for when it \
         cannot?",
        MARKERS.len(),
        |input, variant| match reference::solve(input) {
            IMPOSSIBLE => MARKERS[variant](friends(input)),
            needed => needed,
        },
    ),
    Pitfall::new(
        "straight-wall",
        "None of your friends ever walks past the mark at 0. How far is it from the last spot to \
         the first?",
        |input: &Input| {
            // No friend can cross a gap that is as long as all the walks together.
            let n = input.n + input.dist.iter().sum::<i32>();
            reference::solve(&Input { n, ..input.clone() })
        },
    ),
    Pitfall::new(
        "longest-first",
        "You send the friends round from the longest walk to the shortest. Those are the right \
         friends, but must their arcs lie on the wall in that order?",
        longest_first,
    ),
    Pitfall::new(
        "end-excluded",
        "Your friends stop just short. Is a spot at the very end of a walk inspected?",
        |input: &Input| {
            let dist = input.dist.iter().map(|distance| distance - 1).collect();
            reference::solve(&Input { dist, ..input.clone() })
        },
    ),
];

fn friends(input: &Input) -> Answer {
    input.dist.len() as Answer
}

fn longest_first(input: &Input) -> Answer {
    let mut dist = input.dist.clone();
    dist.sort_unstable();
    let from_each_spot = input.weak.iter().filter_map(|start| {
        let mut unseen: Vec<i32> =
            input.weak.iter().map(|spot| (spot - start).rem_euclid(input.n)).collect();
        (1..).zip(dist.iter().rev()).find_map(|(sent, distance)| {
            let reach = unseen.iter().min()? + distance;
            unseen.retain(|&spot| spot > reach);
            unseen.is_empty().then_some(sent)
        })
    });
    from_each_spot.min().unwrap_or(IMPOSSIBLE)
}
