//! The expression with its best parentheses, and what each number then adds.

use harness::{Cell, Film, Ink, TooLarge, text};

use crate::Input;
use crate::why::Way;

pub fn draw(Input { arr }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend =
        text!("legend", "Under each number, what it adds once the parentheses are removed.");
    film.begin(2, arr.len(), &legend)?;
    film.row_headings([text!("heading-expression", "expression"), text!("heading-adds", "adds")]);
    let best = Way::best(arr);
    let value = best.value();
    film.finish(text!("best", "This gives the greatest value: {value}.", value), |frame| {
        for (at, token) in best.tokens.iter().enumerate() {
            frame.tile(Cell::new(0, at), token, Ink::Plain);
        }
        for (at, &term) in best.terms.iter().enumerate() {
            let ink = if term < 0 { Ink::Alert } else { Ink::Good };
            frame.tile(Cell::new(1, 2 * at), format!("{term:+}"), ink);
        }
    });
    Ok(())
}
