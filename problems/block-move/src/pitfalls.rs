//! Mistakes that people really make.

use std::collections::{HashSet, VecDeque};

use harness::Pitfall;

use crate::model::{Board, Cell, Orientation, Pose};
use crate::route::{legal_moves, moves_through_corners};
use crate::{Answer, BlockMove, Input};

pub const ALL: &[Pitfall<BlockMove>] = &[
    Pitfall::new(
        "no-corner-check",
        "Your robot pivots whenever the cell that it lands on is free. Which cell does its moving \
         end pass over on the way?",
        |input| solve(input, Mistake::NoCornerCheck, 0),
    ),
    Pitfall::with_variants(
        "no-sideways-slide",
        "Your robot drives like a car, only along its own length. In which directions does the \
         statement let it slide?",
        2,
        |input, variant| solve(input, Mistake::NoSidewaysSlide, variant),
    ),
    Pitfall::with_variants(
        "one-pivot",
        "Your robot pivots about its upper or left end only. How many pivots are there in all?",
        2,
        |input, variant| solve(input, Mistake::OnePivot, variant),
    ),
    Pitfall::with_variants(
        "must-finish-lying",
        "You accept the goal only when the robot lies flat on it. Can it arrive another way?",
        2,
        |input, variant| solve(input, Mistake::MustFinishLying, variant),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    NoCornerCheck,
    NoSidewaysSlide,
    OnePivot,
    MustFinishLying,
}

/// A search that runs dry returns -1 in variant 0, and who knows what in variant 1.
fn solve(input: &Input, mistake: Mistake, variant: usize) -> Answer {
    let board = Board::new(input);
    let mut seen = HashSet::from([Pose::START]);
    let mut queue = VecDeque::from([(Pose::START, 0)]);
    while let Some((pose, seconds)) = queue.pop_front() {
        let counts = mistake != Mistake::MustFinishLying || pose.orientation == Orientation::Lying;
        if pose.far_end() == board.goal && counts {
            return seconds;
        }
        let fresh = moves(&board, pose, mistake).into_iter().filter(|&next| seen.insert(next));
        queue.extend(fresh.map(|next| (next, seconds + 1)));
    }
    if variant == 0 { -1 } else { unimplemented!() }
}

fn moves(board: &Board, pose: Pose, mistake: Mistake) -> Vec<Pose> {
    let mut moves = legal_moves(board, pose);
    let covers = |next: &Pose, end: Cell| next.cell == end || next.far_end() == end;
    match mistake {
        Mistake::NoCornerCheck => return moves_through_corners(board, pose),
        Mistake::NoSidewaysSlide => {
            moves.retain(|next| covers(next, pose.cell) || covers(next, pose.far_end()))
        }
        Mistake::OnePivot => {
            moves.retain(|next| next.orientation == pose.orientation || covers(next, pose.cell))
        }
        Mistake::MustFinishLying => {}
    }
    moves
}
