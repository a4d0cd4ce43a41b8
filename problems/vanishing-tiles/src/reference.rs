//! Try every game, and let each player choose the length that suits them.
//!
//! Insight: whoever makes the last move wins, so the number of moves left also says who wins: odd
//! for the player to move, even for the other. Take the shortest win, or else the longest loss.
//! Cost: every game is played out. Each has under 25 moves, with at most three choices after a
//! player's first, and most end early: a full board has about 130,000 positions.

use crate::model::{Position, is_win};
use crate::{Answer, Input};

/// How many moves are made when both play perfectly.
pub fn solve(input: &Input) -> Answer {
    moves_left(Position::new(input))
}

fn moves_left(position: Position) -> usize {
    let mut shortest_win = None;
    // With no move at all, the game is lost here and now.
    let mut longest_loss = 0;
    for length in position.moves().map(|next| 1 + moves_left(next)) {
        if !is_win(length) {
            longest_loss = longest_loss.max(length);
        } else if shortest_win.is_none_or(|shortest| length < shortest) {
            shortest_win = Some(length);
        }
    }
    shortest_win.unwrap_or(longest_loss)
}
