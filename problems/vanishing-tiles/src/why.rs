//! One perfect game, and what each worse move would lead to.

use std::iter::successors;

use harness::{Cell, text};

use crate::model::{Position, WIDTH, is_win};
use crate::{Answer, Input};

pub const PLAYERS: [char; 2] = ['A', 'B'];

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let game = perfect_game(Position::new(input));
    let moves = game.len() - 1;
    for step in 1..=moves {
        let mut line = narrate(step, game[step]);
        if game[step].mover == game[step].waiter {
            line = format!("{line} {}", text!("why-shared", "Both stand there now."));
        }
        lines.push(line);
        for other in game[step - 1].moves() {
            let length = step + moves_left(other);
            if length != moves {
                let Cell { row, column } = cell(other.waiter);
                let winner = PLAYERS[usize::from(!is_win(length))];
                lines.push(text!(
                    "why-instead",
                    "With row {row}, column {column} instead, {winner} would win at move {length}.",
                    row,
                    column,
                    winner,
                    length
                ));
            }
        }
    }
    lines.push(ending(&game));
    moves
}

/// The start, and the position after each move.
pub fn perfect_game(start: Position) -> Vec<Position> {
    successors(Some(start), |&it| best_move(it).map(|(next, _)| next)).collect()
}

/// The position that it leads to, and the length of the game with that move included.
fn best_move(position: Position) -> Option<(Position, usize)> {
    let options = position.moves().map(|next| (next, 1 + moves_left(next)));
    // Wins from the shortest up, and then losses from the longest down.
    options.min_by_key(|&(_, length)| if is_win(length) { length } else { usize::MAX - length })
}

fn moves_left(position: Position) -> usize {
    best_move(position).map_or(0, |(_, length)| length)
}

pub fn narrate(step: usize, after: Position) -> String {
    let (player, Cell { row, column }) = (PLAYERS[(step - 1) % 2], cell(after.waiter));
    text!(
        "moves",
        "Move {step}: {player} steps to row {row}, column {column}.",
        step,
        player,
        row,
        column
    )
}

pub fn ending(game: &[Position]) -> String {
    let moves = game.len() - 1;
    let loser = PLAYERS[usize::from(is_win(moves))];
    if game[moves].has_tile(game[moves].mover) {
        text!(
            "stuck",
            "{loser} has no tile to step to, and loses. Moves made: {moves}.",
            loser,
            moves
        )
    } else {
        text!(
            "falls",
            "The tile under {loser} has vanished, so {loser} loses. Moves made: {moves}.",
            loser,
            moves
        )
    }
}

pub fn cell(number: i32) -> Cell {
    Cell::new((number / WIDTH) as usize, (number % WIDTH) as usize)
}
