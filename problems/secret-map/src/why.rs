//! Each row of the two maps in binary, and what they show together.

use std::iter::zip;

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(&Input { n, ref arr1, ref arr2 }: &Input, lines: &mut Vec<String>) -> Answer {
    let mut rows = Vec::new();
    for (first, second) in zip(arr1, arr2) {
        let [upper, lower] = [first, second].map(|walls| format!("{walls:0n$b}"));
        let draw = |digits| if digits == ('0', '0') { ' ' } else { '#' };
        let row: String = zip(upper.chars(), lower.chars()).map(draw).collect();
        lines.push(text!(
            "why-row",
            "{upper} ({first}) over {lower} ({second}) gives \"{row}\".",
            upper,
            first,
            lower,
            second,
            row
        ));
        rows.push(row);
    }
    if zip(arr1, arr2).any(|(first, second)| first & second != 0) {
        lines.push(text!("why-both", "A cell that is 1 on both maps is a wall too."));
    }
    if rows.iter().any(|row| row.starts_with(' ')) {
        lines.push(text!("why-padding", "A leading 0 on both maps is a cell, so its space stays."));
    }
    // A long line is broken at its spaces, which would lose some.
    let map = listed(rows.iter().map(|row| row.replace(' ', "_")), ", ");
    lines.push(text!("why-map", "From the top, with _ for a space: {map}.", map));
    rows
}
