//! The four marks that stand for a skill.

use crate::Skill;

pub const ATTACK: u8 = 1;

/// A number for each cell. All the skills together change one by at most 1.25 · 10⁸.
pub type Table = Vec<Vec<i32>>;

/// A change to every building from this row down and from this column to the right.
pub struct Mark {
    pub row: usize,
    pub column: usize,
    pub change: i32,
}

pub fn marks(skill: &Skill) -> [Mark; 4] {
    let change = if skill.kind == ATTACK { -skill.degree } else { skill.degree };
    // The rectangle includes its last row and column, so the change ends one past them.
    let (below, beyond) = (skill.bottom + 1, skill.right + 1);
    [
        Mark { row: skill.top, column: skill.left, change },
        Mark { row: skill.top, column: beyond, change: -change },
        Mark { row: below, column: skill.left, change: -change },
        // Both of those marks reach here, so the change has been taken back once too often.
        Mark { row: below, column: beyond, change },
    ]
}
