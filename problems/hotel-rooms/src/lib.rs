//! The rooms that guests get when each takes the first vacant one from their wish upwards.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

const MOST_ROOMS: u64 = 1_000_000_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub k: u64,
    pub room_number: Vec<u64>,
}

pub type Answer = Vec<u64>;

harness::kata!(HotelRooms, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { k, room_number }: &Input) -> Checked {
    validate::within("k", *k, 1..=MOST_ROOMS)?;
    validate::length("room_number", room_number, 1..=200_000)?;
    validate::each_within("room_number", room_number, 1..=*k)?;
    let needed = rooms_needed(room_number);
    let complaint =
        text!("too-few-rooms", "sends a guest to room {needed}, but `k` is {k}", needed, k);
    validate::that("room_number", needed <= *k, &complaint)
}

/// The smallest `k` that meets these requests, found without giving out any room: the guests who
/// ask for room x or higher must all fit into the rooms from x to `k`.
fn rooms_needed(requests: &[u64]) -> u64 {
    let mut requests = requests.to_vec();
    requests.sort_unstable();
    requests.iter().rev().zip(0..).map(|(request, higher)| request + higher).max().unwrap_or(0)
}
