//! A shortest chain, or the words that can be reached without the target among them.

use harness::{listed, text};

use crate::layers::{chain, is_one_step, layers};
use crate::{Answer, Input};

pub fn explain(input @ Input { begin, target, words }: &Input, lines: &mut Vec<String>) -> Answer {
    if !words.contains(target) {
        lines.extend([
            text!(
                "why-unlisted",
                "Every step must end on a listed word, and {target} is not listed.",
                target
            ),
            text!("why-zero", "The target cannot be reached, so the answer is 0."),
        ]);
        return 0;
    }
    let layers = layers(input, is_one_step);
    let chain = chain(&layers, target);
    if chain.is_empty() {
        if layers.len() == 1 {
            lines.push(text!(
                "why-stuck",
                "No listed word differs from {begin} at exactly one position.",
                begin
            ));
        } else {
            lines.extend([
                text!(
                    "why-reached",
                    "The words within reach: {reached}.",
                    reached = listed(layers.concat(), ", ")
                ),
                text!(
                    "why-apart",
                    "Any other listed word differs from each at 2 or more positions."
                ),
            ]);
        }
        lines.push(text!(
            "why-out-of-reach",
            "{target} is listed but out of reach, so the answer is 0.",
            target
        ));
        return 0;
    }
    let steps = chain.len() - 1;
    lines.push(text!("why-chain", "A shortest chain: {chain}.", chain = listed(chain, " → ")));
    if steps > 1 {
        let sooner = listed(layers[..steps].concat(), ", ");
        lines.push(text!("why-sooner", "Fewer steps reach only: {sooner}.", sooner));
    }
    lines.push(text!(
        "why-steps",
        "Steps, each changing the letter at one position: {steps}.",
        steps
    ));
    steps as Answer
}
