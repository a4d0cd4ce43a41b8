//! Routes of the robot, and what it does in each second of one.

use std::collections::{HashMap, VecDeque};

use harness::{Cell, Heading};

use crate::model::{Board, Orientation, Pose};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Slide(Heading),
    /// About this cell.
    Pivot(Cell),
}

impl Action {
    pub fn between(from: Pose, to: Pose) -> Self {
        if from.orientation == to.orientation {
            let (start, end) = (ends(from)[0], ends(to)[0]);
            let slid = |&way: &Heading| start.step(way, usize::MAX, usize::MAX) == Some(end);
            Self::Slide(Heading::ALL.into_iter().find(slid).expect("a slide is one step"))
        } else {
            let pivot = ends(from).into_iter().find(|end| ends(to).contains(end));
            Self::Pivot(pivot.expect("one end stays"))
        }
    }
}

/// The reference's search over these moves, keeping the way back.
pub fn quickest(board: &Board, moves: fn(&Board, Pose) -> Vec<Pose>) -> Vec<Pose> {
    let mut before = HashMap::from([(Pose::START, None)]);
    let mut queue = VecDeque::from([Pose::START]);
    while let Some(pose) = queue.pop_front() {
        if pose.far_end() == board.goal {
            let mut route: Vec<Pose> =
                std::iter::successors(Some(pose), |pose| before[pose]).collect();
            route.reverse();
            return route;
        }
        for next in moves(board, pose) {
            before.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some(pose)
            });
        }
    }
    vec![Pose::START]
}

pub fn legal_moves(board: &Board, pose: Pose) -> Vec<Pose> {
    let mut moves = Vec::new();
    board.moves(pose, |next| moves.push(next));
    moves
}

/// The legal moves, and the pivots that only a wall in the corner forbids.
pub fn moves_through_corners(board: &Board, pose: Pose) -> Vec<Pose> {
    let pivots = ends(pose).map(|Cell { row, column }| match pose.orientation {
        Orientation::Lying => [Pose::standing(row - 1, column), Pose::standing(row, column)],
        Orientation::Standing => [Pose::lying(row, column - 1), Pose::lying(row, column)],
    });
    let mut moves = legal_moves(board, pose);
    moves.extend(pivots.into_iter().flatten().filter(|&next| board.fits(next)));
    moves
}

/// The 2 × 2 square within which a pivot takes place.
pub fn square(from: Pose, to: Pose) -> impl Iterator<Item = Cell> {
    let (top, left) = (from.cell.row.min(to.cell.row), from.cell.column.min(to.cell.column));
    Cell::all(2, 2).map(move |cell| Cell::new(top + cell.row, left + cell.column))
}

/// Counted from 1, as poses are.
pub fn ends(pose: Pose) -> [Cell; 2] {
    [pose.cell, pose.far_end()].map(|end| Cell::new(end.row, end.column))
}
