//! Takes the routes one at a time, and says why any of them is skipped.

use std::iter;

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge};

use crate::reference::{self, Route};
use crate::{Input, OBSTACLE, START};

/// How many skipped routes the last caption lists.
const LISTED: usize = 6;

pub fn draw(Input { park, routes }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let (rows, columns) = (park.len(), park[0].len());
    let legend =
        "S start, X obstacle, @ the dog, lines its trail, ? a route that it only looks at.";
    film.begin(rows, columns, legend)?;

    let mut walk = Walk { park, dog: reference::start(park), trail: Vec::new() };
    let mut skipped = Vec::new();
    film.step(format!("The dog starts at {}.", position(walk.dog)), |frame| walk.paint(frame));
    for (number, text) in (1..).zip(routes) {
        let Route { heading, distance } = Route::parse(text);
        let cells = iter::successors(Some(walk.dog), |&cell| reference::step(park, cell, heading));
        let cells: Vec<Cell> = cells.take(usize::from(distance) + 1).collect();
        let (&last, before) = cells.split_last().expect("the dog's own cell comes first");
        if before.len() == usize::from(distance) {
            walk.trail.extend(before.iter().map(|&cell| (cell, heading)));
            walk.dog = last;
            let caption = format!("Route {number}, {text}: it walks to {}.", position(last));
            film.step(caption, |frame| walk.paint(frame));
        } else {
            let reason = match last.step(heading, rows, columns) {
                Some(obstacle) => format!("meets the X at {}", position(obstacle)),
                None => "leaves the park".to_owned(),
            };
            film.step(format!("Route {number}, {text}, {reason}: skipped."), |frame| {
                walk.paint(frame);
                cells[1..].iter().for_each(|&cell| frame.tile(cell, '?', Ink::Alert));
            });
            skipped.push(format!(" Route {number}, {text}, {reason}."));
        }
    }
    film.finish(summary(walk.dog, &skipped), |frame| walk.paint(frame));
    Ok(())
}

fn summary(dog: Cell, skipped: &[String]) -> String {
    let count = if skipped.is_empty() { "none".to_owned() } else { skipped.len().to_string() };
    let reasons = skipped[..skipped.len().min(LISTED)].concat();
    let more = if skipped.len() > LISTED { " …" } else { "" };
    format!("The dog ends at {} and skips {count} of its routes.{reasons}{more}", position(dog))
}

fn position(cell: Cell) -> String {
    format!("[{}, {}]", cell.row, cell.column)
}

struct Walk<'a> {
    park: &'a [String],
    dog: Cell,
    trail: Vec<(Cell, Heading)>,
}

impl Walk<'_> {
    fn paint(&self, frame: &mut Frame) {
        for cell in Cell::all(self.park.len(), self.park[0].len()) {
            match reference::letter(self.park, cell) {
                OBSTACLE => frame.tile(cell, 'X', Ink::Wall),
                START => frame.tile(cell, 'S', Ink::Plain),
                _ => {}
            }
        }
        self.trail.iter().for_each(|&(cell, heading)| frame.bar(cell, heading, Ink::Good));
        frame.tile(self.dog, '@', Ink::Focus);
    }
}
