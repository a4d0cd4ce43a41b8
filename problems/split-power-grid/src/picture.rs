//! The tree as an outline that grows rightwards from tower 1, with each wire cut in turn.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::outline::{self, Placed};
use crate::{Input, why};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let outline = outline::of(input);
    let rows = outline.iter().map(|placed| placed.cell.row + 1).fold(0, usize::max);
    let columns = outline.iter().map(|placed| placed.cell.column + 1).fold(0, usize::max);
    let legend = text!("legend", "Lines are wires. The towers that are cut off are in brackets.");
    film.begin(rows, columns, &legend)?;

    let caption = |cut: usize| why::narrate_cut(&outline, cut);
    for cut in 1..input.n {
        film.step(caption(cut), |frame| paint(frame, &outline, cut));
    }
    let best = outline::best_cut(&outline);
    let difference = input.n.abs_diff(2 * outline[best].size);
    let verdict = why::verdict(difference);
    film.finish(format!("{} {verdict}", caption(best)), |frame| paint(frame, &outline, best));
    Ok(())
}

fn paint(frame: &mut Frame, outline: &[Placed], cut: usize) {
    frame.clear();
    // The last child first, so that the forks of the others are drawn over its long line.
    for (index, placed) in outline.iter().enumerate().rev() {
        if (cut..cut + outline[cut].size).contains(&index) {
            frame.tile(placed.cell, format!("[{}]", placed.tower), Ink::Focus);
        } else {
            frame.tile(placed.cell, placed.tower, Ink::Plain);
        }
        let Some(parent) = placed.parent else { continue };
        let Cell { row: top, column } = outline[parent].cell;
        let is_last_child = index + placed.size == parent + outline[parent].size;
        for row in top + 1..=placed.cell.row {
            let fork = if is_last_child { '└' } else { '├' };
            let mark = if row == placed.cell.row { fork } else { '│' };
            frame.tile(Cell::new(row, column), mark, Ink::Line);
            frame.bar(Cell::new(row, column), Heading::Up, Ink::Line);
        }
        frame.bar(placed.cell, Heading::Left, if index == cut { Ink::Alert } else { Ink::Line });
    }
}
