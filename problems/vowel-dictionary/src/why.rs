//! The words that come first, in stretches of the dictionary.

use std::iter::zip;

use harness::{listed, text};

use crate::{Answer, Input};

const LONGEST: usize = 5;
/// So many words are written out in one line.
const MOST_LISTED: usize = 9;

pub fn explain(Input { word }: &Input, lines: &mut Vec<String>) -> Answer {
    let mut earlier = words_beyond("");
    earlier.retain(|it| it < word);
    let shared = |other: &str| zip(word.chars(), other.chars()).take_while(|(a, b)| a == b).count();
    let stretches: Vec<_> = if earlier.len() <= MOST_LISTED {
        earlier.chunks(MOST_LISTED).collect()
    } else {
        earlier.chunk_by(|a, b| shared(a) == shared(b)).collect()
    };
    let mut position = 1;
    for stretch in stretches {
        let (first, last) = (position, position + stretch.len() - 1);
        let words = match stretch {
            [a, b, c, .., z] if stretch.len() > MOST_LISTED => format!("{a}, {b}, {c}, …, {z}"),
            _ => stretch.join(", "),
        };
        lines.push(if first == last {
            text!("why-one", "Word {first}: {words}.", first, words)
        } else {
            text!("why-stretch", "Words {first} to {last}: {words}.", first, last, words)
        });
        position = last + 1;
    }
    if earlier.len() > MOST_LISTED {
        let of_length = |length| earlier.iter().filter(|it| it.len() == length).count();
        let counts = listed((1..=LONGEST).map(of_length), " + ");
        lines.push(text!(
            "why-lengths",
            "By length, 1 to 5 letters, those are {counts} = {total}.",
            counts,
            total = earlier.len()
        ));
    }
    lines.push(text!("why-position", "{word} is word {position}.", word, position));
    position
}

/// The longer words that begin with `prefix`, in the dictionary's order.
fn words_beyond(prefix: &str) -> Vec<String> {
    if prefix.len() == LONGEST {
        return Vec::new();
    }
    let words = "AEIOU".chars().map(|vowel| format!("{prefix}{vowel}"));
    words.flat_map(|word| [vec![word.clone()], words_beyond(&word)].concat()).collect()
}
