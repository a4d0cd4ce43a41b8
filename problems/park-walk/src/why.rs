//! What the dog does with each route.

use harness::text;

use crate::model::{OBSTACLE, Position, Route, START, letter, start};
use crate::{Answer, Input};

/// One route, and what comes of it.
pub struct Leg<'a> {
    pub number: usize,
    pub route: &'a str,
    /// The dog's own cell, and then the route's cells as far as they are open.
    pub cells: Vec<Position>,
    pub outcome: Outcome,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Arrives(Position),
    MeetsObstacle(Position),
    LeavesPark,
}

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let mut dog = start(&input.park);
    lines.push(starts_at(dog));
    for leg in legs(input) {
        let mut line = leg.told();
        if let Outcome::Arrives(end) = leg.outcome {
            dog = end;
            if leg.cells[1..].iter().any(|&cell| letter(&input.park, cell) == Some(START)) {
                line = format!("{line} {}", text!("why-start-is-path", "The start is a path too."));
            }
        }
        lines.push(line);
    }
    let [row, column] = dog;
    lines.push(text!(
        "why-end",
        "It ends in row {row}, column {column}: [{row}, {column}].",
        row,
        column
    ));
    dog
}

pub fn starts_at(dog: Position) -> String {
    text!("start", "The dog starts at {position}.", position = format!("{dog:?}"))
}

pub fn legs(Input { park, routes }: &Input) -> Vec<Leg<'_>> {
    let mut dog = start(park);
    let mut legs = Vec::new();
    for (number, route) in (1..).zip(routes) {
        let Route { step: (down, right), distance } = Route::parse(route);
        let after = |steps: i32| [dog[0] + steps * down, dog[1] + steps * right];
        let is_open = |&cell: &Position| letter(park, cell).is_some_and(|it| it != OBSTACLE);
        let cells = (0..=distance).map(after).take_while(is_open).collect();
        let outcome = match (1..=distance).map(after).find(|cell| !is_open(cell)) {
            Some(cell) if letter(park, cell).is_some() => Outcome::MeetsObstacle(cell),
            Some(_) => Outcome::LeavesPark,
            None => {
                dog = after(distance);
                Outcome::Arrives(dog)
            }
        };
        legs.push(Leg { number, route, cells, outcome });
    }
    legs
}

impl Leg<'_> {
    pub fn told(&self) -> String {
        let Self { number, route, .. } = self;
        match self.outcome {
            Outcome::Arrives(end) => text!(
                "walks",
                "Route {number}, {route}: it walks to {position}.",
                number,
                route,
                position = format!("{end:?}")
            ),
            Outcome::MeetsObstacle(cell) => text!(
                "skips-at-obstacle",
                "Route {number}, {route}, meets the X at {position}: skipped.",
                number,
                route,
                position = format!("{cell:?}")
            ),
            Outcome::LeavesPark => text!(
                "skips-at-edge",
                "Route {number}, {route}, leaves the park: skipped.",
                number,
                route
            ),
        }
    }
}
