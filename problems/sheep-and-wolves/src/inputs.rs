//! Random trees, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, SHEEP, SheepAndWolves, WOLF};

pub const SHAPES: &[Shape<SheepAndWolves>] = &[
    // Every order is safe, and a complete tree has the most orders.
    Shape::new("all-sheep", |rng, nodes| {
        tree(rng, vec![SHEEP; nodes.max(2)], |node| (node - 1) / 2)
    }),
    Shape::new("two-arms", |rng, nodes| {
        tree(rng, vec![SHEEP; nodes.max(2)], |node| node.saturating_sub(2))
    }),
    // Below the first two nodes, only the last leaves have sheep.
    Shape::new("guarded-leaves", |rng, nodes| {
        let info = (0..nodes.max(2)).map(|node| u8::from((2..nodes / 2 + 3).contains(&node)));
        tree(rng, info.collect(), |node| (node - 1) / 2)
    }),
    Shape::new("bait", |rng, nodes| bait(rng, nodes.max(2), 4)),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let nodes = size.max(2);
    if nodes >= 10 && rng.chance(0.3) {
        return bait(rng, nodes, if nodes >= 12 { 4 } else { 3 });
    }
    let wolves = *rng.pick(&[0.35, 0.5]);
    let mut info = rng.list(nodes, |rng| u8::from(rng.chance(wolves)));
    info[0] = SHEEP;
    // Each node offers two places for a child.
    let mut places = vec![0, 0];
    let mut parents = vec![0];
    for node in 1..nodes {
        parents.push(places.swap_remove(rng.between(0..=places.len() - 1)));
        places.extend([node, node]);
    }
    tree(rng, info, |node| parents[node])
}

/// Removes a node, and hands its children to its parent.
pub fn simpler(input: &Input) -> Vec<Input> {
    let without = |gone: usize| {
        let parent = input.upward(gone).nth(1)?;
        let renumber = |&node: &usize| {
            let node = if node == gone { parent } else { node };
            node - usize::from(node > gone)
        };
        let mut info = input.info.clone();
        info.remove(gone);
        let kept = input.edges.iter().filter(|edge| edge[1] != gone);
        Some(Input { info, edges: kept.map(|edge| edge.iter().map(renumber).collect()).collect() })
    };
    (1..input.info.len()).filter_map(without).collect()
}

/// A trunk of sheep that forks. The near arm has one sheep behind two wolves, and taking it leaves
/// too few sheep to pass the wolves of the far arm, which has all the rest.
fn bait(rng: &mut Rng, nodes: usize, trunk: usize) -> Input {
    let mut info = [vec![SHEEP; trunk], vec![WOLF, WOLF, SHEEP], vec![WOLF; trunk - 1]].concat();
    info.resize(nodes, SHEEP);
    tree(rng, info, |node| if node == trunk + 3 { trunk - 1 } else { node - 1 })
}

/// The edges are shuffled, and half of the time so are the numbers of all nodes but the root.
fn tree(rng: &mut Rng, animals: Vec<u8>, parent: impl Fn(usize) -> usize) -> Input {
    let mut numbers: Vec<usize> = (0..animals.len()).collect();
    if rng.chance(0.5) {
        rng.shuffle(&mut numbers[1..]);
    }
    let mut info = animals.clone();
    for (&number, animal) in numbers.iter().zip(animals) {
        info[number] = animal;
    }
    let mut edges: Vec<_> =
        (1..info.len()).map(|node| vec![numbers[parent(node)], numbers[node]]).collect();
    rng.shuffle(&mut edges);
    Input { info, edges }
}
