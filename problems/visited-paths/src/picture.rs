//! Draws each segment as it is first walked.

use std::collections::BTreeSet;

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge};

use crate::model::{is_inside, neighbour, segment};
use crate::{Input, Point, REACH};

pub fn draw(Input { dirs }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let side = 2 * REACH as usize + 1;
    film.begin(side, side, "O the origin, @ the character; each line is a segment walked.")?;

    let (mut walked, mut here) = (BTreeSet::new(), (0, 0));
    let (mut repeated, mut ignored) = (0, 0);
    for (number, letter) in (1..).zip(dirs.chars()) {
        let next = neighbour(here, letter);
        let outcome = if !is_inside(next) {
            ignored += 1;
            format!("{next:?} is outside, so the step is ignored")
        } else if walked.insert(segment(here, next)) {
            format!("{here:?} to {next:?} is new, which makes {}", walked.len())
        } else {
            repeated += 1;
            format!("{here:?} to {next:?} has been walked before")
        };
        here = if is_inside(next) { next } else { here };
        let caption = format!("Letter {number}, {letter}: {outcome}.");
        film.step(caption, |frame| paint(frame, &walked, here));
    }
    let caption = format!(
        "Steps along a new segment: {}. Along an old one: {repeated}. Ignored at the border: \
         {ignored}.",
        walked.len()
    );
    film.finish(caption, |frame| paint(frame, &walked, here));
    Ok(())
}

fn paint(frame: &mut Frame, walked: &BTreeSet<[Point; 2]>, here: Point) {
    for &[lesser, greater] in walked {
        let heading = if lesser.0 == greater.0 { Heading::Up } else { Heading::Right };
        frame.bar(on_screen(lesser), heading, Ink::Good);
    }
    frame.tile(on_screen((0, 0)), 'O', Ink::Plain);
    frame.tile(on_screen(here), '@', Ink::Focus);
}

/// y grows upward, and rows downward.
fn on_screen((x, y): Point) -> Cell {
    Cell::new((REACH - y) as usize, (REACH + x) as usize)
}
