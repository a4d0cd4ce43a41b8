//! The table of prices, in which the bridges are bought one by one.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::Input;
use crate::why::{self, Offer};

pub fn draw(input @ Input { n, costs }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = text!(
        "legend",
        "The price of the bridge between each two islands. One in brackets is bought."
    );
    film.begin(*n, *n, &legend)?;
    film.row_headings((0..*n).map(|number| text!("heading-island", "island {number}", number)));
    film.column_headings(0..*n);
    let paint = |frame: &mut Frame, bought: &[[usize; 3]]| {
        for &[a, b, price] in costs {
            for cell in [Cell::new(a, b), Cell::new(b, a)] {
                if bought.contains(&[a, b, price]) {
                    frame.tile(cell, format!("[{price}]"), Ink::Good);
                } else {
                    frame.tile(cell, price, Ink::Plain);
                }
            }
        }
    };

    let mut bought = Vec::new();
    for Offer { bridge: [a, b, price], is_bought } in why::offers(input) {
        let caption = if is_bought {
            bought.push([a, b, price]);
            text!(
                "buys",
                "Islands {a} and {b} are apart: buy their bridge for {price}.",
                a,
                b,
                price
            )
        } else {
            text!("skips", "Islands {a} and {b} can reach each other already.", a, b)
        };
        film.step(caption, |frame| paint(frame, &bought));
    }
    let total: usize = bought.iter().map(|bridge| bridge[2]).sum();
    film.finish(why::joined_for(total), |frame| paint(frame, &bought));
    Ok(())
}
