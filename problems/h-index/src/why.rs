//! The papers that count for h, and the too few that count for h + 1.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let h = h_index(input);
    if h == 0 {
        lines.push(text!("why-uncited", "No paper has even 1 citation, so the h-index is 0."));
        return 0;
    }
    lines.extend([tried(input, h), tried(input, h + 1)]);
    if !input.citations.contains(&h) {
        lines.push(text!("why-unlisted", "{h} is not in the list, and h does not have to be.", h));
    } else if cited(input, h + 1).len() < h {
        lines.push(text!("why-exactly", "A paper with exactly {h} counts for h = {h}.", h));
    }
    lines.push(told(h));
    h
}

pub fn h_index(input: &Input) -> Answer {
    (1..).take_while(|&h| cited(input, h).len() >= h).count()
}

/// Whether enough papers count for `h`, and which they are.
pub fn tried(input: &Input, h: usize) -> String {
    let cited = cited(input, h);
    let (count, papers) = (cited.len(), listed(cited, ", "));
    if count >= h {
        text!(
            "why-enough",
            "h = {h} works. Cited {h} or more times: [{papers}], so {count} in all.",
            h,
            count,
            papers
        )
    } else if count > 0 {
        text!(
            "why-too-few",
            "h = {h} fails. Cited {h} or more times: [{papers}], so only {count}.",
            h,
            count,
            papers
        )
    } else {
        text!("why-no-paper", "h = {h} fails. No paper has that many citations.", h)
    }
}

pub fn told(h: Answer) -> String {
    text!("why-index", "The h-index is {h}.", h)
}

/// The citations of the papers that have at least `least`.
fn cited(Input { citations }: &Input, least: usize) -> Vec<usize> {
    citations.iter().copied().filter(|&it| it >= least).collect()
}
