//! Turns the entries into best sums from the bottom up, then marks a best path.

use harness::{Cell, Film, Ink, TooLarge, text};

use crate::{Input, why};

pub fn draw(Input { triangle }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let rows = triangle.len();
    let legend =
        text!("legend", "<n> is the best sum from an entry down, and [n] lies on a best path.");
    film.begin(rows, 2 * rows - 1, &legend)?;
    let cell = |row: usize, index: usize| Cell::new(row, rows - 1 - row + 2 * index);
    let entries = || (0..rows).flat_map(|row| (0..=row).map(move |index| (row, index)));

    let best = why::best_sums(triangle);
    for number in (1..rows).rev() {
        let caption = text!(
            "row-summed",
            "Row {number}: each entry gains the larger of the two sums below it.",
            number
        );
        film.step(caption, |frame| {
            frame.clear();
            for (row, index) in entries() {
                if row + 1 < number {
                    frame.tile(cell(row, index), triangle[row][index], Ink::Plain);
                } else {
                    let ink = if row < number { Ink::Focus } else { Ink::Faint };
                    frame.tile(cell(row, index), format!("<{}>", best[row][index]), ink);
                }
            }
        });
    }

    let path = why::best_path(&best);
    let sum = best[0][0];
    let caption = text!("best-path", "The marked path adds up to {sum}, and none gives more.", sum);
    film.finish(caption, |frame| {
        frame.clear();
        for (row, index) in entries() {
            let entry = triangle[row][index];
            if path[row] == index {
                frame.tile(cell(row, index), format!("[{entry}]"), Ink::Good);
            } else {
                frame.tile(cell(row, index), entry, Ink::Plain);
            }
        }
    });
    Ok(())
}
