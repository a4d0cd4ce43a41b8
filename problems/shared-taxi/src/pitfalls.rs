//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, SharedTaxi};

/// More than any real total, and small enough to add up.
const INFINITY: usize = 1_000_000_000;
const SMALL_INFINITIES: [usize; 3] = [100_001, 100_000, 1_000_000];

pub const ALL: &[Pitfall<SharedTaxi>] = &[
    Pitfall::new(
        "must-share",
        "Your riders always share at least one road. What if their homes lie in opposite \
         directions?",
        |input| solve(input, Mistake::MustShare),
    ),
    Pitfall::with_variants(
        "small-infinity",
        "The number that you use for \"no road\" is less than a real trip can cost. One fare is at \
         most 100,000, but how many roads can a ride have?",
        2 * SMALL_INFINITIES.len(),
        |input, variant| {
            let infinity = SMALL_INFINITIES[variant / 2];
            let total = solve(input, Mistake::SmallInfinity(infinity));
            // The search for the least total may start from the same number.
            if variant % 2 == 1 { total.min(infinity) } else { total }
        },
    ),
    Pitfall::with_variants(
        "one-way-roads",
        "You drive each road only from its first place to its second. Which ways does the \
         statement allow?",
        3,
        |input, variant| match variant {
            0 => solve(input, Mistake::OneWayRoads),
            1 => one_way_from_homes(input),
            // With a true infinity there is no number to return.
            _ => {
                Some(one_way_from_homes(input)).filter(|&total| total < INFINITY).expect("no route")
            }
        },
    ),
    Pitfall::new(
        "staying-costs",
        "In your table, getting from a place to itself costs a trip out and back. What should a \
         rider pay who is already home when the two part?",
        |input| solve(input, Mistake::StayingCosts),
    ),
    Pitfall::new(
        "stopover-innermost",
        "Your Floyd–Warshall tries the stopovers in its innermost loop, so it builds on rides that \
         are not yet the cheapest. Which of the three loops has to be the outermost?",
        |input| solve(input, Mistake::StopoverInnermost),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    MustShare,
    SmallInfinity(usize),
    OneWayRoads,
    StayingCosts,
    StopoverInnermost,
}

fn solve(input @ &Input { n, s, a, b, .. }: &Input, mistake: Mistake) -> Answer {
    let rides = floyd_warshall(input, mistake);
    let partings = (1..=n).filter(|&place| mistake != Mistake::MustShare || place != s);
    let totals = partings.map(|place| rides[s][place] + rides[place][a] + rides[place][b]);
    // Without a route, the answer is whatever its author took for infinity.
    totals.filter(|&total| total < INFINITY).min().unwrap_or_else(|| unimplemented!())
}

/// Searches from `s`, `a` and `b`. So often no place is within reach of all three that the answer
/// has to be predicted then too, which is done for the commonest infinity.
fn one_way_from_homes(input @ &Input { n, s, a, b, .. }: &Input) -> Answer {
    let rides = floyd_warshall(input, Mistake::OneWayRoads);
    let totals = (1..=n).map(|place| rides[s][place] + rides[a][place] + rides[b][place]);
    totals.min().expect("there are at least three places")
}

fn floyd_warshall(&Input { n, ref fares, .. }: &Input, mistake: Mistake) -> Vec<Vec<usize>> {
    let no_road = if let Mistake::SmallInfinity(small) = mistake { small } else { INFINITY };
    let mut rides = vec![vec![no_road; n + 1]; n + 1];
    if mistake != Mistake::StayingCosts {
        (1..=n).for_each(|place| rides[place][place] = 0);
    }
    for &[c, d, fare] in fares {
        rides[c][d] = fare;
        if mistake != Mistake::OneWayRoads {
            rides[d][c] = fare;
        }
    }
    for outer in 1..=n {
        for middle in 1..=n {
            for inner in 1..=n {
                let (from, via, to) = match mistake {
                    Mistake::StopoverInnermost => (outer, inner, middle),
                    _ => (middle, outer, inner),
                };
                rides[from][to] = rides[from][to].min(rides[from][via] + rides[via][to]);
            }
        }
    }
    rides
}
