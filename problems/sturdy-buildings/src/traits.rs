//! What may set a failing board apart.

use harness::{Cell, Trait};

use crate::model::ATTACK;
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("ends-on-zero", "a building ends with a strength of exactly 0", |input, _| {
        any_building(input, |_, end| end == 0)
    }),
    Trait::new("raised-again", "a building falls into ruins, but stands in the end", |input, _| {
        any_building(input, |strengths, end| {
            end > 0 && strengths.iter().any(|&strength| strength <= 0)
        })
    }),
    Trait::new(
        "repaired-in-vain",
        "a building below 0 is repaired, but ends in ruins",
        |input, _| {
            any_building(input, |strengths, end| {
                end <= 0 && strengths.windows(2).any(|pair| pair[0] < 0 && pair[1] > pair[0])
            })
        },
    ),
    Trait::new("overlap", "two skills cover the same building", |input, _| {
        any_building(input, |strengths, _| strengths.len() > 2)
    }),
    Trait::new(
        "inner-skill",
        "a skill reaches neither the last row nor the last column",
        |Input { board, skill }, _| {
            skill
                .iter()
                .any(|skill| skill.bottom + 1 < board.len() && skill.right + 1 < board[0].len())
        },
    ),
];

/// `test` gets a building's strength at first and after each skill that covers it, then the last
/// of these.
fn any_building(Input { board, skill }: &Input, test: fn(&[i32], i32) -> bool) -> bool {
    Cell::all(board.len(), board[0].len()).any(|Cell { row, column }| {
        let mut strength = board[row][column];
        let mut strengths = vec![strength];
        for skill in skill {
            if (skill.top..=skill.bottom).contains(&row)
                && (skill.left..=skill.right).contains(&column)
            {
                strength += if skill.kind == ATTACK { -skill.degree } else { skill.degree };
                strengths.push(strength);
            }
        }
        test(&strengths, strength)
    })
}
