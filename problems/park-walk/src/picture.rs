//! Takes the routes one at a time, and says why any of them is skipped.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::model::{Position, Route, letter, start};
use crate::why::{self, Leg, Outcome};
use crate::{Input, OBSTACLE, START};

/// How many skipped routes the last caption lists.
const LISTED: usize = 6;

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let park = &input.park;
    let (rows, columns) = (park.len(), park[0].len());
    let legend = text!(
        "legend",
        "S start, X obstacle, @ the dog, lines its trail, ? a route that it only looks at."
    );
    film.begin(rows, columns, &legend)?;

    let mut walk = Walk { park, dog: start(park), trail: Vec::new() };
    film.step(why::starts_at(walk.dog), |frame| walk.paint(frame));
    let legs = why::legs(input);
    for leg in &legs {
        let cells = leg.cells.iter().copied().map(cell_at);
        if let Outcome::Arrives(end) = leg.outcome {
            let heading = heading_of(Route::parse(leg.route).step);
            walk.trail.extend(cells.take(leg.cells.len() - 1).map(|cell| (cell, heading)));
            walk.dog = end;
            film.step(leg.told(), |frame| walk.paint(frame));
        } else {
            film.step(leg.told(), |frame| {
                walk.paint(frame);
                cells.skip(1).for_each(|cell| frame.tile(cell, '?', Ink::Alert));
            });
        }
    }
    film.finish(summary(walk.dog, &legs), |frame| walk.paint(frame));
    Ok(())
}

fn cell_at([row, column]: Position) -> Cell {
    Cell::new(row as usize, column as usize)
}

fn heading_of((down, right): (i32, i32)) -> Heading {
    let offset = (down as isize, right as isize);
    Heading::ALL.into_iter().find(|way| way.offset() == offset).expect("a step is one cell")
}

fn letter_in(park: &[String], cell: Cell) -> Option<u8> {
    letter(park, [cell.row as i32, cell.column as i32])
}

fn summary(dog: Position, legs: &[Leg]) -> String {
    let position = format!("{dog:?}");
    let skipped: Vec<String> = legs.iter().filter_map(reason_to_skip).collect();
    let mut sentences = vec![match skipped.len() {
        0 => text!(
            "skipped-none",
            "The dog ends at {position} and skips none of its routes.",
            position
        ),
        count => text!(
            "skipped-some",
            "The dog ends at {position} and skips {count} of its routes.",
            position,
            count
        ),
    }];
    sentences.extend(skipped.iter().take(LISTED).cloned());
    sentences.extend((skipped.len() > LISTED).then(|| "…".to_owned()));
    sentences.join(" ")
}

fn reason_to_skip(Leg { number, route, outcome, .. }: &Leg) -> Option<String> {
    match outcome {
        Outcome::Arrives(_) => None,
        Outcome::MeetsObstacle(cell) => Some(text!(
            "meets-obstacle",
            "Route {number}, {route}, meets the X at {position}.",
            number,
            route,
            position = format!("{cell:?}")
        )),
        Outcome::LeavesPark => {
            Some(text!("leaves-park", "Route {number}, {route}, leaves the park.", number, route))
        }
    }
}

struct Walk<'a> {
    park: &'a [String],
    dog: Position,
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
        frame.tile(cell_at(self.dog), '@', Ink::Focus);
    }
}
