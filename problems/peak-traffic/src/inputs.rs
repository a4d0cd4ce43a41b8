//! Logs whose requests just share or just miss a window, and the long ones that recipes name.

use std::ops::RangeInclusive;

use harness::{Rng, Shape};

use crate::model::{Request, WINDOW};
use crate::{Input, PeakTraffic};

const HOUR: i32 = 3_600_000;
const LAST_MOMENT: i32 = 24 * HOUR - 1;

pub const SHAPES: &[Shape<PeakTraffic>] = &[
    Shape::new("all-day", |rng, count| scattered(rng, count, 0..=LAST_MOMENT)),
    Shape::new("after-midnight", |rng, count| scattered(rng, count, 0..=3_000)),
    Shape::new("busy-minute", |rng, count| scattered(rng, count, HOUR - 30_000..=HOUR + 30_000)),
    // Every request is in the one best window.
    Shape::new("last-second", |rng, count| scattered(rng, count, LAST_MOMENT - 999..=LAST_MOMENT)),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let any_time = rng.between(0..=23 * HOUR);
    let before_the_hour = HOUR * rng.between(1..=23) - 2_000;
    let first_end = *rng.pick(&[0, any_time, before_the_hour]) + rng.between(0..=2_000);
    let mut requests = vec![Request { start: first_end - duration(rng) + 1, end: first_end }];
    while requests.len() < size {
        let gap = if rng.chance(0.6) {
            WINDOW + rng.pick(&[-2, -1, -1, 0, 0, 1])
        } else {
            rng.between(-2 * WINDOW..=2 * WINDOW)
        };
        let start = (rng.pick(&requests).end + gap).max(0);
        requests.push(Request { start, end: start + duration(rng) - 1 });
    }
    log(rng, requests)
}

fn duration(rng: &mut Rng) -> i32 {
    match rng.between(0..=5) {
        // As floats, these come out a little short when they are multiplied by 1000.
        0 => 1_001 + 2 * rng.between(0..=11),
        1 => *rng.pick(&[1, 1_000, 2_000, 3_000]),
        2 => 100 * rng.between(1..=30),
        3 => 10 * rng.between(1..=50),
        _ => rng.between(1..=3_000),
    }
}

fn scattered(rng: &mut Rng, count: usize, ends: RangeInclusive<i32>) -> Input {
    let requests = rng.list(count, |rng| {
        let end = rng.between(ends.clone());
        // Quarters of a second are exact as floats, so that these cases test speed and not rounding.
        Request { start: end - 250 * rng.between(1..=12) + 1, end }
    });
    log(rng, requests)
}

fn log(rng: &mut Rng, mut requests: Vec<Request>) -> Input {
    requests.sort_by_key(|request| request.end);
    let line = |Request { start, end }| {
        let clock = format!("{:02}:{:02}:{:02}", end / HOUR, end / 60_000 % 60, end / 1_000 % 60);
        let duration = end - start + 1;
        let seconds = format!("{}.{:03}", duration / 1_000, duration % 1_000);
        let shortest = seconds.trim_end_matches('0').trim_end_matches('.');
        let seconds = if rng.chance(0.8) { shortest } else { &seconds };
        format!("2016-09-15 {clock}.{:03} {seconds}s", end % 1_000)
    };
    Input { lines: requests.into_iter().map(line).collect() }
}
