//! Lookups of a few more names than the cache holds, so that hits and misses both occur.

use harness::{Rng, Shape};

use crate::{CityCache, Input, LETTERS};

const CITIES: [&str; 8] = ["Rome", "Oslo", "Lima", "Jeju", "Bern", "Doha", "Baku", "Riga"];

pub const SHAPES: &[Shape<CityCache>] = &[
    Shape::new("small-cache", |rng, length| lookups(rng, length, 3, 0.2)),
    // The longest names in the largest cache.
    Shape::new("long-names", |rng, length| {
        let names = rng.list(45, |rng| rng.word(20, LETTERS));
        Input { cache_size: 30, cities: rng.list(length, |rng| rng.pick(&names).clone()) }
    }),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let cache_size = rng.between(0..=(size / 2 + 1).min(5));
    let share_of_capitals = *rng.pick(&[0.0, 0.3]);
    lookups(rng, size, cache_size, share_of_capitals)
}

fn lookups(rng: &mut Rng, length: usize, cache_size: usize, share_of_capitals: f64) -> Input {
    let names = &CITIES[..cache_size + rng.between(1..=3)];
    let cities = rng.list(length, |rng| {
        let name = *rng.pick(names);
        if rng.chance(share_of_capitals) { name.to_uppercase() } else { name.to_owned() }
    });
    Input { cache_size, cities }
}
