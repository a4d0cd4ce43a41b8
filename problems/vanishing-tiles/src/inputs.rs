//! Boards with few gaps, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, VanishingTiles};

pub const SHAPES: &[Shape<VanishingTiles>] = &[
    // The players take the longest to meet, so there are the most games.
    Shape::new("far-corners", |_, cells| full(cells, |rows, columns| [rows - 1, columns - 1])),
    Shape::new("corner-and-centre", |_, cells| {
        full(cells, |rows, columns| [rows / 2, columns / 2])
    }),
    Shape::new("pillars", |_, cells| {
        let mut input = full(cells, |_, columns| [0, columns - 1]);
        for row in input.board.iter_mut().skip(1).step_by(2) {
            row.iter_mut().skip(1).step_by(2).for_each(|cell| *cell = 0);
        }
        input
    }),
];

/// Few gaps, since a player needs a choice of moves in order to choose badly.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let rows = rng.between(1..=size.min(5));
    let columns = (size / rows).min(5);
    let gaps = *rng.pick(&[0.05, 0.15, 0.3]);
    let mut board = rng.list(rows, |rng| rng.list(columns, |rng| u8::from(!rng.chance(gaps))));
    let [aloc, bloc] = [(); 2].map(|()| {
        let (row, column) = (rng.between(0..=rows - 1), rng.between(0..=columns - 1));
        board[row][column] = 1;
        vec![row, column]
    });
    Input { board, aloc, bloc }
}

/// Drops the top row or the left column, and moves the players with the board.
pub fn simpler(input: &Input) -> Vec<Input> {
    let cropped = |top: usize, left: usize| {
        let moved =
            |place: &[usize]| Some(vec![place[0].checked_sub(top)?, place[1].checked_sub(left)?]);
        Some(Input {
            board: input.board[top..].iter().map(|row| row[left..].to_vec()).collect(),
            aloc: moved(&input.aloc)?,
            bloc: moved(&input.bloc)?,
        })
    };
    [cropped(1, 0), cropped(0, 1)].into_iter().flatten().collect()
}

/// A nearly square board without gaps, with A at the top left.
fn full(cells: usize, bloc: fn(usize, usize) -> [usize; 2]) -> Input {
    let rows = cells.isqrt();
    let columns = (cells / rows).min(5);
    Input {
        board: vec![vec![1; columns]; rows],
        aloc: vec![0, 0],
        bloc: bloc(rows, columns).to_vec(),
    }
}
