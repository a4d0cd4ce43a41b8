//! Takes the routes one at a time, and says why any of them is skipped.

use std::iter;

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge};

use crate::model::{Route, letter, start};
use crate::{Input, OBSTACLE, START};

/// How many skipped routes the last caption lists.
const LISTED: usize = 6;

pub fn draw(Input { park, routes }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let (rows, columns) = (park.len(), park[0].len());
    let legend =
        "S start, X obstacle, @ the dog, lines its trail, ? a route that it only looks at.";
    film.begin(rows, columns, legend)?;

    let [row, column] = start(park);
    let mut walk = Walk { park, dog: Cell::new(row as usize, column as usize), trail: Vec::new() };
    let mut skipped = Vec::new();
    film.step(format!("The dog starts at {}.", position(walk.dog)), |frame| walk.paint(frame));
    for (number, text) in (1..).zip(routes) {
        let Route { step, distance } = Route::parse(text);
        let heading = heading_of(step);
        let cells = iter::successors(Some(walk.dog), |cell| {
            cell.step(heading, rows, columns)
                .filter(|&next| letter_in(park, next) != Some(OBSTACLE))
        });
        let cells: Vec<Cell> = cells.take(distance as usize + 1).collect();
        let (&last, before) = cells.split_last().expect("the dog's own cell comes first");
        if before.len() == distance as usize {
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

fn heading_of((down, right): (i32, i32)) -> Heading {
    let offset = (down as isize, right as isize);
    Heading::ALL.into_iter().find(|way| way.offset() == offset).expect("a step is one cell")
}

fn letter_in(park: &[String], cell: Cell) -> Option<u8> {
    letter(park, [cell.row as i32, cell.column as i32])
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
            match letter_in(self.park, cell) {
                Some(OBSTACLE) => frame.tile(cell, 'X', Ink::Wall),
                Some(START) => frame.tile(cell, 'S', Ink::Plain),
                _ => {}
            }
        }
        self.trail.iter().for_each(|&(cell, heading)| frame.bar(cell, heading, Ink::Good));
        frame.tile(self.dog, '@', Ink::Focus);
    }
}
