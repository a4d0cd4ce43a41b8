//! A row of dishes for the start, and one more after each mix.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::{Input, stages, why};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = text!(
        "legend",
        "Each row is the dishes, mildest first; the two in brackets are mixed for the next."
    );
    // The width alone may refuse the picture, before any dish is mixed.
    film.begin(1, input.scoville.len(), &legend)?;
    let stages = stages::of(input);
    film.begin(stages.len(), input.scoville.len(), &legend)?;
    let later = (1..stages.len()).map(|number| text!("heading-mix", "mix {number}", number));
    film.row_headings([text!("heading-start", "start")].into_iter().chain(later));
    film.column_headings([text!("heading-dishes", "dishes")]);

    let wanted = input.k;
    let mixes = stages.len() - 1;
    for (done, dishes) in stages[..mixes].iter().enumerate() {
        let (mildest, second) = (dishes[0], dishes[1]);
        let heat = mildest + 2 * second;
        let caption = text!(
            "mix",
            "The mildest dish is below {wanted}, so mix: {mildest} + 2 × {second} = {heat}.",
            wanted,
            mildest,
            second,
            heat
        );
        film.step(caption, |frame| paint(frame, &stages[..done + 2], wanted));
    }
    film.finish(why::outcome(&stages, wanted), |frame| paint(frame, &stages, wanted));
    Ok(())
}

fn paint(frame: &mut Frame, stages: &[Vec<i64>], wanted: i64) {
    for (row, dishes) in stages.iter().enumerate() {
        for (column, &heat) in dishes.iter().enumerate() {
            let cell = Cell::new(row, column);
            if column < 2 && row + 1 < stages.len() {
                frame.tile(cell, format!("[{heat}]"), Ink::Focus);
            } else {
                frame.tile(cell, heat, if heat >= wanted { Ink::Good } else { Ink::Plain });
            }
        }
    }
}
