//! The recipe worked through, from the last piece back to the first.

use harness::{listed, text};

use crate::model::{inside, opposite, pieces};
use crate::{Answer, Input};

pub fn explain(Input { p }: &Input, lines: &mut Vec<String>) -> Answer {
    let pieces = pieces(p);
    let cut = listed(pieces.iter().map(|it| quoted(it)), ", ");
    lines.push(text!("why-pieces", "Each u in turn, the shortest balanced beginning: {cut}.", cut));
    if pieces.iter().all(|u| u.starts_with('(')) {
        lines.push(text!("why-unchanged", "Each is well-formed, so p stays {p}.", p = quoted(p)));
        return p.clone();
    }
    if pieces.len() > 1 {
        lines.push(text!(
            "why-backwards",
            "From the last u back, with each result as the next repair of v:"
        ));
    }
    let repaired = pieces.into_iter().rfold(String::new(), |rest, u| step(u, &rest, lines));
    lines.push(text!("why-repair", "The repair of p is {repaired}.", repaired = quoted(&repaired)));
    repaired
}

/// Step 3 or 4, where `rest` is the repair of `v`.
fn step(u: &str, rest: &str, lines: &mut Vec<String>) -> String {
    if u.starts_with('(') {
        let sum = joined(&[u, rest]);
        lines.push(text!("why-step-3", "{u} is well-formed: {sum}.", u = quoted(u), sum));
        return [u, rest].concat();
    }
    let altered: String = inside(u).chars().map(opposite).collect();
    lines.push(text!(
        "why-altered",
        "{u} is not well-formed. Its inside, {inside}, turns into {altered}.",
        u = quoted(u),
        inside = quoted(inside(u)),
        altered = quoted(&altered)
    ));
    let parts = ["(", rest, ")", &altered];
    lines.push(text!("why-step-4", "Step 4 gives {sum}.", sum = joined(&parts)));
    parts.concat()
}

/// Such as `"(" + ")" = "()"`.
fn joined(parts: &[&str]) -> String {
    format!("{} = {}", listed(parts.iter().map(|it| quoted(it)), " + "), quoted(&parts.concat()))
}

fn quoted(text: &str) -> String {
    format!("{text:?}")
}
