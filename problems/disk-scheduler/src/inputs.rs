//! Random jobs that crowd the disk or leave it idle, and the long lists that recipes name.

use std::ops::RangeInclusive;

use harness::{Rng, Shape};

use crate::{DiskScheduler, Input};

pub const SHAPES: &[Shape<DiskScheduler>] = &[
    Shape::new("mixed", |rng, count| jobs(rng, count, 0..=1_000, 1..=1_000)),
    // The most waiting, and the largest total.
    Shape::new("longest-at-once", |rng, count| jobs(rng, count, 0..=0, 1_000..=1_000)),
    // The disk is often idle, and jobs often end just as others are requested.
    Shape::new("short-jobs", |rng, count| jobs(rng, count, 0..=1_000, 1..=3)),
    Shape::new("late-requests", |rng, count| jobs(rng, count, 990..=1_000, 1..=50)),
];

/// Mostly small times, so that requests fall on each other and on the ends of jobs.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let longest = *rng.pick(&[3, 6, 9, 9, 20, 1_000]);
    let latest = *rng.pick(&[longest / 2, longest, longest + 5, longest * size / 2]);
    let mut input = jobs(rng, size, 0..=latest.min(1_000), 1..=longest);
    if rng.chance(0.25) {
        input.jobs.sort_by_key(|job| job[0]);
    }
    input
}

fn jobs(
    rng: &mut Rng,
    count: usize,
    requests: RangeInclusive<usize>,
    lengths: RangeInclusive<usize>,
) -> Input {
    let job = |rng: &mut Rng| vec![rng.between(requests.clone()), rng.between(lengths.clone())];
    Input { jobs: rng.list(count, job) }
}
