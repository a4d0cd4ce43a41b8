//! What may set a failing line of trucks apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("truck-waits", "a truck has to wait because of the load", |input, &end| {
        end > input.bridge_length + input.truck_weights.len() as i32
    }),
    Trait::new(
        "exact-load",
        "two or more trucks in a row weigh exactly the limit",
        |Input { weight, truck_weights, .. }, _| {
            let mut groups =
                (2..=truck_weights.len()).flat_map(|count| truck_weights.windows(count));
            groups.any(|group| group.iter().sum::<i32>() == *weight)
        },
    ),
    Trait::new(
        "more-trucks-than-length",
        "there are more trucks than the bridge is long",
        |input, _| input.truck_weights.len() as i32 > input.bridge_length,
    ),
    Trait::new(
        "too-heavy-together",
        "all the trucks together weigh more than the limit",
        |input, _| input.truck_weights.iter().sum::<i32>() > input.weight,
    ),
];
