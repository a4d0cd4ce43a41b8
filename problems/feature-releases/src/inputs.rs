//! Random features that are finished close together, and the long lists that recipes name.

use harness::{Rng, Shape};

use crate::{FeatureReleases, Input};

pub const SHAPES: &[Shape<FeatureReleases>] = &[
    Shape::new("mixed", |rng, count| features(rng, count, 99, 100)),
    // The most days to live through.
    Shape::new("slow", |rng, count| features(rng, count, 99, 1)),
];

/// Mostly little work, so that features are often finished on the same day.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let (most_work, top_speed) = *rng.pick(&[(5, 1), (9, 3), (30, 10), (99, 5), (99, 100)]);
    features(rng, size, most_work, top_speed)
}

/// The two lists must lose a feature together.
pub fn simpler(input: &Input) -> Vec<Input> {
    let without = |feature| {
        let mut input = input.clone();
        input.progresses.remove(feature);
        input.speeds.remove(feature);
        input
    };
    (0..input.progresses.len()).map(without).collect()
}

fn features(rng: &mut Rng, count: usize, most_work: i32, top_speed: i32) -> Input {
    Input {
        progresses: rng.list(count, |rng| 100 - rng.between(1..=most_work)),
        speeds: rng.list(count, |rng| rng.between(1..=top_speed)),
    }
}
