//! How to lay the key so that it opens the lock, or what is wrong with a near miss.

use harness::{listed, text};

use crate::fit::Fit;
use crate::model::{Point, points, under};
use crate::{Answer, BUMP, HOLE, Input};

pub fn explain(Input { key, lock }: &Input, lines: &mut Vec<String>) -> Answer {
    let holes = points(lock, HOLE);
    let Some(&first_hole) = holes.first() else {
        lines.push(nothing_to_fill());
        return true;
    };
    let fits = Fit::all(key, lock, first_hole);
    let Some(fit) = Fit::closest(&fits) else {
        lines.extend([no_bump(), never_opens()]);
        return false;
    };
    let holes = named(&holes);
    lines.push(text!("why-holes", "The lock's holes, as (row,column) from 0: {holes}.", holes));
    if !fit.opens() {
        lines.push(text!("why-closest", "This is the closest try that fills the first hole."));
    }
    lines.push(laid(fit, key.len() as isize));
    if fit.opens() {
        let outside: Vec<_> =
            fit.bumps.iter().copied().filter(|&bump| under(lock, bump).is_none()).collect();
        if !outside.is_empty() {
            let bumps = named(&outside);
            lines.push(text!("why-outside", "Bumps off the lock do not matter: {bumps}.", bumps));
        }
        lines
            .push(text!("why-opens", "Every hole is filled and no bumps meet, so the lock opens."));
        return true;
    }

    if !fit.empty_holes.is_empty() {
        let holes = named(&fit.empty_holes);
        lines.push(text!("why-empty", "Holes left empty: {holes}.", holes));
    }
    if !fit.collisions.is_empty() {
        let cells = named(&fit.collisions);
        lines.push(text!("why-collides", "A bump meets a bump of the lock at {cells}.", cells));
    }
    let flipped = key.iter().rev().cloned().collect();
    if Fit::all(&flipped, lock, first_hole).iter().any(Fit::opens) {
        lines.push(text!(
            "why-flipped",
            "Flipped over, the key would fit, but that is not allowed."
        ));
    }
    lines.push(never_opens());
    false
}

/// The turned key row by row, and where it goes.
fn laid(&Fit { quarter_turns, corner, ref bumps, .. }: &Fit, side: isize) -> String {
    let entry = |point| if bumps.contains(&point) { BUMP } else { HOLE };
    let row = |row| (0..side).map(|at| entry((row, corner.1 + at)).to_string()).collect::<String>();
    let (rows, corner) = (listed((corner.0..corner.0 + side).map(row), "/"), named(&[corner]));
    match 90 * quarter_turns {
        0 => text!("why-unturned", "Lay the key unturned, its top left at {corner}.", corner),
        degrees => text!(
            "why-turned",
            "Turn the key {degrees}° clockwise to {rows}, and lay its new top left at {corner}.",
            degrees,
            rows,
            corner
        ),
    }
}

fn named(points: &[Point]) -> String {
    listed(points.iter().map(|(row, column)| format!("({row},{column})")), ", ")
}

pub fn nothing_to_fill() -> String {
    text!(
        "nothing-to-fill",
        "The lock has no hole to fill, so it opens with all the key's bumps hanging over."
    )
}

pub fn no_bump() -> String {
    text!("no-bump", "The key has no bump to fill a hole.")
}

pub fn never_opens() -> String {
    text!("never-opens", "Nothing opens the lock.")
}
