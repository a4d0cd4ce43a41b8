//! The first idea: try every chain that repeats no word, and keep the shortest.
//!
//! Cost: the number of chains grows exponentially where many words are alike. The site's tests are
//! mild enough for this to pass.

use crate::{Answer, Input};

pub fn solve(input: &Input) -> Answer {
    shortest(input, &input.begin, &mut vec![false; input.words.len()]).unwrap_or(0)
}

fn shortest(input: &Input, word: &str, used: &mut [bool]) -> Option<Answer> {
    if word == input.target {
        return Some(0);
    }
    let through = |(index, next): (usize, &String)| {
        let same = word.chars().zip(next.chars()).filter(|(a, b)| a == b).count();
        if used[index] || same + 1 != word.len() {
            return None;
        }
        used[index] = true;
        let rest = shortest(input, next, used);
        used[index] = false;
        Some(rest? + 1)
    };
    input.words.iter().enumerate().filter_map(through).min()
}
