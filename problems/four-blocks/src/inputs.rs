//! Boards of few letters, so that squares overlap and falls make new ones.

use harness::{Rng, Shape};

use crate::{FourBlocks, Input, LETTERS};

pub const SHAPES: &[Shape<FourBlocks>] = &[
    Shape::new("two-letters", |rng, side| filled(rng, side.max(2), side.max(2), "AB")),
    Shape::new("three-letters", |rng, side| filled(rng, side.max(2), side.max(2), "AAABBC")),
    // Stripes that mirror each other: each round removes only the two that have just met.
    Shape::new("nested-stripes", |_, side| {
        let side = side.max(2);
        let stripe = |row: usize| ["A", "B"][row.min(side - 1 - row) % 2].repeat(side);
        of((0..side).map(stripe).collect())
    }),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let (m, n) = (rng.between(2..=size + 1), rng.between(2..=size + 1));
    let (common, other) = (rng.word(1, LETTERS), rng.word(1, LETTERS));
    let letters = match rng.between(0..=3) {
        0 => common + "X",
        1 => common.repeat(3) + &other.repeat(2) + "X",
        2 => common.repeat(2) + &other,
        _ => "AB".to_owned(),
    };
    filled(rng, m, n, &letters)
}

/// The board without one row or one column, with `m` and `n` to match.
pub fn simpler(Input { m, n, board }: &Input) -> Vec<Input> {
    let without_row = |row: usize| of([&board[..row], &board[row + 1..]].concat());
    let without_column = |column: usize| {
        of(board.iter().map(|row| [&row[..column], &row[column + 1..]].concat()).collect())
    };
    (0..*m).map(without_row).chain((0..*n).map(without_column)).collect()
}

fn filled(rng: &mut Rng, m: usize, n: usize, letters: &str) -> Input {
    of(rng.list(m, |rng| rng.word(n, letters)))
}

fn of(board: Vec<String>) -> Input {
    Input { m: board.len(), n: board[0].len(), board }
}
