//! The gems with a row for each kind, and the stretches that have a gem in every row.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::{Answer, Input, why};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let kinds = why::kinds(input);
    let legend =
        text!("legend", "A row for each kind: # is a gem in the stretch, o is a gem outside it.");
    film.begin(kinds.len(), input.gems.len(), &legend)?;
    film.row_headings(&kinds);
    film.column_headings(1..=input.gems.len());
    let stretches = why::stretches(input);
    for &stretch @ [first, last] in &stretches {
        let length = why::length(stretch);
        let caption = text!(
            "stretch",
            "[{first}, {last}] holds every kind and needs both its ends. Length: {length}.",
            first,
            last,
            length
        );
        film.step(caption, |frame| paint(frame, input, &kinds, stretch, Ink::Focus));
    }
    let best = why::best(&stretches);
    film.finish(why::told(best), |frame| paint(frame, input, &kinds, best, Ink::Good));
    Ok(())
}

fn paint(frame: &mut Frame, input: &Input, kinds: &[&String], [first, last]: Answer, ink: Ink) {
    for (row, &kind) in kinds.iter().enumerate() {
        for (position, _) in (1..).zip(&input.gems).filter(|&(_, gem)| gem == kind) {
            let is_inside = (first..=last).contains(&position);
            let (mark, ink) = if is_inside { ('#', ink) } else { ('o', Ink::Plain) };
            frame.tile(Cell::new(row, position - 1), mark, ink);
        }
    }
}
