//! Mark four corners for each skill, then spread all the marks at once with running sums.
//!
//! Insight: running sums along the rows and then down the columns carry a mark to every cell below
//! and right of it. A rectangle is one such quadrant, less the one to its right and the one beneath
//! it, plus the one where those two overlap. Sums add up, so all the skills can share one table.
//! Cost: four marks a skill and three passes over the board: O(skills + rows · columns).

use std::iter::zip;

use harness::Cell;

use crate::{ATTACK, Answer, Input, Skill};

/// A number for each cell. All the skills together change one by at most 1.25 · 10⁸.
pub(crate) type Table = Vec<Vec<i32>>;

/// The number of buildings that end above 0.
pub fn solve(Input { board, skill }: &Input) -> Answer {
    standing(&strengths(board, skill.iter().flat_map(corners)))
}

/// The four marks that stand for a skill.
pub(crate) fn corners(skill: &Skill) -> [(Cell, i32); 4] {
    let change = if skill.kind == ATTACK { -skill.degree } else { skill.degree };
    let (below, beyond) = (skill.bottom + 1, skill.right + 1);
    [
        (Cell::new(skill.top, skill.left), change),
        (Cell::new(skill.top, beyond), -change),
        (Cell::new(below, skill.left), -change),
        // Both of those marks reach here, so the change has been taken back once too often.
        (Cell::new(below, beyond), change),
    ]
}

/// The board after the changes that the marks stand for.
pub(crate) fn strengths(board: &Table, marks: impl Iterator<Item = (Cell, i32)>) -> Table {
    // A spare row and column take the marks of skills that touch the far edges.
    let mut changes = vec![vec![0; board[0].len() + 1]; board.len() + 1];
    for (Cell { row, column }, mark) in marks {
        changes[row][column] += mark;
    }
    sum_along_rows(&mut changes);
    sum_down_columns(&mut changes);
    zip(board, changes)
        .map(|(row, changes)| zip(row, changes).map(|(start, change)| start + change).collect())
        .collect()
}

pub(crate) fn sum_along_rows(table: &mut Table) {
    for row in table {
        for column in 1..row.len() {
            row[column] += row[column - 1];
        }
    }
}

pub(crate) fn sum_down_columns(table: &mut Table) {
    for row in 1..table.len() {
        for column in 0..table[row].len() {
            table[row][column] += table[row - 1][column];
        }
    }
}

pub(crate) fn standing(strengths: &Table) -> usize {
    strengths.iter().flatten().filter(|&&strength| strength > 0).count()
}
