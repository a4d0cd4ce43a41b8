//! What may set a failing town apart.

use harness::Trait;

use crate::{Answer, HIGHEST_FARE, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "shares-nothing",
        "the cheapest plan is to share no road at all",
        |input, &least| partings(input, least, Rides::any(input)) == [input.s],
    ),
    Trait::new(
        "parts-at-a-home",
        "every cheapest plan has the two part at a or b",
        |input, &least| {
            partings(input, least, Rides::any(input))
                .iter()
                .all(|place| [input.a, input.b].contains(place))
        },
    ),
    Trait::new(
        "road-backwards",
        "every cheapest plan drives some road from d to c",
        |input, &least| {
            partings(input, least, Rides { both_ways: false, ..Rides::any(input) }).is_empty()
        },
    ),
    Trait::new(
        "long-ride",
        "every cheapest plan has a ride of three roads or more",
        |input, &least| {
            partings(input, least, Rides { most_roads: 2, ..Rides::any(input) }).is_empty()
        },
    ),
    Trait::new("dear-trip", "the answer is over 100,000", |_, &least| least > HIGHEST_FARE),
    Trait::new("cut-off", "some place cannot be reached from s", |input, _| {
        Rides::any(input).fares_from(input, input.s)[1..].contains(&None)
    }),
];

/// The places at which the two can part, and pay `least` in all for such rides.
fn partings(input: &Input, least: Answer, rides: Rides) -> Vec<usize> {
    let shared = rides.fares_from(input, input.s);
    let total = |place: usize| {
        let alone = rides.fares_from(input, place);
        Some(shared[place]? + alone[input.a]? + alone[input.b]?)
    };
    (1..=input.n).filter(|&place| total(place) == Some(least)).collect()
}

/// The rides that a plan may use.
#[derive(Clone, Copy)]
struct Rides {
    most_roads: usize,
    both_ways: bool,
}

impl Rides {
    fn any(input: &Input) -> Self {
        Self { most_roads: input.n, both_ways: true }
    }

    /// The least fare to each place. Each round allows one more road.
    fn fares_from(self, input: &Input, start: usize) -> Vec<Option<usize>> {
        let mut least = vec![None; input.n + 1];
        least[start] = Some(0);
        for _ in 0..self.most_roads {
            let before = least.clone();
            for &[c, d, fare] in &input.fares {
                for (from, to) in [(c, d)].into_iter().chain(self.both_ways.then_some((d, c))) {
                    let by_this_road = before[from].map(|paid| paid + fare);
                    least[to] = least[to].into_iter().chain(by_this_road).min();
                }
            }
            if least == before {
                break;
            }
        }
        least
    }
}
