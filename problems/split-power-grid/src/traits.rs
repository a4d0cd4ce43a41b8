//! What may set a failing tree apart.

use harness::Trait;

use crate::pitfalls::{busiest, least_at};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("two-towers", "there are only two towers", |input, _| input.n == 2),
    Trait::new(
        "scattered-list",
        "a wire touches none of those listed before it",
        |Input { wires, .. }, _| {
            (1..wires.len()).any(|index| {
                !wires[..index].iter().flatten().any(|tower| wires[index].contains(tower))
            })
        },
    ),
    Trait::new(
        "two-lower-neighbours",
        "a tower is wired to two with lower numbers",
        |Input { n, wires }, _| {
            (1..=*n).any(|tower| wires.iter().filter(|wire| wire[1] == tower).count() > 1)
        },
    ),
    Trait::new(
        "cut-far-from-hub",
        "a tower with the most wires is at no best cut",
        |input, &least| busiest(input).into_iter().any(|tower| least_at(input, &[tower]) > least),
    ),
];
