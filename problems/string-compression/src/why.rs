//! The chunks of a best size, and the text that they give.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(Input { s }: &Input, lines: &mut Vec<String>) -> Answer {
    let lengths: Vec<_> = (1..=s.len()).map(|size| compressed(&cut(s, size)).len()).collect();
    let size = (1..=s.len()).min_by_key(|size| lengths[size - 1]).expect("s has a letter");
    let chunks = cut(s, size);
    let written = compressed(&chunks);
    let length = written.len();
    if length == s.len() {
        lines.extend([
            text!("why-no-gain", "Cut from the first letter, no chunk size saves a character."),
            text!("why-as-long", "Every text is as long as s itself: {length}.", length),
        ]);
        return length;
    }
    let sizes = (1..).zip(lengths).filter(|&(_, length)| length < s.len());
    let sizes = listed(sizes.map(|(size, length)| format!("{size} → {length}")), ", ");
    lines.push(text!(
        "why-sizes",
        "Chunk sizes that shorten s, and to what length: {sizes}.",
        sizes
    ));
    lines.push(text!(
        "why-cut",
        "Size {size} cuts s into: {chunks}.",
        size,
        chunks = listed(&chunks, " | ")
    ));
    if let Some(rest) = chunks.last().filter(|it| it.len() < size) {
        lines.push(text!("why-rest", "The shorter last chunk is written too: {rest}.", rest));
    }
    if let Some(count) = chunks.chunk_by(PartialEq::eq).map(<[_]>::len).find(|&it| it >= 10) {
        let digits = count.to_string().len();
        lines.push(text!(
            "why-digits",
            "The count {count} takes {digits} characters.",
            count,
            digits
        ));
    }
    lines.push(text!("why-written", "That gives {written}, of length {length}.", written, length));
    length
}

fn cut(s: &str, size: usize) -> Vec<&str> {
    (0..s.len()).step_by(size).map(|start| &s[start..s.len().min(start + size)]).collect()
}

fn compressed(chunks: &[&str]) -> String {
    let written = |run: &[&str]| match run.len() {
        1 => run[0].to_owned(),
        count => format!("{count}{}", run[0]),
    };
    chunks.chunk_by(PartialEq::eq).map(written).collect()
}
