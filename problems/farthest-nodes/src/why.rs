//! The nodes at each distance, with a shortest path to each.

use harness::{listed, text};

use crate::graph::{layers, neighbours};
use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let neighbours = neighbours(input);
    let layers = layers(&neighbours);
    let mut paths = vec![String::new(); input.n + 1];
    paths[1] = "1".to_owned();
    let mut backwards = None;
    lines.push(text!("why-start", "Distance 0: node 1. The brackets below hold shortest paths."));
    for distance in 1..layers.len() {
        let mut nodes = layers[distance].clone();
        nodes.sort_unstable();
        for &node in &nodes {
            let before = layers[distance - 1].iter().find(|it| neighbours[node].contains(it));
            let before = *before.expect("a node has a neighbour in the layer before");
            paths[node] = format!("{}-{node}", paths[before]);
            if !input.edge.contains(&[before, node]) {
                backwards.get_or_insert((before, node));
            }
        }
        let nodes = listed(nodes.iter().map(|&node| format!("{node} ({})", paths[node])), ", ");
        lines.push(text!("why-layer", "Distance {distance}: {nodes}.", distance, nodes));
    }
    if let Some((from, to)) = backwards {
        lines.push(text!(
            "why-both-ways",
            "The edge [{to}, {from}] also leads from {from} to {to}.",
            from,
            to
        ));
    }
    lines.push(farthest(&layers));
    layers.last().map_or(0, Vec::len)
}

pub fn farthest(layers: &[Vec<usize>]) -> String {
    let distance = layers.len() - 1;
    text!(
        "farthest",
        "The greatest distance is {distance}. The number of nodes that far away: {count}.",
        distance,
        count = layers[distance].len()
    )
}
