//! The carpet, square by square.

use harness::{Cell, Film, Ink, TooLarge, text};

use crate::{Input, why};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let [width, height] = why::sides(input).map(|side| side as usize);
    film.begin(height, width, &text!("legend", "B is a brown square, and y a yellow one."))?;
    film.row_headings(1..=height);
    film.column_headings(1..=width);
    let caption = text!(
        "carpet",
        "With {brown} brown and {yellow} yellow, the carpet is [{width}, {height}].",
        brown = input.brown,
        yellow = input.yellow,
        width,
        height
    );
    film.finish(caption, |frame| {
        for cell in Cell::all(height, width) {
            if (1..height - 1).contains(&cell.row) && (1..width - 1).contains(&cell.column) {
                frame.tile(cell, 'y', Ink::Focus);
            } else {
                frame.tile(cell, 'B', Ink::Plain);
            }
        }
    });
    Ok(())
}
