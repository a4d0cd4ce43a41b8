//! Two numbers that clash, or else those that come nearest to it.

use harness::text;

use crate::{Answer, Input};

pub fn explain(Input { phone_book }: &Input, lines: &mut Vec<String>) -> Answer {
    let numbers = || phone_book.iter().map(String::as_str);
    let pairs = || numbers().flat_map(|a| numbers().filter(move |&b| a != b).map(move |b| (a, b)));
    if let Some((short, long)) = pairs().find(|&(short, long)| long.starts_with(short)) {
        lines.push(text!(
            "why-clash",
            "\"{long}\" begins with \"{short}\", so the answer is false.",
            long,
            short
        ));
        return false;
    }
    if let Some((short, long)) = pairs().find(|&(short, long)| long.contains(short)) {
        lines.push(text!(
            "why-inside",
            "\"{short}\" is inside \"{long}\", but not at its beginning.",
            short,
            long
        ));
    }
    let clash_as_values = |&(a, b): &(&str, &str)| {
        let [a, b] = [a, b].map(|number| number.trim_start_matches('0'));
        !a.is_empty() && b.starts_with(a)
    };
    if let Some((one, other)) = pairs().find(clash_as_values) {
        lines.push(text!(
            "why-zero",
            "A leading 0 counts, so \"{one}\" and \"{other}\" do not clash.",
            one,
            other
        ));
    }
    let shared =
        |&(a, b): &(&str, &str)| a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    match pairs().filter(|(a, b)| a < b).max_by_key(shared) {
        None => lines.push(text!("why-alone", "The book has only one number.")),
        Some(pair) if shared(&pair) == 0 => {
            lines.push(text!("why-first-digits", "No two numbers have the same first digit."));
        }
        Some(pair @ (one, other)) => lines.push(text!(
            "why-differ",
            "\"{one}\" and \"{other}\" both begin with \"{start}\", but then differ.",
            one,
            other,
            start = &one[..shared(&pair)]
        )),
    }
    lines.push(text!(
        "why-no-clash",
        "No number is the beginning of another, so the answer is true."
    ));
    true
}
