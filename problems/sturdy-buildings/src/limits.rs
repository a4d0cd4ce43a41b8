//! The stated limits.

use harness::{Checked, Violation, text, validate};

use crate::{ATTACK, Input, REPAIR, Row, Skill};

pub fn check(Input { board, skill }: &Input) -> Checked {
    validate::grid("board", board, 1..=1_000, 1..=1_000)?;
    validate::each_within("board", board.iter().flatten(), 1..=1_000)?;
    validate::length("skill", skill, 1..=250_000)?;
    skill.iter().try_for_each(|&skill| check_skill(skill, board.len(), board[0].len()))
}

fn check_skill(skill: Skill, rows: usize, columns: usize) -> Checked {
    let row = || format!("{:?}", Row::from(skill));
    let complaint = if ![ATTACK, REPAIR].contains(&skill.kind) {
        text!("bad-type", "holds {row}, but a skill needs a type of 1 or 2", row = row())
    } else if skill.top > skill.bottom || skill.bottom >= rows {
        text!("bad-rows", "holds {row}, but a skill needs r1 ≤ r2 < {rows}", row = row(), rows)
    } else if skill.left > skill.right || skill.right >= columns {
        text!(
            "bad-columns",
            "holds {row}, but a skill needs c1 ≤ c2 < {columns}",
            row = row(),
            columns
        )
    } else if !(1..=500).contains(&skill.degree) {
        text!("bad-degree", "holds {row}, but a skill needs a degree of 1 to 500", row = row())
    } else {
        return Ok(());
    };
    Err(Violation::new("skill", complaint))
}
