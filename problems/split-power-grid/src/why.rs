//! The wire to cut, the two groups, and what the other wires would give.

use harness::{listed, text};

use crate::outline::{self, Placed};
use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let outline = outline::of(input);
    let cut = outline::best_cut(&outline);
    let is_cut_off = |tower: &usize| {
        outline[cut..][..outline[cut].size].iter().any(|placed| placed.tower == *tower)
    };
    let (cut_off, rest): (Vec<_>, Vec<_>) = (1..=input.n).partition(is_cut_off);
    lines.push(narrate_cut(&outline, cut));
    lines.push(text!(
        "why-groups",
        "Their towers: ({rest}) and ({cut_off}).",
        rest = listed(&rest, ", "),
        cut_off = listed(&cut_off, ", ")
    ));
    if input.n > 2 {
        let differences = input.wires.iter().map(|wire| {
            let lower_end = outline.iter().rfind(|placed| wire.contains(&placed.tower));
            input.n.abs_diff(2 * lower_end.expect("every tower is placed").size)
        });
        let differences = listed(differences, ", ");
        lines.push(text!(
            "why-each-wire",
            "The difference for each wire, as listed: {differences}.",
            differences
        ));
    }
    let difference = rest.len().abs_diff(cut_off.len());
    lines.push(verdict(difference));
    difference
}

pub fn narrate_cut(outline: &[Placed], cut: usize) -> String {
    let Placed { tower, parent, size, .. } = outline[cut];
    text!(
        "cut",
        "Cutting the wire {above}-{tower} leaves groups of {rest} and {size}.",
        above = outline[parent.expect("tower 1 is never cut off")].tower,
        tower,
        rest = outline.len() - size,
        size
    )
}

pub fn verdict(difference: usize) -> String {
    text!("best", "No cut is more even, so the least difference is {difference}.", difference)
}
