//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, EraseDigits, Input, reference};

pub const ALL: &[Pitfall<EraseDigits>] = &[
    Pitfall::new(
        "leftover-removals",
        "Your answer is too long. What if the scan ends before you have erased k digits?",
        |input| scan(input, Mistake::LeftoverRemovals),
    ),
    Pitfall::new(
        "trims-from-full-length",
        "Your answer is too long when the scan makes only some of the erasures. Which length do \
         you take the remaining ones from?",
        |input| scan(input, Mistake::TrimsFromFullLength),
    ),
    Pitfall::new(
        "pops-equal",
        "You erase a digit to make room for an equal one. What does that gain, and what does it \
         use up?",
        |input| scan(input, Mistake::PopsEqual),
    ),
    Pitfall::new(
        "pops-once",
        "A new digit replaces at most one kept digit in your answer. What if the one before that \
         is smaller too?",
        |input| scan(input, Mistake::PopsOnce),
    ),
    Pitfall::with_variants(
        "drops-smallest",
        "You erase the smallest digits wherever they stand. Which matters more, a small digit at \
         the end or a middling one at the front?",
        2,
        |Input { number, k }, variant| {
            let mut digits: Vec<(usize, char)> = number.char_indices().collect();
            if variant == 1 {
                digits.reverse();
            }
            digits.sort_by_key(|&(_, digit)| digit);
            digits[*k..].sort_unstable();
            digits[*k..].iter().map(|&(_, digit)| digit).collect()
        },
    ),
    Pitfall::with_variants(
        "parsed-as-number",
        "You turn the digits into a number. How many digits can that type hold exactly, and how \
         many can there be?",
        3,
        |input, variant| {
            let digits = reference::solve(input);
            match variant {
                0 => digits.parse::<i32>().expect("it overflows an int").to_string(),
                1 => digits.parse::<i64>().expect("it overflows a long").to_string(),
                _ => as_javascript_prints(digits.parse().expect("digits make a number")),
            }
        },
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    LeftoverRemovals,
    TrimsFromFullLength,
    PopsEqual,
    PopsOnce,
}

fn scan(Input { number, k }: &Input, mistake: Mistake) -> Answer {
    let (mut kept, mut owed) = (String::new(), *k);
    for digit in number.chars() {
        let gives_way =
            |last: &char| *last < digit || *last == digit && mistake == Mistake::PopsEqual;
        let most = if mistake == Mistake::PopsOnce { owed.min(1) } else { owed };
        let erased = kept.chars().rev().take(most).take_while(gives_way).count();
        kept.truncate(kept.len() - erased);
        kept.push(digit);
        owed -= erased;
    }
    match mistake {
        Mistake::LeftoverRemovals => {}
        Mistake::TrimsFromFullLength => kept.truncate(number.len() - owed),
        _ => kept.truncate(number.len() - k),
    }
    kept
}

fn as_javascript_prints(value: f64) -> String {
    if value.is_infinite() {
        "Infinity".to_owned()
    } else if value < 1e21 {
        value.to_string()
    } else {
        format!("{value:e}").replace('e', "e+")
    }
}
