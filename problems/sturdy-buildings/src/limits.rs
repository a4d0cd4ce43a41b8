//! The stated limits.

use harness::{Checked, Violation, validate};

use crate::{ATTACK, Input, REPAIR, Row, Skill};

pub fn check(Input { board, skill }: &Input) -> Checked {
    validate::grid("board", board, 1..=1_000, 1..=1_000)?;
    validate::each_within("board", board.iter().flatten(), 1..=1_000)?;
    validate::length("skill", skill, 1..=250_000)?;
    skill.iter().try_for_each(|&skill| check_skill(skill, board.len(), board[0].len()))
}

fn check_skill(skill: Skill, rows: usize, columns: usize) -> Checked {
    let need = if ![ATTACK, REPAIR].contains(&skill.kind) {
        "a type of 1 or 2".to_owned()
    } else if skill.top > skill.bottom || skill.bottom >= rows {
        format!("r1 ≤ r2 < {rows}")
    } else if skill.left > skill.right || skill.right >= columns {
        format!("c1 ≤ c2 < {columns}")
    } else if !(1..=500).contains(&skill.degree) {
        "a degree of 1 to 500".to_owned()
    } else {
        return Ok(());
    };
    Err(Violation::new("skill", format!("holds {:?}, but a skill needs {need}", Row::from(skill))))
}
