//! The board as stacks of blocks.

use std::collections::BTreeSet;

use crate::Input;

/// Columns, and heights above the floor. A block in several squares is here once.
pub type Places = BTreeSet<(usize, usize)>;

/// Each column's letters, from the bottom up.
pub fn columns(Input { n, board, .. }: &Input) -> Vec<Vec<u8>> {
    (0..*n).map(|column| board.iter().rev().map(|row| row.as_bytes()[column]).collect()).collect()
}

/// The blocks of all the squares.
pub fn matched(columns: &[Vec<u8>]) -> Places {
    let mut places = Places::new();
    for left in 0..columns.len() - 1 {
        // `zip` ends with the shorter column, so an empty cell is never looked at.
        let squares = columns[left].windows(2).zip(columns[left + 1].windows(2));
        for (low, (left_half, right_half)) in squares.enumerate() {
            if left_half == right_half && left_half[0] == left_half[1] {
                places.extend([(left, low), (left, low + 1), (left + 1, low), (left + 1, low + 1)]);
            }
        }
    }
    places
}

/// A list closes its own gaps, so this is the fall too.
pub fn without<T: Copy>(columns: &[Vec<T>], places: &Places) -> Vec<Vec<T>> {
    let rest_of = |(column, blocks): (usize, &Vec<T>)| {
        let kept = (0..blocks.len()).filter(|&height| !places.contains(&(column, height)));
        kept.map(|height| blocks[height]).collect()
    };
    columns.iter().enumerate().map(rest_of).collect()
}
