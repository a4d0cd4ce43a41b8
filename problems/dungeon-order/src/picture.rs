//! A best run as a timeline: one column a dungeon, in the order of entry.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::Input;
use crate::why::{self, Visit};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let run = why::best_run(input);
    let legend =
        text!("legend", "The dungeons in the order of entry, each with the stamina before it.");
    film.begin(4, run.len().max(1), &legend)?;
    film.row_headings([
        text!("heading-dungeon", "dungeon"),
        text!("heading-stamina", "stamina"),
        text!("heading-threshold", "threshold"),
        text!("heading-cost", "cost"),
    ]);
    for (index, &Visit { number, stamina, cost, .. }) in run.iter().enumerate() {
        let left = stamina - cost;
        let caption =
            text!("enters", "Dungeon {number} is open, and leaves {left} stamina.", number, left);
        film.step(caption, |frame| paint(frame, &run[..=index]));
    }
    film.finish(why::total(&run), |frame| paint(frame, &run));
    Ok(())
}

fn paint(frame: &mut Frame, run: &[Visit]) {
    for (column, &Visit { number, stamina, threshold, cost }) in run.iter().enumerate() {
        frame.tile(Cell::new(0, column), number, Ink::Good);
        for (row, value) in (1..).zip([stamina, threshold, cost]) {
            frame.tile(Cell::new(row, column), value, Ink::Plain);
        }
    }
}
