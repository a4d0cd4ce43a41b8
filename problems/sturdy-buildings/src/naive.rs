//! The first attempt: do what each skill says, one building at a time.
//!
//! Cost: skills × rows × columns, which can be 250 billion updates.

use crate::{ATTACK, Answer, Input};

pub fn solve(Input { board, skill }: &Input) -> Answer {
    let mut board = board.clone();
    for skill in skill {
        for row in &mut board[skill.top..=skill.bottom] {
            for strength in &mut row[skill.left..=skill.right] {
                if skill.kind == ATTACK {
                    *strength -= skill.degree;
                } else {
                    *strength += skill.degree;
                }
            }
        }
    }
    board.iter().flatten().filter(|&&strength| strength > 0).count()
}
