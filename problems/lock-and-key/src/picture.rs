//! Lays the key on the lock, placement by placement, and ends on the best one.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::fit::Fit;
use crate::model::{Point, points, under};
use crate::{Grid, HOLE, Input, why};

/// The margin around the lock. Overhanging bumps do not matter, so those beyond it are left out.
const MARGIN: usize = 2;

pub fn draw(Input { key, lock }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let side = lock.len() + 2 * MARGIN;
    let legend = text!(
        "legend",
        "The lock: # bump, o empty hole. The key's bumps: @ in a hole, X on a bump, + hanging over \
         (shown up to two cells out)."
    );
    film.begin(side, side, &legend)?;

    let Some(&first_hole) = points(lock, HOLE).first() else {
        film.finish(why::nothing_to_fill(), |frame| paint(frame, lock, &[]));
        return Ok(());
    };
    let fits = Fit::all(key, lock, first_hole);
    for fit in &fits {
        film.step(fit.tried_caption(), |frame| paint(frame, lock, &fit.bumps));
        if fit.opens() {
            film.finish(fit.opens_caption(), |frame| paint(frame, lock, &fit.bumps));
            return Ok(());
        }
    }
    match Fit::closest(&fits) {
        Some(fit) => {
            let caption = format!("{} {}", why::never_opens(), fit.closest_caption());
            film.finish(caption, |frame| paint(frame, lock, &fit.bumps));
        }
        None => film.finish(why::no_bump(), |frame| paint(frame, lock, &[])),
    }
    Ok(())
}

impl Fit {
    fn tried_caption(&self) -> String {
        let (empty_holes, collisions) = self.faults();
        match 90 * self.quarter_turns {
            0 => text!(
                "tried-unturned",
                "Key unturned (empty holes: {empty_holes}, collisions: {collisions}).",
                empty_holes,
                collisions
            ),
            degrees => text!(
                "tried-turned",
                "Key turned {degrees}° clockwise \
                 (empty holes: {empty_holes}, collisions: {collisions}).",
                degrees,
                empty_holes,
                collisions
            ),
        }
    }

    fn opens_caption(&self) -> String {
        let (empty_holes, collisions) = self.faults();
        match 90 * self.quarter_turns {
            0 => text!(
                "opens-unturned",
                "The lock opens with the key unturned \
                 (empty holes: {empty_holes}, collisions: {collisions}).",
                empty_holes,
                collisions
            ),
            degrees => text!(
                "opens-turned",
                "The lock opens with the key turned {degrees}° clockwise \
                 (empty holes: {empty_holes}, collisions: {collisions}).",
                degrees,
                empty_holes,
                collisions
            ),
        }
    }

    fn closest_caption(&self) -> String {
        let (empty_holes, collisions) = self.faults();
        match 90 * self.quarter_turns {
            0 => text!(
                "closest-unturned",
                "Of the placements that fill its first hole, the closest has the key unturned \
                 (empty holes: {empty_holes}, collisions: {collisions}).",
                empty_holes,
                collisions
            ),
            degrees => text!(
                "closest-turned",
                "Of the placements that fill its first hole, the closest has the key turned \
                 {degrees}° clockwise (empty holes: {empty_holes}, collisions: {collisions}).",
                degrees,
                empty_holes,
                collisions
            ),
        }
    }
}

fn paint(frame: &mut Frame, lock: &Grid, bumps: &[Point]) {
    let side = lock.len() + 2 * MARGIN;
    for cell in Cell::all(side, side) {
        let point = (cell.row as isize - MARGIN as isize, cell.column as isize - MARGIN as isize);
        let (mark, ink) = match (under(lock, point), bumps.contains(&point)) {
            (None, false) => continue,
            (None, true) => ('+', Ink::Plain),
            (Some(HOLE), false) => ('o', Ink::Alert),
            (Some(HOLE), true) => ('@', Ink::Good),
            (Some(_), false) => ('#', Ink::Wall),
            (Some(_), true) => ('X', Ink::Alert),
        };
        frame.tile(cell, mark, ink);
    }
}
