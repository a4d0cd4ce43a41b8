//! Where a dog ends up when it skips every route that it cannot finish.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, Violation, text, validate};
use serde::{Deserialize, Serialize};

use crate::model::{OBSTACLE, START};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub park: Vec<String>,
    pub routes: Vec<String>,
}

/// The row and the column. They are signed so that a pitfall can walk off the top.
pub type Answer = [i32; 2];

harness::kata!(
    ParkWalk,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { park, routes }: &Input) -> Checked {
    park.iter().try_for_each(|row| validate::word("park", row, 3..=50, "SOX"))?;
    validate::grid("park", park, 3..=50, 3..=50)?;
    let starts = park.concat().bytes().filter(|&letter| letter == START).count();
    validate::that("park", starts == 1, &text!("not-one-start", "must hold exactly one S"))?;
    validate::length("routes", routes, 1..=50)?;
    routes.iter().try_for_each(|route| match route.as_bytes() {
        [b'N' | b'S' | b'W' | b'E', b' ', b'1'..=b'9'] => Ok(()),
        _ => Err(Violation::new(
            "routes",
            text!(
                "bad-route",
                "holds {route}, but a route is N, S, W or E, a space, and 1 to 9",
                route = format!("{route:?}")
            ),
        )),
    })
}
