//! The routes as lines along the road, crossed by the cameras.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::{Input, why};

pub fn draw(Input { routes }: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let (order, apart) = (why::by_exit(routes), why::cars_apart(routes));
    let routes: Vec<[i32; 2]> = order.iter().map(|&car| routes[car]).collect();
    let mut points = routes.concat();
    points.sort_unstable();
    points.dedup();
    let legend = text!(
        "legend",
        "A row for each car, in order of exit, not to scale. C is a camera that sees it."
    );
    film.begin(routes.len() + 1, points.len(), &legend)?;
    let cars = order.iter().map(|car| text!("heading-car", "car {number}", number = car + 1));
    film.row_headings([text!("heading-position", "position")].into_iter().chain(cars));
    let paint = |frame: &mut Frame, cameras: &[i32]| {
        for (column, &point) in points.iter().enumerate() {
            let (mark, ink) =
                if cameras.contains(&point) { ('C', Ink::Focus) } else { ('o', Ink::Plain) };
            frame.tile(Cell::new(0, column), point, ink);
            for (car, &[entry, exit]) in routes.iter().enumerate() {
                let cell = Cell::new(car + 1, column);
                if (entry..=exit).contains(&point) {
                    frame.tile(cell, mark, ink);
                }
                if (entry..exit).contains(&point) {
                    frame.bar(cell, Heading::Right, Ink::Plain);
                }
            }
        }
    };

    let mut cameras = Vec::new();
    for (car, &[entry, exit]) in order.iter().zip(&routes) {
        let caption = if apart.contains(car) {
            cameras.push(exit);
            text!(
                "unseen",
                "The car from {entry} to {exit} gets a camera at its exit.",
                entry,
                exit
            )
        } else {
            text!("seen", "The car from {entry} to {exit} passes the last camera.", entry, exit)
        };
        film.step(caption, |frame| paint(frame, &cameras));
    }
    let count = cameras.len();
    film.finish(text!("total", "Cameras needed: {count}.", count), |frame| paint(frame, &cameras));
    Ok(())
}
