//! The mean turnaround of a disk that always runs the shortest waiting job.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod timeline;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub jobs: Vec<Vec<usize>>,
}

pub type Answer = usize;

harness::kata!(
    DiskScheduler,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { jobs }: &Input) -> Checked {
    validate::grid("jobs", jobs, 1..=500, 2..=2)?;
    validate::each_within("jobs", jobs.iter().map(|job| &job[0]), 0..=1_000)?;
    validate::each_within("jobs", jobs.iter().map(|job| &job[1]), 1..=1_000)
}
