//! What may set failing routes apart.

use harness::Trait;

use crate::{Answer, Input, ROAD_END};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "nested",
        "a car enters no sooner than another, and leaves before it",
        |input, _| any_pair(input, |outer, inner| outer[0] <= inner[0] && inner[1] < outer[1]),
    ),
    Trait::new("touching", "a car enters exactly where another leaves", |input, _| {
        any_pair(input, |first, second| first[1] == second[0])
    }),
    Trait::new("chained", "a route meets two others that do not meet each other", |input, _| {
        any_pair(input, |first, last| {
            first[1] < last[0]
                && input.routes.iter().any(|&[entry, exit]| entry <= first[1] && last[0] <= exit)
        })
    }),
    Trait::new("negative-entry", "a car enters below 0", |input, _| {
        input.routes.iter().any(|route| route[0] < 0)
    }),
    Trait::new("start-of-the-road", "a car enters at -30,000", |input, _| {
        input.routes.iter().any(|route| route[0] == -ROAD_END)
    }),
];

/// Whether it holds for two different cars, in either order.
fn any_pair(Input { routes }: &Input, holds: impl Fn([i32; 2], [i32; 2]) -> bool) -> bool {
    (0..routes.len()).any(|at| {
        routes[..at].iter().any(|&other| holds(routes[at], other) || holds(other, routes[at]))
    })
}
