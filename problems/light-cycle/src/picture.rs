//! Lights the loops one beam at a time, each under its own letter and colour.

use harness::{Film, Frame, Ink, TooLarge, text};

use crate::Input;
use crate::model::{Beam, Cell, Grid, Turn};
use crate::why::{self, facing, name};

/// How many loops the last caption lists.
const LISTED: usize = 12;

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let grid = Grid::new(input);
    let legend = text!(
        "legend",
        "Each arrow is light leaving a cell, lettered by its loop; the edges wrap around."
    );
    film.begin(grid.rows, grid.columns, &legend)?;

    // Every beam so far, with the number of its loop.
    let mut lit: Vec<(Beam, usize)> = Vec::new();
    let mut loops = Vec::new();
    for (number, beams) in why::loops(&grid).iter().enumerate() {
        for (step, &beam) in (1..).zip(beams) {
            lit.push((beam, number));
            let mut caption = narrate(&grid, beam, name(number), step);
            if step == beams.len() {
                caption.push(' ');
                caption += &text!("closed", "That is how it began: the loop is closed.");
            }
            film.step(caption, |frame| paint(frame, &grid, &lit, Some(grid.ahead(beam))));
        }
        loops.push((number, beams.len()));
    }

    loops.sort_by_key(|&(_, length)| length);
    let listed = loops.iter().map(|&(number, length)| format!("{} {length}", name(number)));
    let listed = listed.take(LISTED).collect::<Vec<_>>().join(", ");
    let caption = if loops.len() > LISTED {
        text!("first-loops", "Loops and their lengths, shortest first: {listed}, …", listed)
    } else {
        text!("all-loops", "Loops and their lengths, shortest first: {listed}.", listed)
    };
    film.finish(caption, |frame| paint(frame, &grid, &lit, None));
    Ok(())
}

fn letter(grid: &Grid, cell: Cell) -> char {
    match grid.turn(cell) {
        Turn::Straight => 'S',
        Turn::Right => 'R',
        Turn::Left => 'L',
    }
}

fn narrate(grid: &Grid, beam: Beam, name: char, step: usize) -> String {
    let Beam { cell, heading } = grid.next(beam);
    let wraps = on_screen(beam.cell).step(facing(beam.heading), grid.rows, grid.columns).is_none();
    let (way, onward) = (facing(beam.heading).name(), facing(heading).name());
    let (row, column) = (cell.row + 1, cell.column + 1);
    match (letter(grid, cell), wraps) {
        ('S', false) => text!(
            "enters-and-keeps-on",
            "Loop {name}, step {step}: heading {way}, the beam enters row {row}, column {column}, \
             where S keeps it heading {way}.",
            name,
            step,
            way,
            row,
            column
        ),
        ('S', true) => text!(
            "wraps-and-keeps-on",
            "Loop {name}, step {step}: heading {way}, the beam wraps around into row {row}, \
             column {column}, where S keeps it heading {way}.",
            name,
            step,
            way,
            row,
            column
        ),
        (letter, false) => text!(
            "enters-and-turns",
            "Loop {name}, step {step}: heading {way}, the beam enters row {row}, column {column}, \
             where {letter} turns it to head {onward}.",
            name,
            step,
            way,
            row,
            column,
            letter,
            onward
        ),
        (letter, true) => text!(
            "wraps-and-turns",
            "Loop {name}, step {step}: heading {way}, the beam wraps around into row {row}, \
             column {column}, where {letter} turns it to head {onward}.",
            name,
            step,
            way,
            row,
            column,
            letter,
            onward
        ),
    }
}

fn paint(frame: &mut Frame, grid: &Grid, lit: &[(Beam, usize)], entered: Option<Cell>) {
    for cell in grid.cells() {
        let letter = letter(grid, cell);
        if entered == Some(cell) {
            frame.tile(on_screen(cell), format!("[{letter}]"), Ink::Focus);
        } else {
            frame.tile(on_screen(cell), letter, Ink::Plain);
        }
    }
    for &(beam, number) in lit {
        frame.arrow(on_screen(beam.cell), facing(beam.heading), name(number), Ink::Series(number));
    }
}

fn on_screen(Cell { row, column }: Cell) -> harness::Cell {
    harness::Cell::new(row, column)
}
