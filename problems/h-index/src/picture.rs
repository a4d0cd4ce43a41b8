//! A bar for each paper, and the largest square that the bars fill.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::{Input, why};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let mut ranked = input.citations.clone();
    ranked.sort_unstable_by(|a, b| b.cmp(a));
    // No h can use more citations of a paper than there are papers.
    let width = ranked[0].clamp(1, ranked.len() + 1);
    let legend = text!(
        "legend",
        "A row is a paper, with a mark for each citation up to {width}. # fills a square of h × h.",
        width
    );
    film.begin(ranked.len(), width, &legend)?;
    film.row_headings(ranked.iter().map(|count| text!("heading-paper", "cited {count}", count)));
    film.column_headings(1..=width);
    let h = why::h_index(input);
    for side in 1..=h {
        film.step(why::tried(input, side), |frame| paint(frame, &ranked, width, side));
    }
    film.finish(why::told(h), |frame| paint(frame, &ranked, width, h));
    Ok(())
}

fn paint(frame: &mut Frame, ranked: &[usize], width: usize, side: usize) {
    for (row, &count) in ranked.iter().enumerate() {
        for column in 0..count.min(width) {
            let is_inside = row < side && column < side;
            let (mark, ink) = if is_inside { ('#', Ink::Good) } else { ('o', Ink::Plain) };
            frame.tile(Cell::new(row, column), mark, ink);
        }
    }
}
