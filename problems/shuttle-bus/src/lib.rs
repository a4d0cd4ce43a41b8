//! The latest time to join a queue and still get on a bus.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: usize,
    pub t: i32,
    pub m: usize,
    pub timetable: Vec<String>,
}

pub type Answer = String;

harness::kata!(
    ShuttleBus,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { n, t, m, timetable }: &Input) -> Checked {
    validate::within("n", *n, 1..=10)?;
    validate::within("t", *t, 1..=60)?;
    validate::within("m", *m, 1..=45)?;
    validate::length("timetable", timetable, 1..=2_000)?;
    let complaint = text!("bad-time", "must hold only times from 00:01 to 23:59, as HH:MM");
    validate::that("timetable", timetable.iter().all(|time| is_time(time)), &complaint)
}

fn is_time(time: &str) -> bool {
    let is_well_formed =
        matches!(time.as_bytes(), [b'0'..=b'2', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    is_well_formed && ("00:01"..="23:59").contains(&time)
}
