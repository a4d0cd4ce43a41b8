//! Mistakes that people really make.

use harness::{Cell, Pitfall};

use crate::reference::{corners, standing, strengths};
use crate::{ATTACK, Answer, Input, Skill, SturdyBuildings};

pub const ALL: &[Pitfall<SturdyBuildings>] = &[
    Pitfall::new(
        "missing-corner",
        "Buildings below and to the right of a skill change, though it does not cover them. Two \
         of your marks cancel the skill there; how many should?",
        |Input { board, skill }| {
            standing(&strengths(board, skill.iter().flat_map(|s| corners(s).into_iter().take(3))))
        },
    ),
    Pitfall::new(
        "zero-stands",
        "You count a building whose strength ends on exactly 0. Is that one standing?",
        |Input { board, skill }| {
            let strengths = strengths(board, skill.iter().flat_map(corners));
            strengths.iter().flatten().filter(|&&strength| strength >= 0).count()
        },
    ),
    Pitfall::new(
        "exclusive-ends",
        "Your skills stop short of row r2 and column c2. Both belong to the rectangle, so where \
         does a skill's effect end?",
        |Input { board, skill }| standing(&strengths(board, skill.iter().flat_map(short_corners))),
    ),
    Pitfall::new(
        "stops-at-zero",
        "Your strengths never fall below 0, so a small repair raises any ruin. What does an attack \
         do to a building that is already down?",
        |input| simulate(input, |strength, change| (strength + change).max(0)),
    ),
    Pitfall::new(
        "stays-ruined",
        "Once a building of yours is down, it never stands again. What does a repair do to a ruin?",
        |input| {
            simulate(input, |strength, change| if strength > 0 { strength + change } else { 0 })
        },
    ),
];

fn short_corners(skill: &Skill) -> [(Cell, i32); 4] {
    corners(skill).map(|(Cell { row, column }, mark)| {
        (Cell::new(row.min(skill.bottom), column.min(skill.right)), mark)
    })
}

/// Follows each building through the skills, for mistakes in which their order matters.
fn simulate(Input { board, skill }: &Input, apply: fn(i32, i32) -> i32) -> Answer {
    let ends_standing = |&Cell { row, column }: &Cell| {
        let hits = skill.iter().filter(|skill| {
            (skill.top..=skill.bottom).contains(&row)
                && (skill.left..=skill.right).contains(&column)
        });
        let changes = hits.map(|hit| if hit.kind == ATTACK { -hit.degree } else { hit.degree });
        changes.fold(board[row][column], apply) > 0
    };
    Cell::all(board.len(), board[0].len()).filter(ends_standing).count()
}
