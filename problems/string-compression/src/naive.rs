//! The first attempt: write out every compressed text, and measure them.
//!
//! Cost: each of the n texts is built by recursion, and every call copies what follows it. That is
//! O(n² log n) letters in all, which is nothing for n = 1,000: here the first idea is enough.

use crate::{Answer, Input};

pub fn solve(Input { s }: &Input) -> Answer {
    (1..=s.len()).map(|size| compress(s, size).len()).min().expect("the string is not empty")
}

/// Peels the first run off `text`, and leaves the rest to the next call.
fn compress(text: &str, size: usize) -> String {
    if text.len() <= size {
        return text.to_owned();
    }
    let (chunk, mut rest) = text.split_at(size);
    let mut count = 1;
    while let Some(shorter) = rest.strip_prefix(chunk) {
        rest = shorter;
        count += 1;
    }
    let number = if count == 1 { String::new() } else { count.to_string() };
    number + chunk + &compress(rest, size)
}
