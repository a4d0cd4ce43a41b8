//! Mistakes that people really make.

use harness::{Cell, Pitfall};

use crate::{ATTACK, Answer, Input, REPAIR, Skill, SturdyBuildings, reference};

pub const ALL: &[Pitfall<SturdyBuildings>] = &[
    Pitfall::new(
        "missing-corner",
        "Buildings below and to the right of a skill change, though it does not cover them. Two \
         of your marks cancel the skill there; how many should?",
        missing_corner,
    ),
    Pitfall::new(
        "zero-stands",
        "You count a building whose strength ends on exactly 0. Is that one standing?",
        |Input { board, skill }| {
            let raise = |row: &Vec<i32>| row.iter().map(|strength| strength + 1).collect();
            reference::solve(&Input {
                board: board.iter().map(raise).collect(),
                skill: skill.clone(),
            })
        },
    ),
    Pitfall::new(
        "exclusive-ends",
        "Your skills stop short of row r2 and column c2. Both belong to the rectangle, so where \
         does a skill's effect end?",
        exclusive_ends,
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

/// Without its fourth mark, a skill also does its opposite to all that is below and right of it.
fn missing_corner(Input { board, skill }: &Input) -> Answer {
    let (bottom, right) = (board.len() - 1, board[0].len() - 1);
    let inner = skill.iter().filter(|skill| skill.bottom < bottom && skill.right < right);
    let opposites = inner.map(|skill| Skill {
        kind: if skill.kind == ATTACK { REPAIR } else { ATTACK },
        top: skill.bottom + 1,
        left: skill.right + 1,
        bottom,
        right,
        degree: skill.degree,
    });
    let skill = skill.iter().copied().chain(opposites).collect();
    reference::solve(&Input { board: board.clone(), skill })
}

/// A skill of one row or one column is left with no buildings at all.
fn exclusive_ends(Input { board, skill }: &Input) -> Answer {
    let wide = skill.iter().filter(|skill| skill.top < skill.bottom && skill.left < skill.right);
    let shrunk =
        wide.map(|&skill| Skill { bottom: skill.bottom - 1, right: skill.right - 1, ..skill });
    reference::solve(&Input { board: board.clone(), skill: shrunk.collect() })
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
