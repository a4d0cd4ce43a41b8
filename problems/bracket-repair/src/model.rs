//! The parts that the recipe cuts a string into.

/// Each `u` of the recipe, from left to right.
pub fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let (mut start, mut depth) = (0, 0);
    for (place, bracket) in text.char_indices() {
        depth += if bracket == '(' { 1 } else { -1 };
        if depth == 0 {
            pieces.push(&text[start..=place]);
            start = place + 1;
        }
    }
    pieces
}

/// A piece without its first and last characters.
pub fn inside(piece: &str) -> &str {
    &piece[1..piece.len() - 1]
}

pub fn opposite(bracket: char) -> char {
    if bracket == '(' { ')' } else { '(' }
}
