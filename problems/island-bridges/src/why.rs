//! The bridges to buy, and why cheaper ones will not do.

use harness::{listed, text};

use crate::model::Groups;
use crate::{Answer, Input};

/// Its two islands, then its price.
type Bridge = [usize; 3];

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let offers = offers(input);
    let bought: Vec<Bridge> = offers.iter().filter(|it| it.is_bought).map(|it| it.bridge).collect();
    let Some((&[a, b, dearest], others)) = bought.split_last() else {
        lines.push(text!("why-one-island", "One island needs no bridge, so the answer is 0."));
        return 0;
    };
    let bridges = named(input.costs.iter().filter(|it| bought.contains(it)));
    lines.push(text!("why-bought", "Buy these two-way bridges: {bridges}.", bridges));

    let is_needless = |it: &&Bridge| it[2] <= dearest && !bought.contains(it);
    let bridges = named(input.costs.iter().filter(is_needless));
    if !bridges.is_empty() {
        lines.push(text!("why-needless", "These would join nothing new: {bridges}.", bridges));
    }
    if !others.is_empty() {
        let [one, other] = [a, b].map(|island| listed(reached(island, others), ", "));
        lines.push(text!(
            "why-dearest",
            "Without {a}-{b}, [{one}] and [{other}] are apart; no cheaper bridge joins them.",
            a,
            b,
            one,
            other
        ));
    }
    let total = bought.iter().map(|bridge| bridge[2]).sum();
    lines.push(joined_for(total));
    total
}

pub struct Offer {
    pub bridge: Bridge,
    pub is_bought: bool,
}

/// From cheap to dear.
pub fn offers(Input { n, costs }: &Input) -> Vec<Offer> {
    let mut bridges = costs.clone();
    bridges.sort_by_key(|bridge| bridge[2]);
    let mut groups = Groups::new(*n);
    let offer = |bridge @ [a, b, _]: Bridge| Offer { bridge, is_bought: groups.join(a, b) };
    bridges.into_iter().map(offer).collect()
}

fn named<'b>(bridges: impl Iterator<Item = &'b Bridge>) -> String {
    let name = |[a, b, price]: &Bridge| text!("why-bridge", "{a}-{b} for {price}", a, b, price);
    listed(bridges.map(name), ", ")
}

/// The islands that `bridges` join to `start`, itself included, lowest first.
fn reached(start: usize, bridges: &[Bridge]) -> Vec<usize> {
    let mut islands = vec![start];
    while let Some(&[a, b, _]) =
        bridges.iter().find(|[a, b, _]| islands.contains(a) != islands.contains(b))
    {
        islands.push(if islands.contains(&a) { b } else { a });
    }
    islands.sort_unstable();
    islands
}

pub fn joined_for(total: usize) -> String {
    text!("total", "All the islands are joined for {total}.", total)
}
