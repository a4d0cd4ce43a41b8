//! A kata's account of why the right answer to one input is right.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A longer list shows only its ends.
const MOST_LISTED: usize = 16;

#[derive(Serialize, Deserialize)]
pub struct Why {
    pub lines: Vec<String>,
    /// What the lines lead to, written as a solution's answer is.
    pub answer: Value,
}

impl Why {
    /// An input that takes more is not small, and gets no account.
    pub const MOST_LINES: usize = 30;
}

/// The items with `separator` between them. Of more than 16, the middle is left out.
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    with_ends_only(items.into_iter().map(|item| item.to_string()).collect(), separator)
}

fn with_ends_only(mut items: Vec<String>, separator: &str) -> String {
    if items.len() > MOST_LISTED {
        items.splice(MOST_LISTED - 5..items.len() - 4, ["…".to_owned()]);
    }
    items.join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_keeps_its_ends() {
        assert_eq!(listed(1..=16, " "), "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16");
        assert_eq!(listed(1..=17, " "), "1 2 3 4 5 6 7 8 9 10 11 … 14 15 16 17");
    }
}
