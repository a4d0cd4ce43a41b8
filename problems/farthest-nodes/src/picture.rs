//! One row for each distance, with the nodes that are that far from node 1.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::graph::{layers, neighbours};
use crate::{Input, why};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let layers = layers(&neighbours(input));
    let widest = layers.iter().map(Vec::len).max().unwrap_or(1);
    let legend = text!("legend", "A row holds the nodes at that distance from node 1.");
    film.begin(layers.len(), widest, &legend)?;
    film.row_headings(
        (0..layers.len()).map(|number| text!("heading-distance", "distance {number}", number)),
    );
    film.column_headings([text!("heading-nodes", "nodes")]);

    for distance in 1..layers.len() {
        let caption = text!(
            "layer",
            "The unseen neighbours of the row above have distance {distance}.",
            distance
        );
        film.step(caption, |frame| paint(frame, &layers[..=distance], Ink::Focus));
    }
    film.finish(why::farthest(&layers), |frame| paint(frame, &layers, Ink::Good));
    Ok(())
}

fn paint(frame: &mut Frame, layers: &[Vec<usize>], last_ink: Ink) {
    for (distance, layer) in layers.iter().enumerate() {
        let ink = if distance + 1 == layers.len() { last_ink } else { Ink::Plain };
        for (place, node) in layer.iter().enumerate() {
            frame.tile(Cell::new(distance, place), node, ink);
        }
    }
}
