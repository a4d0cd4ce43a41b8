//! The runs of the list, of which one digit each stays.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(Input { arr }: &Input, lines: &mut Vec<String>) -> Answer {
    let runs = || arr.chunk_by(|a, b| a == b);
    let cut = listed(runs().map(written), " ");
    lines.push(text!("why-runs", "The runs of equal digits: {cut}.", cut));
    let kept: Answer = runs().map(|run| run[0]).collect();
    if let Some(at) = (0..kept.len()).find(|&at| kept[..at].contains(&kept[at])) {
        let digit = kept[at];
        lines.push(text!(
            "why-back",
            "{digit} comes back after a different digit, so it stays again.",
            digit
        ));
    }
    lines.push(text!("why-kept", "One digit of each run stays: {kept}.", kept = written(&kept)));
    kept
}

fn written(digits: &[i32]) -> String {
    format!("[{}]", listed(digits, ", "))
}
