//! One row for each count of steps, with the words that it takes that many to reach.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::Input;
use crate::layers::{chain, distance, is_one_step, layers};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let layers = layers(input, is_one_step);
    let widest = layers.iter().map(Vec::len).max().unwrap_or(1);
    let legend =
        text!("legend", "A row holds the words that many steps away; * marks a shortest chain.");
    film.begin(layers.len(), widest, &legend)?;
    film.row_headings(
        (0..layers.len()).map(|number| text!("heading-step", "step {number}", number)),
    );
    film.column_headings([text!("heading-words", "words")]);

    let found = distance(&layers, &input.target);
    for steps in 1..=found.unwrap_or(layers.len() - 1) {
        let caption = text!(
            "layer",
            "Step {steps} reaches the new words that differ at one position from one in the \
             row above.",
            steps
        );
        film.step(caption, |frame| paint(frame, &layers[..=steps], &[]));
    }
    let caption = if let Some(steps) = found {
        text!("found", "The target is first reached at step {steps}.", steps)
    } else {
        text!("not-found", "No other word can be reached, so the answer is 0.")
    };
    film.finish(caption, |frame| paint(frame, &layers, &chain(&layers, &input.target)));
    Ok(())
}

fn paint(frame: &mut Frame, layers: &[Vec<&str>], chain: &[&str]) {
    for (steps, layer) in layers.iter().enumerate() {
        for (place, word) in layer.iter().enumerate() {
            let cell = Cell::new(steps, place);
            if chain.contains(word) {
                frame.tile(cell, format!("*{word}"), Ink::Good);
            } else {
                frame.tile(cell, word, Ink::Plain);
            }
        }
    }
}
