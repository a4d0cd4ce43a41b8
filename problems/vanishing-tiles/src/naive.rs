//! The first idea: ask whether either player can force a win within 0 moves, then 1, then 2, …
//!
//! Cost: a search of the games up to each length in turn. That is enough to pass.

use harness::{Cell, Heading};

use crate::{Answer, Input};

pub fn solve(Input { board, aloc, bloc }: &Input) -> Answer {
    let mut board = board.clone();
    let [a, b] = [aloc, bloc].map(|place| Cell::new(place[0], place[1]));
    let mut moves = 0;
    while verdict(&mut board, a, b, moves) == Verdict::Open {
        moves += 1;
    }
    moves
}

/// What can be forced within some number of moves, for the player whose turn it is.
#[derive(PartialEq)]
enum Verdict {
    Won,
    Lost,
    Open,
}

fn verdict(board: &mut [Vec<u8>], me: Cell, other: Cell, moves: usize) -> Verdict {
    let mut best = Verdict::Lost;
    for heading in Heading::ALL {
        let target = me.step(heading, board.len(), board[0].len());
        let Some(target) = target.filter(|cell| board[cell.row][cell.column] == 1) else {
            continue;
        };
        if moves == 0 {
            return Verdict::Open;
        }
        if me == other {
            return Verdict::Won;
        }
        board[me.row][me.column] = 0;
        let reply = verdict(board, other, target, moves - 1);
        board[me.row][me.column] = 1;
        match reply {
            Verdict::Lost => return Verdict::Won,
            Verdict::Open => best = Verdict::Open,
            Verdict::Won => {}
        }
    }
    best
}
