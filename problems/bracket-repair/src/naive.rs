//! The first idea: follow the recipe word for word, testing each definition from scratch.
//!
//! Cost: every beginning is counted afresh, which is O(n²), and the calls nest once a piece.
//! With 1,000 characters, this is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { p }: &Input) -> Answer {
    repair(p)
}

fn repair(text: &str) -> String {
    let Some(cut) = (1..=text.len()).find(|&end| is_balanced(&text[..end])) else {
        return String::new();
    };
    let (u, v) = text.split_at(cut);
    if is_well_formed(u) {
        return u.to_owned() + &repair(v);
    }
    let altered: String =
        u[1..cut - 1].chars().map(|bracket| if bracket == '(' { ')' } else { '(' }).collect();
    format!("({}){altered}", repair(v))
}

fn is_balanced(text: &str) -> bool {
    count(text, '(') == count(text, ')')
}

fn is_well_formed(text: &str) -> bool {
    (1..=text.len()).all(|end| count(&text[..end], ')') <= count(&text[..end], '('))
}

fn count(text: &str, wanted: char) -> usize {
    text.chars().filter(|&bracket| bracket == wanted).count()
}
