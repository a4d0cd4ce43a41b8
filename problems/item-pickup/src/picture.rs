//! The outline of the land, with the steps counted along it in both directions.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::Input;
use crate::why::Tour;

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let Tour { points, item: length } = Tour::new(input);
    let left = points.iter().map(|&(x, _)| x).min().unwrap_or(1);
    let top = points.iter().map(|&(_, y)| y).max().unwrap_or(1);
    let cells: Vec<Cell> = points.iter().map(|&(x, y)| Cell::new(top - y, x - left)).collect();
    let rows = cells.iter().map(|cell| cell.row + 1).max().unwrap_or(1);
    let columns = cells.iter().map(|cell| cell.column + 1).max().unwrap_or(1);
    let legend = text!(
        "legend",
        "C character, I item, + outline; numbers count steps. The top left is ({left}, {top}).",
        left,
        top
    );
    film.begin(rows, columns, &legend)?;

    for steps in 1..=length {
        let caption = text!("step", "Step {steps}, in both directions along the outline.", steps);
        film.step(caption, |frame| paint(frame, &cells, length, [steps, steps]));
    }
    let other = cells.len() - length;
    let caption = text!(
        "ways",
        "The other way is {other} long, so the numbered way is a shortest: {length}.",
        other,
        length
    );
    film.finish(caption, |frame| paint(frame, &cells, length, [length, 0]));
    Ok(())
}

/// Numbers the first `ahead` points after the character, and the last `behind`.
fn paint(frame: &mut Frame, cells: &[Cell], item: usize, [ahead, behind]: [usize; 2]) {
    for (place, &cell) in cells.iter().enumerate() {
        match place {
            0 => frame.tile(cell, 'C', Ink::Focus),
            _ if place == item => frame.tile(cell, 'I', Ink::Alert),
            _ if place <= ahead => frame.tile(cell, place, Ink::Good),
            _ if cells.len() - place <= behind => frame.tile(cell, cells.len() - place, Ink::Plain),
            _ => frame.tile(cell, '+', Ink::Wall),
        }
        let next = Some(cells[(place + 1) % cells.len()]);
        let leads_on = |&way: &Heading| cell.step(way, crate::EDGE, crate::EDGE) == next;
        if let Some(way) = Heading::ALL.into_iter().find(leads_on) {
            frame.bar(cell, way, if place < ahead { Ink::Good } else { Ink::Wall });
        }
    }
}
