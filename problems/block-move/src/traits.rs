//! What may set a failing board apart.

use std::collections::HashSet;

use harness::Trait;

use crate::model::{Board, Cell, Pose};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "delayed",
        "walls make the trip longer than on an empty board",
        |input, &seconds| seconds > 2 * input.board.len() as Answer - 3,
    ),
    Trait::new("sideways", "every quickest route has a sideways slide", |input, &seconds| {
        needs(input, seconds, |from, to| {
            from.orientation == to.orientation
                && !covers(to, from.cell)
                && !covers(to, from.far_end())
        })
    }),
    Trait::new(
        "far-pivot",
        "every quickest route pivots on the right or lower end",
        |input, &seconds| {
            needs(input, seconds, |from, to| {
                from.orientation != to.orientation && covers(to, from.far_end())
            })
        },
    ),
    Trait::new(
        "near-pivot",
        "every quickest route pivots on the left or upper end",
        |input, &seconds| {
            needs(input, seconds, |from, to| {
                from.orientation != to.orientation && covers(to, from.cell)
            })
        },
    ),
    Trait::new(
        "ends-upright",
        "every quickest route ends with the robot upright",
        |input, &seconds| {
            let side = input.board.len();
            needs(input, seconds, |_, to| to == Pose::standing(side - 1, side))
        },
    ),
];

/// Whether every route that arrives within `seconds` has a move of this kind.
fn needs(input: &Input, seconds: Answer, is_of_kind: impl Fn(Pose, Pose) -> bool) -> bool {
    let board = Board::new(input);
    let mut seen = HashSet::from([Pose::START]);
    let mut wave = vec![Pose::START];
    for _ in 0..seconds {
        for from in std::mem::take(&mut wave) {
            board.moves(from, |to| {
                if !is_of_kind(from, to) && seen.insert(to) {
                    wave.push(to);
                }
            });
        }
    }
    !seen.iter().any(|&pose| covers(pose, board.goal))
}

fn covers(pose: Pose, cell: Cell) -> bool {
    pose.cell == cell || pose.far_end() == cell
}
