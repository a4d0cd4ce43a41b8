//! Lays a cheapest track step by step, with its running cost.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge};

use crate::reference::{Costs, costs, price};
use crate::{CORNER_PRICE, Input, STEP_PRICE, WALL};

/// A step of the track: where it lands, which way it goes, and the cost up to there.
#[derive(Clone, Copy)]
struct Step {
    cell: Cell,
    heading: Heading,
    cost: i32,
}

pub fn draw(Input { board }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = "# wall, F finish; a number is the cost of the track so far, in hundreds.";
    film.begin(board.len(), board.len(), legend)?;

    let track = cheapest_track(&costs(board));
    let (mut total, mut corners) = (0, 0);
    for (laid, &Step { heading, cost, .. }) in (1..).zip(&track) {
        let is_corner = cost - total > STEP_PRICE;
        let kind = if is_corner { "A corner, then a step" } else { "A step" };
        let caption = format!("{kind} {}: {total} + {} = {cost}.", heading.name(), cost - total);
        film.step(caption, |frame| paint(frame, board, &track[..laid]));
        total = cost;
        corners += i32::from(is_corner);
    }
    let steps = track.len();
    let caption = format!(
        "A cheapest track costs {steps} × {STEP_PRICE} for steps + {corners} × {CORNER_PRICE} for \
         corners = {total}."
    );
    film.finish(caption, |frame| paint(frame, board, &track));
    Ok(())
}

/// Reads the track off the reference's costs, from the finish backwards.
fn cheapest_track(costs: &Costs) -> Vec<Step> {
    let side = costs.len();
    let arrivals = |cell: Cell| {
        Heading::ALL.into_iter().filter_map(move |heading| {
            Some(Step { cell, heading, cost: costs[cell.row][cell.column][heading as usize]? })
        })
    };
    let last = arrivals(Cell::new(side - 1, side - 1)).min_by_key(|step| step.cost);
    let backwards = std::iter::successors(last, |step| {
        arrivals(step.cell.step(step.heading.reverse(), side, side)?)
            .find(|before| before.cost + price(before.heading, step.heading) == step.cost)
    });
    let mut track: Vec<Step> = backwards.take_while(|step| step.cost > 0).collect();
    track.reverse();
    track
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
