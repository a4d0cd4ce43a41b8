//! What may set a failing graph apart.

use harness::Trait;

use crate::graph::{layers, neighbours, successors};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("cycle", "the graph has a cycle", |input, _| input.edge.len() >= input.n),
    Trait::new("edge-in-a-layer", "an edge joins two nodes that are equally far", |input, _| {
        let layers = layers(&neighbours(input));
        let distance = |node| layers.iter().position(|layer| layer.contains(&node));
        input.edge.iter().any(|&[a, b]| distance(a) == distance(b))
    }),
    Trait::new("shallow", "no node is more than 2 edges from node 1", |input, _| {
        layers(&neighbours(input)).len() <= 3
    }),
    Trait::new(
        "downhill",
        "every shortest path to some node has a step to a lower number",
        |input, _| {
            let upwards = input.edge.iter().map(|&[a, b]| [a.min(b), a.max(b)]);
            let sizes = |lists: &[_]| layers(lists).iter().map(Vec::len).collect::<Vec<_>>();
            sizes(&successors(input.n, upwards)) != sizes(&neighbours(input))
        },
    ),
];
