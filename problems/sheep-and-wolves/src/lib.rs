//! The most sheep that can be gathered from a tree while they outnumber the wolves.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub info: Vec<u8>,
    pub edges: Vec<Vec<usize>>,
}

pub type Answer = usize;

harness::kata!(
    SheepAndWolves,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(input: &Input) -> Checked {
    let Input { info, edges } = input;
    validate::length("info", info, 2..=17)?;
    validate::each_within("info", info, SHEEP..=WOLF)?;
    validate::that("info", info[0] == SHEEP, &text!("wolf-at-root", "must begin with 0"))?;
    let last = info.len() - 1;
    validate::grid("edges", edges, last..=last, 2..=2)?;
    validate::each_within("edges", edges.iter().flatten(), 0..=last)?;

    // With one edge fewer than nodes, this leaves no edge for a cycle or a second parent.
    let reaches_root = |node| input.upward(node).take(info.len()).any(|above| above == 0);
    let complaint = text!("not-a-tree", "must form one tree with its root at 0");
    validate::that("edges", (1..=last).all(reaches_root), &complaint)?;
    let is_binary = (0..=last).all(|node| input.children(node).count() <= 2);
    let complaint = text!("not-binary", "gives a node more than two children");
    validate::that("edges", is_binary, &complaint)
}

const SHEEP: u8 = 0;
const WOLF: u8 = 1;

impl Input {
    fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        self.edges.iter().filter(move |edge| edge[0] == node).map(|edge| edge[1])
    }

    /// The node, its parent, and so on to the root.
    fn upward(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| {
            self.edges.iter().find(|edge| edge[1] == node).map(|edge| edge[0])
        })
    }
}
