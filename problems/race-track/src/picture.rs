//! Lays a cheapest track step by step, with its running cost.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::why::{self, Step};
use crate::{Input, STEP_PRICE, WALL};

pub fn draw(Input { board }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend =
        text!("legend", "# wall, F finish; a number is the cost of the track so far, in hundreds.");
    film.begin(board.len(), board.len(), &legend)?;

    let track = why::cheapest_track(board);
    let mut total = 0;
    for (laid, step) in (1..).zip(&track) {
        let (way, cost) = (step.heading().name(), step.cost);
        let price = cost - total;
        let caption = if price > STEP_PRICE {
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
    }
    film.finish(why::bill(&track), |frame| paint(frame, board, &track));
    Ok(())
}

fn paint(frame: &mut Frame, board: &[Vec<u8>], track: &[Step]) {
    let side = board.len();
    for wall in Cell::all(side, side).filter(|cell| board[cell.row][cell.column] == WALL) {
        frame.tile(wall, '#', Ink::Wall);
    }
    frame.tile(Cell::new(0, 0), 0, Ink::Good);
    frame.tile(Cell::new(side - 1, side - 1), 'F', Ink::Focus);
    for step in track {
        frame.tile(step.cell(), step.cost / 100, Ink::Good);
        frame.bar(step.cell(), step.heading().reverse(), Ink::Good);
    }
}
