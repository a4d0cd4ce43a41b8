//! A cheapest track, and what it costs.

use std::collections::{BTreeMap, VecDeque};

use harness::{Cell, Heading, listed, text};

use crate::model::{CORNER_PRICE, Car, STEP_PRICE};
use crate::{Answer, Input};

/// A step of the track: the car after it, and the cost up to there.
#[derive(Clone, Copy)]
pub struct Step {
    car: Car,
    pub cost: i32,
}

impl Step {
    pub fn cell(&self) -> Cell {
        Cell::new(self.car.row, self.car.column)
    }

    pub fn heading(&self) -> Heading {
        Heading::ALL[self.car.heading as usize]
    }
}

pub fn explain(Input { board }: &Input, lines: &mut Vec<String>) -> Answer {
    let track = cheapest_track(board);
    let told = |run: &[Step]| {
        text!("why-run", "{steps} {way}", steps = run.len(), way = run[0].heading().name())
    };
    let runs = listed(straights(&track).map(told), ", ");
    lines.push(text!("why-track", "From the top left, go {runs}.", runs));
    lines.extend(cheaper_arrival(board, &track));
    lines.push(bill(&track));
    cost(&track)
}

/// The first cell of the track that can be reached for less, at the price of a corner that costs
/// more than was saved.
fn cheaper_arrival(board: &[Vec<u8>], track: &[Step]) -> Option<String> {
    let costs = costs(board);
    track.iter().zip(&track[1..]).find_map(|(here, next)| {
        let (_, cheaper) = costs.iter().find(|&(car, &cost)| {
            let loses = |(to, price)| to == next.car && cost + price > next.cost;
            cost < here.cost && car.steps(board).any(loses)
        })?;
        Some(text!(
            "why-cheaper-arrival",
            "It reaches row {row}, column {column} (from 1) for {cost}. Another track gets there \
             for {cheaper}, but needs a corner to go on the same way.",
            row = here.car.row + 1,
            column = here.car.column + 1,
            cost = here.cost,
            cheaper
        ))
    })
}

pub fn bill(track: &[Step]) -> String {
    text!(
        "cheapest",
        "A cheapest track costs {steps} × {step_price} for steps + {corners} × {corner_price} for \
         corners = {total}.",
        steps = track.len(),
        step_price = STEP_PRICE,
        corners = corners(track),
        corner_price = CORNER_PRICE,
        total = cost(track)
    )
}

fn cost(track: &[Step]) -> Answer {
    track.len() as i32 * STEP_PRICE + corners(track) * CORNER_PRICE
}

fn corners(track: &[Step]) -> i32 {
    straights(track).count() as i32 - 1
}

fn straights(track: &[Step]) -> impl Iterator<Item = &[Step]> {
    track.chunk_by(|a, b| a.heading() == b.heading())
}

/// Reads the track off the costs, from the finish backwards.
pub fn cheapest_track(board: &[Vec<u8>]) -> Vec<Step> {
    let (costs, last) = (costs(board), board.len() - 1);
    let arrivals = costs.iter().filter(|(car, _)| (car.row, car.column) == (last, last));
    let finish = arrivals.min_by_key(|&(_, cost)| cost);
    let backwards = std::iter::successors(finish, |&(&car, cost)| {
        costs
            .iter()
            .find(|&(before, so_far)| before.steps(board).any(|step| step == (car, cost - so_far)))
    });
    let steps = backwards.map(|(&car, &cost)| Step { car, cost });
    let mut track: Vec<Step> = steps.take_while(|step| step.cost > 0).collect();
    track.reverse();
    track
}

/// The least cost of every cell and heading that a track can reach.
fn costs(board: &[Vec<u8>]) -> BTreeMap<Car, i32> {
    let mut costs = BTreeMap::new();
    let mut pending = VecDeque::from(Car::STARTS.map(|car| (car, 0)));
    while let Some((car, cost)) = pending.pop_front() {
        if costs.get(&car).is_none_or(|&known| cost < known) {
            costs.insert(car, cost);
            pending.extend(car.steps(board).map(|(next, price)| (next, cost + price)));
        }
    }
    costs
}
