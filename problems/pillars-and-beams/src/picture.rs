//! Builds the frame one command at a time, on the part of the wall that the commands touch.

use std::collections::BTreeSet;

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::{Input, PILLAR, Piece, why};

/// How many ignored commands the last caption lists.
const LISTED: usize = 4;

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let view =
        View::around(input.build_frame.iter().flat_map(|&[x, y, kind, _]| ends([x, y, kind])));
    let corner = view.cell((view.right, -1));
    let legend = text!(
        "legend",
        "│ pillar, ─ beam, with x along the bottom and y up the side; o marks the ends of a piece \
         that was changed, and ! of one that would have no support."
    );
    film.begin(corner.row + 1, corner.column + 1, &legend)?;

    let (mut pieces, mut ignored) = (BTreeSet::new(), Vec::new());
    for step in why::steps(input) {
        let (marked, mark, ink) = match step.fallen {
            None => (step.piece, 'o', Ink::Focus),
            Some(fallen) => {
                ignored.push(format!(" {}", step.told()));
                (fallen, '!', Ink::Alert)
            }
        };
        film.step(step.told(), |frame| {
            view.paint(frame, &step.pieces);
            ends(marked).into_iter().for_each(|end| frame.tile(view.cell(end), mark, ink));
        });
        pieces = step.pieces;
    }
    let reasons = ignored[..ignored.len().min(LISTED)].concat();
    let more = if ignored.len() > LISTED { " …" } else { "" };
    let left =
        text!("pieces-left", "Pieces left, to be listed in order: {count}.", count = pieces.len());
    film.finish(format!("{left}{reasons}{more}"), |frame| view.paint(frame, &pieces));
    Ok(())
}

fn ends([x, y, kind]: Piece) -> [(i32, i32); 2] {
    [(x, y), if kind == PILLAR { (x, y + 1) } else { (x + 1, y) }]
}

/// The part of the wall that is drawn, from the ground up. Its labels take one more row and column.
struct View {
    left: i32,
    right: i32,
    top: i32,
}

impl View {
    fn around(points: impl Iterator<Item = (i32, i32)>) -> Self {
        points.fold(Self { left: i32::MAX, right: 0, top: 0 }, |view, (x, y)| Self {
            left: view.left.min(x),
            right: view.right.max(x),
            top: view.top.max(y),
        })
    }

    fn cell(&self, (x, y): (i32, i32)) -> Cell {
        Cell::new((self.top - y) as usize, (x - self.left + 1) as usize)
    }

    fn paint(&self, frame: &mut Frame, pieces: &BTreeSet<Piece>) {
        (self.left..=self.right).for_each(|x| frame.tile(self.cell((x, -1)), x, Ink::Faint));
        (0..=self.top).for_each(|y| frame.tile(self.cell((self.left - 1, y)), y, Ink::Faint));
        frame.tile(self.cell((self.left - 1, -1)), ' ', Ink::Faint);
        for &[x, y, kind] in pieces {
            let heading = if kind == PILLAR { Heading::Up } else { Heading::Right };
            frame.bar(self.cell((x, y)), heading, Ink::Good);
        }
    }
}
