//! Floods the maze one distance at a time, then traces a shortest walk back from the goal.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::flood::flood;
use crate::why::{Lengths, walk_back};
use crate::{Input, WALL};

pub fn draw(Input { maps }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let (rows, columns) = (maps.len(), maps[0].len());
    let legend = text!(
        "legend",
        "# wall, G goal; a number counts the cells on a shortest walk to that cell."
    );
    film.begin(rows, columns, &legend)?;

    let lengths = flood(maps);
    let furthest = lengths.iter().flatten().flatten().copied().max().unwrap_or(1);
    let at_goal = lengths[rows - 1][columns - 1];
    for wave in 1..=at_goal.unwrap_or(furthest) {
        let caption = match wave {
            1 => text!("start", "The walk begins in the top-left corner, which counts as 1."),
            _ => text!(
                "wave",
                "Unmarked floor beside the cells marked {last} gets {wave}.",
                last = wave - 1,
                wave
            ),
        };
        film.step(caption, |frame| paint(frame, maps, &lengths, wave));
    }
    let caption = match at_goal {
        Some(length) => {
            text!("shortest", "The lines join the {length} cells of a shortest walk.", length)
        }
        None => {
            text!("no-walk", "The flood stops before it reaches the goal, so the answer is -1.")
        }
    };
    film.finish(caption, |frame| {
        paint(frame, maps, &lengths, furthest + 1);
        paint_walk(frame, &lengths);
    });
    Ok(())
}

fn paint(frame: &mut Frame, maps: &[Vec<u8>], lengths: &Lengths, wave: i32) {
    let (rows, columns) = (maps.len(), maps[0].len());
    frame.tile(Cell::new(rows - 1, columns - 1), 'G', Ink::Alert);
    for cell in Cell::all(rows, columns) {
        match lengths[cell.row][cell.column] {
            Some(length) if length == wave => frame.tile(cell, length, Ink::Focus),
            Some(length) if length < wave => frame.tile(cell, length, Ink::Faint),
            None if maps[cell.row][cell.column] == WALL => frame.tile(cell, '#', Ink::Wall),
            _ => {}
        }
    }
}

fn paint_walk(frame: &mut Frame, lengths: &Lengths) {
    let back = walk_back(lengths);
    for (&(cell, way), length) in back.iter().zip((2..=back.len() + 1).rev()) {
        frame.tile(cell, length, Ink::Good);
        frame.bar(cell, way, Ink::Good);
    }
    if !back.is_empty() {
        frame.tile(Cell::new(0, 0), 1, Ink::Good);
    }
}
