//! The table of links, with one network after another written into it.

use std::collections::BTreeSet;

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::naive::labels;
use crate::{Input, why};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend =
        text!("legend", "# is a link between two computers, and a letter a link in that network.");
    film.begin(input.n, input.n, &legend)?;
    film.row_headings(
        (0..input.n).map(|number| text!("heading-computer", "computer {number}", number)),
    );
    film.column_headings(0..input.n);

    let labels = labels(input);
    let firsts = Vec::from_iter(BTreeSet::from_iter(labels.clone()));
    for (number, &first) in firsts.iter().enumerate() {
        let caption = text!(
            "search",
            "Computer {first} is not marked yet. A search from it marks network {name}.",
            first,
            name = name(number)
        );
        film.step(caption, |frame| paint(frame, input, &labels, &firsts[..=number]));
    }
    film.finish(why::total(firsts.len()), |frame| paint(frame, input, &labels, &firsts));
    Ok(())
}

fn name(number: usize) -> char {
    (b'a'..=b'z').chain(b'A'..=b'Z').nth(number).map_or('?', char::from)
}

/// `firsts` holds the lowest computer of each network found so far.
fn paint(frame: &mut Frame, input: &Input, labels: &[usize], firsts: &[usize]) {
    for (computer, row) in input.computers.iter().enumerate() {
        let network = firsts.iter().position(|&first| first == labels[computer]);
        for other in (0..input.n).filter(|&other| row[other] == 1) {
            let cell = Cell::new(computer, other);
            match network {
                Some(number) => frame.tile(cell, name(number), Ink::Series(number)),
                None => frame.tile(cell, '#', Ink::Plain),
            }
        }
    }
}
