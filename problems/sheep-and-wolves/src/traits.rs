//! What may set a failing tree apart.

use harness::Trait;

use crate::{Answer, Input, SHEEP, WOLF};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("sheep-left-behind", "not every sheep can be gathered", |input, &most| {
        most < sheep(input).count()
    }),
    Trait::new(
        "several-branches",
        "no single path from the root holds enough sheep",
        |input, &most| sheep(input).all(|node| on_the_way(input, node, SHEEP) < most),
    ),
    Trait::new("two-guards", "a sheep has two or more wolves above it", |input, _| {
        sheep(input).any(|node| on_the_way(input, node, WOLF) >= 2)
    }),
    Trait::new("lower-child", "a child has a lower number than its parent", |input, _| {
        input.edges.iter().any(|edge| edge[1] < edge[0])
    }),
    Trait::new("turns-back", "every best plan turns back up the tree", |input, &most| {
        let is_safe = |node| on_the_way(input, node, WOLF) < on_the_way(input, node, SHEEP);
        !sheep(input)
            .any(|node| on_the_way(input, node, SHEEP) == most && input.upward(node).all(is_safe))
    }),
];

fn sheep(input: &Input) -> impl Iterator<Item = usize> {
    (0..input.info.len()).filter(|&node| input.info[node] == SHEEP)
}

/// How many such animals there are from the root to the node, both included.
fn on_the_way(input: &Input, node: usize, animal: u8) -> usize {
    input.upward(node).filter(|&above| input.info[above] == animal).count()
}
