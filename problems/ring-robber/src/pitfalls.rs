//! Mistakes that people really make.

use std::cmp::Reverse;

use harness::Pitfall;

use crate::{Answer, Input, RingRobber, reference};

pub const ALL: &[Pitfall<RingRobber>] = &[
    Pitfall::with_variants(
        "every-other",
        "You rob strictly every other house. Can it pay to skip two in a row?",
        3,
        every_other,
    ),
    Pitfall::new(
        "straight-row",
        "You may rob both the first house and the last. Where do those two stand in a ring?",
        |Input { money }| best_in_row(money),
    ),
    Pitfall::with_variants(
        "one-end-dropped",
        "You break the ring by always leaving the same end alone. What if the money is there?",
        2,
        |Input { money }, variant| best_in_row(rows(money)[variant]),
    ),
    Pitfall::with_variants(
        "second-house-forced",
        "Your table starts as if the best haul from two houses were always the second. What if the \
         first holds more?",
        2,
        |Input { money }, variant| {
            // The row without the first house is often begun from a 0, which happens to be right.
            let [without_last, without_first] = rows(money);
            let other_row = [best_in_row, with_second_house_forced][variant];
            with_second_house_forced(without_last).max(other_row(without_first))
        },
    ),
    Pitfall::with_variants(
        "richest-first",
        "You rob the richest house that is still safe, again and again. What might its two \
         neighbours hold together?",
        2,
        richest_first,
    ),
];

/// A row is a ring with an empty house between its ends.
fn best_in_row(row: &[i32]) -> Answer {
    reference::solve(&Input { money: [row, &[0]].concat() })
}

/// The ring without its last house, and without its first.
fn rows(money: &[i32]) -> [&[i32]; 2] {
    [&money[..money.len() - 1], &money[1..]]
}

/// The variants differ on a ring of odd length, where the houses at even places include both ends.
fn every_other(Input { money }: &Input, variant: usize) -> Answer {
    let alternate = |row: &[i32]| row.iter().step_by(2).sum::<Answer>();
    let [without_last, without_first] = rows(money);
    let even_places = match variant {
        0 => alternate(without_last).max(alternate(&money[2..])),
        1 => alternate(without_last),
        _ => alternate(money),
    };
    even_places.max(alternate(without_first))
}

fn with_second_house_forced(row: &[i32]) -> Answer {
    let step = |(two_back, one_back): (Answer, Answer), amount: &i32| {
        (one_back, one_back.max(two_back + amount))
    };
    row[2..].iter().fold((row[0], row[1]), step).1
}

/// Of houses that hold the same, variant 0 prefers the earlier and variant 1 the later.
fn richest_first(Input { money }: &Input, variant: usize) -> Answer {
    let count = money.len();
    let mut houses: Vec<usize> = (0..count).collect();
    if variant == 1 {
        houses.reverse();
    }
    houses.sort_by_key(|&house| Reverse(money[house]));
    let (mut robbed, mut haul) = (vec![false; count], 0);
    for house in houses {
        if !robbed[(house + 1) % count] && !robbed[(house + count - 1) % count] {
            robbed[house] = true;
            haul += money[house];
        }
    }
    haul
}
