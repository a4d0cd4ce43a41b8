//! Takes the routes one at a time, and says why any of them is skipped.

use std::iter;

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::model::{Route, letter, start};
use crate::{Input, OBSTACLE, START};

/// How many skipped routes the last caption lists.
const LISTED: usize = 6;

pub fn draw(Input { park, routes }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let (rows, columns) = (park.len(), park[0].len());
    let legend = text!(
        "legend",
        "S start, X obstacle, @ the dog, lines its trail, ? a route that it only looks at."
    );
    film.begin(rows, columns, &legend)?;

    let [row, column] = start(park);
    let mut walk = Walk { park, dog: Cell::new(row as usize, column as usize), trail: Vec::new() };
    let mut skipped = Vec::new();
    let caption = text!("start", "The dog starts at {position}.", position = position(walk.dog));
    film.step(caption, |frame| walk.paint(frame));
    for (number, route) in (1..).zip(routes) {
        let Route { step, distance } = Route::parse(route);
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
            let caption = text!(
                "walks",
                "Route {number}, {route}: it walks to {position}.",
                number,
                route,
                position = position(last)
            );
            film.step(caption, |frame| walk.paint(frame));
        } else {
            let skip = Skip { number, route, obstacle: last.step(heading, rows, columns) };
            film.step(skip.caption(), |frame| {
                walk.paint(frame);
                cells[1..].iter().for_each(|&cell| frame.tile(cell, '?', Ink::Alert));
            });
            skipped.push(skip);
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

fn summary(dog: Cell, skipped: &[Skip]) -> String {
    let position = position(dog);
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
    sentences.extend(skipped.iter().take(LISTED).map(Skip::reason));
    sentences.extend((skipped.len() > LISTED).then(|| "…".to_owned()));
    sentences.join(" ")
}

fn position(cell: Cell) -> String {
    format!("[{}, {}]", cell.row, cell.column)
}

/// A route that the dog only looks at.
struct Skip<'a> {
    number: usize,
    route: &'a str,
    /// Without one, the route leaves the park.
    obstacle: Option<Cell>,
}

impl Skip<'_> {
    fn caption(&self) -> String {
        let Self { number, route, obstacle } = self;
        match obstacle.map(position) {
            Some(position) => text!(
                "skips-at-obstacle",
                "Route {number}, {route}, meets the X at {position}: skipped.",
                number,
                route,
                position
            ),
            None => text!(
                "skips-at-edge",
                "Route {number}, {route}, leaves the park: skipped.",
                number,
                route
            ),
        }
    }

    fn reason(&self) -> String {
        let Self { number, route, obstacle } = self;
        match obstacle.map(position) {
            Some(position) => text!(
                "meets-obstacle",
                "Route {number}, {route}, meets the X at {position}.",
                number,
                route,
                position
            ),
            None => {
                text!("leaves-park", "Route {number}, {route}, leaves the park.", number, route)
            }
        }
    }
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
