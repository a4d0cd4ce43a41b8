//! Mistakes that people really make.

use harness::Pitfall;

use crate::model::columns;
use crate::{Answer, FourBlocks, Input, LETTERS};

pub const ALL: &[Pitfall<FourBlocks>] = &[
    Pitfall::with_variants(
        "clears-while-scanning",
        "You remove a square as soon as you find it. What is then left of a square that overlaps \
         it?",
        2,
        |input, variant| play(input, Mistake::ClearsWhileScanning { from_top: variant == 0 }),
    ),
    Pitfall::new(
        "four-per-square",
        "You count four blocks for every square. How many blocks do two overlapping squares have?",
        |input| play(input, Mistake::FourPerSquare),
    ),
    Pitfall::with_variants(
        "partial-fall",
        "Some of your blocks stay hanging above a gap. Is one pass of swaps enough for several \
         blocks that have two rows to fall?",
        2,
        |input, variant| play(input, Mistake::PartialFall { from_top: variant == 0 }),
    ),
    Pitfall::with_variants(
        "letter-as-marker",
        "You take the blocks of one letter for empty cells. Can your marker for an empty cell \
         also be on the board?",
        LETTERS.len(),
        |input, variant| play(input, Mistake::Marker(LETTERS.as_bytes()[variant])),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    ClearsWhileScanning { from_top: bool },
    FourPerSquare,
    PartialFall { from_top: bool },
    Marker(u8),
}

/// The columns run from the bottom up, and keep their empty cells.
fn play(input: &Input, mistake: Mistake) -> Answer {
    let empty = if let Mistake::Marker(letter) = mistake { letter } else { b'.' };
    let mut heights: Vec<usize> = (1..input.m).collect();
    if let Mistake::ClearsWhileScanning { from_top: true }
    | Mistake::PartialFall { from_top: true } = mistake
    {
        heights.reverse();
    }
    let mut grid = columns(input);
    let mut total = 0;
    loop {
        let removed = clear(&mut grid, &heights, empty, mistake);
        if removed == 0 {
            return total;
        }
        total += removed;
        for column in &mut grid {
            if let Mistake::PartialFall { .. } = mistake {
                for &height in &heights {
                    if column[height - 1] == empty {
                        column.swap(height - 1, height);
                    }
                }
            } else {
                column.sort_by_key(|&cell| cell == empty);
            }
        }
    }
}

fn clear(grid: &mut [Vec<u8>], heights: &[usize], empty: u8, mistake: Mistake) -> usize {
    let before = grid.to_vec();
    let sees_changes = matches!(mistake, Mistake::ClearsWhileScanning { .. });
    let mut removed = 0;
    for &high in heights {
        for right in 1..grid.len() {
            let square =
                [(right - 1, high - 1), (right - 1, high), (right, high - 1), (right, high)];
            let letters = square.map(|(x, y)| if sees_changes { grid[x][y] } else { before[x][y] });
            if letters[0] != empty && letters == [letters[0]; 4] {
                for (x, y) in square {
                    removed +=
                        usize::from(grid[x][y] != empty || mistake == Mistake::FourPerSquare);
                    grid[x][y] = empty;
                }
            }
        }
    }
    removed
}
