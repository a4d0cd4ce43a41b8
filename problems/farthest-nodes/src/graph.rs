//! The nodes by their distance, for everything but the two solutions.

use crate::Input;

/// Each node's neighbours, in the order of the edges.
pub fn neighbours(Input { n, edge }: &Input) -> Vec<Vec<usize>> {
    successors(*n, edge.iter().flat_map(|&[a, b]| [[a, b], [b, a]]))
}

/// The same for edges that lead only from their first end to their second.
pub fn successors(n: usize, edges: impl Iterator<Item = [usize; 2]>) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new(); n + 1];
    edges.for_each(|[from, to]| lists[from].push(to));
    lists
}

/// Node 1, then the nodes at distance 1, and so on.
pub fn layers(neighbours: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut unseen: Vec<bool> = (0..neighbours.len()).map(|node| node != 1).collect();
    let next = |layer: &Vec<usize>| {
        let around = layer.iter().flat_map(|&node| &neighbours[node]).copied();
        let next: Vec<usize> = around.filter(|&node| std::mem::take(&mut unseen[node])).collect();
        (!next.is_empty()).then_some(next)
    };
    std::iter::successors(Some(vec![1]), next).collect()
}
