//! Random routes that touch and overlap, and the many that recipes name.

use harness::{Rng, Shape};

use crate::{Input, ROAD_END, SpeedCameras};

pub const SHAPES: &[Shape<SpeedCameras>] = &[
    Shape::new("anywhere", |rng, cars| traffic(rng, cars, [-ROAD_END, ROAD_END], 2 * ROAD_END)),
    Shape::new("crowded", |rng, cars| traffic(rng, cars, [-100, 100], 200)),
    // The longest walks, for a solution that visits every point of a route.
    Shape::new("nested", |rng, cars| spaced(rng, cars, |car| [car - ROAD_END, ROAD_END - car])),
    // Each route overlaps the next, yet no camera sees them all.
    Shape::new("staircase", |rng, cars| {
        spaced(rng, cars, |car| [5 * car - ROAD_END, 5 * car - 20_000])
    }),
    // A camera for every car.
    Shape::new("all-apart", |rng, cars| {
        spaced(rng, cars, |car| [6 * car - ROAD_END, 6 * car + 4 - ROAD_END])
    }),
];

/// A short piece of road, so that ends coincide. It is sometimes at an end of the whole road.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let span = *rng.pick(&[6, 14, 30]);
    let start = *rng.pick(&[-span / 2, -span / 2, -span, 0, 0, -ROAD_END, ROAD_END - span]);
    let longest = *rng.pick(&[span / 3, span]);
    traffic(rng, size, [start, start + span], longest)
}

fn traffic(rng: &mut Rng, cars: usize, [start, end]: [i32; 2], longest: i32) -> Input {
    let routes = rng.list(cars, |rng| {
        let length = rng.between(0..=longest);
        let entry = rng.between(start..=end - length);
        [entry, entry + length]
    });
    Input { routes }
}

fn spaced(rng: &mut Rng, cars: usize, route: fn(i32) -> [i32; 2]) -> Input {
    let mut routes: Vec<_> = (0..).take(cars).map(route).collect();
    rng.shuffle(&mut routes);
    Input { routes }
}
