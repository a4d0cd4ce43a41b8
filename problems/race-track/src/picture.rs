//! Lays a cheapest track step by step, with its running cost.

use std::collections::{BTreeMap, VecDeque};

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::model::Car;
use crate::{CORNER_PRICE, Input, STEP_PRICE, WALL};

/// A step of the track: where it lands, which way it goes, and the cost up to there.
#[derive(Clone, Copy)]
struct Step {
    cell: Cell,
    heading: Heading,
    cost: i32,
}

pub fn draw(Input { board }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend =
        text!("legend", "# wall, F finish; a number is the cost of the track so far, in hundreds.");
    film.begin(board.len(), board.len(), &legend)?;

    let track = cheapest_track(board);
    let (mut total, mut corners) = (0, 0);
    for (laid, &Step { heading, cost, .. }) in (1..).zip(&track) {
        let price = cost - total;
        let is_corner = price > STEP_PRICE;
        let way = heading.name();
        let caption = if is_corner {
            text!(
                "corner",
                "A corner, then a step {way}: {total} + {price} = {cost}.",
                way,
                total,
                price,
                cost
            )
        } else {
            text!("step", "A step {way}: {total} + {price} = {cost}.", way, total, price, cost)
        };
        film.step(caption, |frame| paint(frame, board, &track[..laid]));
        total = cost;
        corners += i32::from(is_corner);
    }
    let caption = text!(
        "cheapest",
        "A cheapest track costs {steps} × {step_price} for steps + {corners} × {corner_price} for \
         corners = {total}.",
        steps = track.len(),
        step_price = STEP_PRICE,
        corners,
        corner_price = CORNER_PRICE,
        total
    );
    film.finish(caption, |frame| paint(frame, board, &track));
    Ok(())
}

/// Reads the track off the costs, from the finish backwards.
fn cheapest_track(board: &[Vec<u8>]) -> Vec<Step> {
    let (costs, last) = (costs(board), board.len() - 1);
    let arrivals = costs.iter().filter(|(car, _)| (car.row, car.column) == (last, last));
    let finish = arrivals.min_by_key(|&(_, cost)| cost);
    let backwards = std::iter::successors(finish, |&(&car, cost)| {
        costs
            .iter()
            .find(|&(before, so_far)| before.steps(board).any(|step| step == (car, cost - so_far)))
    });
    let steps = backwards.map(|(car, &cost)| Step {
        cell: Cell::new(car.row, car.column),
        heading: Heading::ALL[car.heading as usize],
        cost,
    });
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

fn paint(frame: &mut Frame, board: &[Vec<u8>], track: &[Step]) {
    let side = board.len();
    for wall in Cell::all(side, side).filter(|cell| board[cell.row][cell.column] == WALL) {
        frame.tile(wall, '#', Ink::Wall);
    }
    frame.tile(Cell::new(0, 0), 0, Ink::Good);
    frame.tile(Cell::new(side - 1, side - 1), 'F', Ink::Focus);
    for step in track {
        frame.tile(step.cell, step.cost / 100, Ink::Good);
        frame.bar(step.cell, step.heading.reverse(), Ink::Good);
    }
}
