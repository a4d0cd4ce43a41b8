//! The line of rocks, losing one at a time until the best choice is left.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::Input;
use crate::gaps::sorted;
use crate::why::{self, Choice};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = text!(
        "legend",
        "Removed rocks are in brackets. A gap stands under the position where it ends."
    );
    film.begin(2, input.rocks.len() + 2, &legend)?;
    film.row_headings([text!("heading-position", "position"), text!("heading-gap", "gap")]);

    let Choice { gap, removed, needed } = why::best_choice(input);
    let stops = [sorted(&input.rocks), vec![input.distance]].concat();
    for (at, &rock) in removed.iter().enumerate() {
        let caption = if at < needed {
            text!(
                "too-close",
                "For gaps of at least {gap}, the rock at {rock} is too close, and goes.",
                gap,
                rock
            )
        } else {
            text!(
                "spare",
                "A removal is left over, so the rock at {rock} goes too. That shortens no gap.",
                rock
            )
        };
        film.step(caption, |frame| paint(frame, &stops, &removed[..=at], gap));
    }
    let n = input.n;
    let caption = text!(
        "shortest-gap",
        "The shortest gap is {gap}. No other way to remove {n} makes it longer.",
        gap,
        n
    );
    film.finish(caption, |frame| paint(frame, &stops, &removed, gap));
    Ok(())
}

fn paint(frame: &mut Frame, stops: &[i32], removed: &[i32], shortest: i32) {
    frame.tile(Cell::new(0, 0), 0, Ink::Plain);
    let mut last_kept = 0;
    for (column, &stop) in (1..).zip(stops) {
        if removed.contains(&stop) {
            frame.tile(Cell::new(0, column), format!("({stop})"), Ink::Faint);
        } else {
            let gap = stop - last_kept;
            let ink = if gap <= shortest { Ink::Focus } else { Ink::Plain };
            frame.tile(Cell::new(0, column), stop, Ink::Plain);
            frame.tile(Cell::new(1, column), format!("+{gap}"), ink);
            last_kept = stop;
        }
    }
}
