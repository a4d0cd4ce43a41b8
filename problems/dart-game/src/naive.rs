//! The first idea: cut the text into its three throws, and work out each with a look at the next.
//!
//! Cost: at most 12 characters, so this is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { dart_result }: &Input) -> Answer {
    // With A for ten, every throw begins with exactly one hexadecimal digit.
    let text = dart_result.replace("10", "A");
    let is_number = |character: char| "0123456789A".contains(character);
    let numbers = text.matches(is_number).map(|it| i32::from_str_radix(it, 16).expect("a digit"));
    let endings: Vec<&str> = text.split(is_number).skip(1).collect();

    let mut total = 0;
    for (throw, number) in numbers.enumerate() {
        let (letter, mark) = endings[throw].split_at(1);
        let value = match letter {
            "S" => number,
            "D" => number * number,
            _ => number * number * number,
        };
        let own = match mark {
            "*" => 2,
            "#" => -1,
            _ => 1,
        };
        let is_before_star = endings.get(throw + 1).is_some_and(|next| next.ends_with('*'));
        total += value * own * if is_before_star { 2 } else { 1 };
    }
    total
}
