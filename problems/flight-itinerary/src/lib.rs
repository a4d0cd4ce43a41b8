//! The alphabetically first trip that uses every ticket.

mod inputs;
mod limits;
pub mod naive;
mod pitfalls;
mod reach;
pub mod reference;
mod traits;
mod why;

use serde::{Deserialize, Serialize};

const HOME: &str = "ICN";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    /// Where each flight leaves from, then where it lands.
    pub tickets: Vec<[String; 2]>,
}

pub type Answer = Vec<String>;

harness::kata!(
    FlightItinerary,
    limits::check,
    RANDOM = inputs::random,
    WHY = why::explain,
    SIMPLER = inputs::simpler
);
