//! The board beside the table, with a letter on each hole and on the piece that fills it.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::Input;
use crate::model::{Cells, HOLE, PIECE};
use crate::why::{self, Fit};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let side = input.table.len();
    let legend = text!(
        "legend",
        "Board left, table right: o hole, # piece; a letter pairs a hole with its piece."
    );
    film.begin(side, 2 * side + 1, &legend)?;

    let mut pairs = Vec::new();
    for Fit { hole, piece } in why::fits(input) {
        let (row, column) = (hole[0].0 + 1, hole[0].1 + 1);
        let caption = if let Some(piece) = piece {
            let name = name(pairs.len());
            pairs.push([hole, piece]);
            text!(
                "fits",
                "Piece {name} fits the hole at row {row}, column {column}.",
                name,
                row,
                column
            )
        } else {
            text!(
                "no-fit",
                "No piece that is left fits the hole at row {row}, column {column}.",
                row,
                column
            )
        };
        film.step(caption, |frame| paint(frame, input, &pairs));
    }
    let filled: usize = pairs.iter().map(|[hole, _]| hole.len()).sum();
    film.finish(why::filled(filled), |frame| paint(frame, input, &pairs));
    Ok(())
}

/// Skips o, which marks an empty hole.
fn name(number: usize) -> char {
    (b'a'..=b'z').filter(|&letter| letter != b'o').cycle().nth(number).map_or('?', char::from)
}

fn paint(frame: &mut Frame, Input { game_board, table }: &Input, pairs: &[[Cells; 2]]) {
    let side = table.len();
    for Cell { row, column } in Cell::all(side, side) {
        frame.tile(Cell::new(row, side), '|', Ink::Line);
        if game_board[row][column] == HOLE {
            frame.tile(Cell::new(row, column), 'o', Ink::Alert);
        }
        if table[row][column] == PIECE {
            frame.tile(Cell::new(row, side + 1 + column), '#', Ink::Plain);
        }
    }
    for (number, [hole, piece]) in pairs.iter().enumerate() {
        for (cells, left) in [(hole, 0), (piece, side + 1)] {
            for &(row, column) in cells {
                let cell = Cell::new(row as usize, left + column as usize);
                frame.tile(cell, name(number), Ink::Series(number));
            }
        }
    }
}
