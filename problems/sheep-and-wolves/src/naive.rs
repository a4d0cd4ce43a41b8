//! The first idea: try every order of taking the nodes, and remember nothing.
//!
//! Cost: one call for each safe order and each of its beginnings. The site's trees allow that, but
//! a bushy tree of 17 sheep takes billions of calls.

use crate::{Answer, Input};

pub fn solve(input: &Input) -> Answer {
    let mut is_taken = vec![false; input.info.len()];
    is_taken[0] = true;
    gather(input, &mut is_taken, 1, 0)
}

fn gather(input: &Input, is_taken: &mut [bool], sheep: usize, wolves: usize) -> Answer {
    if wolves >= sheep {
        return 0;
    }
    let mut most = sheep;
    for edge in &input.edges {
        let (parent, child) = (edge[0], edge[1]);
        if is_taken[parent] && !is_taken[child] {
            let wolf = usize::from(input.info[child]);
            is_taken[child] = true;
            most = most.max(gather(input, is_taken, sheep + 1 - wolf, wolves + wolf));
            is_taken[child] = false;
        }
    }
    most
}
