//! The computers of each network, and the links that join them.

use harness::{listed, text};

use crate::inputs::pairs;
use crate::naive::labels;
use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let labels = labels(input);
    let mut computers = Vec::from_iter(0..input.n);
    computers.sort_by_key(|&it| labels[it]);
    let networks = computers.chunk_by(|&a, &b| labels[a] == labels[b]);
    let (alone, joined): (Vec<_>, Vec<_>) = networks.partition(|network| network.len() == 1);
    for &network in &joined {
        let is_link = |&(a, b): &(usize, usize)| network.contains(&a) && input.computers[a][b] == 1;
        let links: Vec<_> =
            pairs(input.n).filter(is_link).map(|(a, b)| format!("{a}-{b}")).collect();
        lines.push(text!(
            "why-network",
            "Computers {computers} are one network, joined by {links}.",
            computers = listed(network, ", "),
            links = listed(&links, ", ")
        ));
        if links.len() >= network.len() {
            lines.push(text!(
                "why-loop",
                "It has a loop. The link that closes a loop joins nothing new."
            ));
        }
    }
    let computers = listed(alone.iter().map(|network| network[0]), ", ");
    lines.extend(match alone.len() {
        0 => None,
        1 => Some(text!(
            "why-alone",
            "Computer {computers} has no link, so it is a network of its own.",
            computers
        )),
        _ => Some(text!(
            "why-each-alone",
            "Computers {computers} have no links, so each is a network of its own.",
            computers
        )),
    });
    let count = joined.len() + alone.len();
    lines.push(total(count));
    count as Answer
}

pub fn total(count: usize) -> String {
    text!("total", "Networks: {count}.", count)
}
