//! A timeline, with a row for each truck and a column for each second.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::why::{self, Stay};
use crate::{Input, reference};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let Input { weight, truck_weights, .. } = input;
    let end = reference::solve(input);
    let legend = text!("legend", "A truck's row shows its weight while it is on the bridge.");
    film.begin(truck_weights.len() + 1, end as usize, &legend)?;
    let trucks =
        (1..=truck_weights.len()).map(|number| text!("heading-truck", "truck {number}", number));
    film.row_headings([text!("heading-second", "second")].into_iter().chain(trucks));

    let stays = why::stays(input);
    for (number, &Stay { start: on, end: off }) in (1..).zip(&stays) {
        let caption = text!(
            "drives-on",
            "Truck {number} drives on at second {on}, and is off at second {off}.",
            number,
            on,
            off
        );
        film.step(caption, |frame| paint(frame, truck_weights, &stays[..number], end));
    }
    let caption = text!(
        "all-across",
        "No column weighs more than {weight}. The last truck is off at second {end}.",
        weight,
        end
    );
    film.finish(caption, |frame| paint(frame, truck_weights, &stays, end));
    Ok(())
}

fn paint(frame: &mut Frame, truck_weights: &[i32], stays: &[Stay], end: i32) {
    for (column, second) in (1..=end).enumerate() {
        frame.tile(Cell::new(0, column), second, Ink::Faint);
        for (truck, stay) in stays.iter().enumerate() {
            let cell = Cell::new(truck + 1, column);
            if stay.contains(&second) {
                frame.tile(cell, truck_weights[truck], Ink::Series(truck));
            } else {
                frame.tile(cell, '.', Ink::Faint);
            }
        }
    }
}
