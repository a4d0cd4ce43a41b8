//! The weak spots in a row, and a line under them for each friend's walk.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::plan::{Plan, Walk, clockwise};
use crate::{Input, why};

/// The rows of the spots and of the gaps come before those of the walks.
const FIRST_WALK: usize = 2;

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let plan = Plan::best(input);
    let legend =
        text!("legend", "The spots go clockwise. o is inspected, and one in (brackets) is missed.");
    film.begin(FIRST_WALK + plan.walks.len(), plan.spots.len(), &legend)?;
    let friends = plan.walks.iter().map(|&Walk { friend, .. }| {
        text!("heading-friend", "friend {friend} ({most} m)", friend, most = input.dist[friend])
    });
    let wall = [text!("heading-spot", "spot"), text!("heading-gap", "m to the next")];
    film.row_headings(wall.into_iter().chain(friends));
    for (at, walk) in plan.walks.iter().enumerate() {
        film.step(why::narrate(input, &plan, walk), |frame| {
            paint(frame, input, &plan.spots, &plan.walks[..=at])
        });
    }
    film.finish(why::ending(&plan), |frame| {
        paint(frame, input, &plan.spots, &plan.walks);
        for at in plan.missed() {
            frame.tile(Cell::new(0, at), format!("({})", plan.spots[at]), Ink::Alert);
        }
    });
    Ok(())
}

fn paint(frame: &mut Frame, input: &Input, spots: &[i32], walks: &[Walk]) {
    for (at, &spot) in spots.iter().enumerate() {
        let next = spots[(at + 1) % spots.len()];
        let gap = if next == spot { input.n } else { clockwise(input, spot, next) };
        frame.tile(Cell::new(0, at), spot, Ink::Plain);
        frame.tile(Cell::new(1, at), gap, Ink::Faint);
    }
    for (number, walk) in walks.iter().enumerate() {
        for at in walk.spots.clone() {
            let cell = Cell::new(FIRST_WALK + number, at);
            frame.tile(cell, 'o', Ink::Series(number));
            if at + 1 < walk.spots.end {
                frame.bar(cell, Heading::Right, Ink::Series(number));
            }
        }
    }
}
