//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, LifeBoats, reference};

pub const ALL: &[Pitfall<LifeBoats>] = &[
    Pitfall::with_variants(
        "more-than-two",
        "You fill a boat for as long as the weight allows. How many seats does it have?",
        2,
        |input, variant| match variant {
            0 => from_both_ends(input, Mistake::MoreThanTwo),
            _ => lightest_first(input, usize::MAX),
        },
    ),
    Pitfall::new(
        "lightest-pairs",
        "You put the lightest people together. Who needs a light partner more than they do?",
        |input| lightest_first(input, 2),
    ),
    Pitfall::new(
        "middle-person-lost",
        "You are one boat short. Who is still waiting when your two indexes meet?",
        |input| from_both_ends(input, Mistake::MiddlePersonLost),
    ),
    Pitfall::new(
        "exact-fit-refused",
        "You part two people who weigh exactly the limit together. Is that too much for a boat?",
        |Input { people, limit }| {
            reference::solve(&Input { people: people.clone(), limit: limit - 1 })
        },
    ),
    Pitfall::new(
        "sorted-as-text",
        "You take a weight of 100 for lighter than one of 40. How does your sort compare two \
         numbers?",
        |input| from_both_ends(input, Mistake::SortedAsText),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    MoreThanTwo,
    MiddlePersonLost,
    SortedAsText,
}

fn from_both_ends(Input { people, limit }: &Input, mistake: Mistake) -> Answer {
    let mut waiting = people.clone();
    if mistake == Mistake::SortedAsText {
        waiting.sort_by_cached_key(u32::to_string);
    } else {
        waiting.sort_unstable();
    }
    let mut waiting = waiting.into_iter().peekable();
    let mut boats = 0;
    while let Some(mut load) = waiting.next_back() {
        if mistake == Mistake::MiddlePersonLost && waiting.peek().is_none() {
            break;
        }
        while let Some(weight) = waiting.next_if(|weight| load + weight <= *limit) {
            load += weight;
            if mistake != Mistake::MoreThanTwo {
                break;
            }
        }
        boats += 1;
    }
    boats
}

fn lightest_first(Input { people, limit }: &Input, seats: usize) -> Answer {
    let mut weights = people.clone();
    weights.sort_unstable();
    let (mut boats, mut load, mut aboard) = (1, 0, 0);
    for weight in weights {
        if aboard == seats || load + weight > *limit {
            (boats, load, aboard) = (boats + 1, 0, 0);
        }
        load += weight;
        aboard += 1;
    }
    boats
}
