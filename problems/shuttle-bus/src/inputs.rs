//! Passengers who come close to the buses, and the long queues that recipes name.

use std::ops::RangeInclusive;

use harness::{Rng, Shape};

use crate::model::{FIRST_BUS, clock};
use crate::{Input, ShuttleBus};

const LAST_MINUTE: i32 = 24 * 60 - 1;

pub const SHAPES: &[Shape<ShuttleBus>] = &[
    Shape::new("all-day", |rng, people| crowd(rng, people, 1..=LAST_MINUTE)),
    // The answer is as far from the last bus as it can be.
    Shape::new("before-dawn", |rng, people| crowd(rng, people, 1..=10)),
    // Early buses leave empty, and the last is full.
    Shape::new("late-rush", |rng, people| crowd(rng, people, 16 * 60..=18 * 60)),
    Shape::new("too-late", |rng, people| crowd(rng, people, 18 * 60 + 1..=LAST_MINUTE)),
];

/// About as many seats as people, so that the last bus is often just full or just not.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let most_buses = if rng.chance(0.1) { 10 } else { 3 };
    let n = rng.between(1..=size.min(most_buses));
    let any_gap = rng.between(1..=60);
    let t = *rng.pick(&[1, 10, 30, 60, any_gap]);
    // Sometimes everyone comes for the early buses, so that the queue empties before the last.
    let wanted = if rng.chance(0.4) { rng.between(1..=n) } else { n };
    let m = rng.between(1..=size / wanted + 1).min(45);
    let timetable = rng.list(size, |rng| {
        let bus = FIRST_BUS + t * rng.between(0..=wanted as i32 - 1);
        clock(match rng.between(0..=19) {
            0 => rng.between(1..=LAST_MINUTE),
            1 => *rng.pick(&[1, 8 * 60, LAST_MINUTE]),
            2..=8 => bus - rng.between(0..=t),
            _ => bus + rng.pick(&[-1, 0, 0, 1]),
        })
    });
    Input { n, t, m, timetable }
}

fn crowd(rng: &mut Rng, people: usize, times: RangeInclusive<i32>) -> Input {
    let timetable = rng.list(people, |rng| clock(rng.between(times.clone())));
    Input { n: 10, t: 60, m: 45, timetable }
}
