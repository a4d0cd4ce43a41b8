//! One best order of the nodes, and the wolves that guard the other sheep.

use std::collections::{BTreeSet, VecDeque};

use harness::{listed, text};

use crate::{Answer, Input, SHEEP};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let order = best_order(input);
    let herds = (1..=order.len()).map(|taken| {
        let sheep = sheep_among(input, &order[..taken]);
        format!("{sheep}:{}", taken - sheep)
    });
    lines.extend([
        text!(
            "why-order",
            "Nodes, in the order of first visits: {nodes}.",
            nodes = listed(&order, ", ")
        ),
        text!("why-herds", "Sheep to wolves after each: {herds}.", herds = listed(herds, ", ")),
    ]);

    let parent = |node: usize| input.upward(node).nth(1).expect("only the root has none");
    if let Some(&[from, to]) = order.windows(2).find(|pair| parent(pair[1]) != pair[0]) {
        lines.push(text!(
            "why-back-up",
            "From node {from} you walk back up, and then down to node {to}.",
            from,
            to
        ));
    }
    if let Some(&child) = order[1..].iter().find(|&&node| parent(node) > node) {
        lines.push(text!(
            "why-higher-parent",
            "Node {parent} is the parent of node {child}, though its number is higher.",
            parent = parent(child),
            child
        ));
    }

    let sheep = sheep_among(input, &order);
    for node in (0..input.info.len()).filter(|&node| input.info[node] == SHEEP) {
        let way: Vec<usize> = input.upward(node).take_while(|it| !order.contains(it)).collect();
        // A sheep below another that was left is behind the same wolves.
        if sheep_among(input, &way) == 1 {
            lines.push(text!(
                "why-guarded",
                "Going on to the sheep at {node} makes it {sheep}:{sheep} on the way: not allowed.",
                node,
                sheep
            ));
        }
    }
    lines.push(text!("why-total", "No order gathers more sheep than {sheep}.", sheep));
    sheep
}

/// Breadth first, so that the order holds no needless wolf.
pub fn best_order(input: &Input) -> Vec<usize> {
    let mut best = vec![0];
    let mut pending = VecDeque::from([best.clone()]);
    let mut seen = BTreeSet::new();
    while let Some(order) = pending.pop_front() {
        for edge in &input.edges {
            if order.contains(&edge[0]) && !order.contains(&edge[1]) {
                let longer = [order.as_slice(), &edge[1..]].concat();
                let set: u32 = longer.iter().map(|node| 1 << node).sum();
                if 2 * sheep_among(input, &longer) > longer.len() && seen.insert(set) {
                    pending.push_back(longer);
                }
            }
        }
        if sheep_among(input, &order) > sheep_among(input, &best) {
            best = order;
        }
    }
    best
}

pub fn sheep_among(input: &Input, nodes: &[usize]) -> usize {
    nodes.iter().filter(|&&node| input.info[node] == SHEEP).count()
}
