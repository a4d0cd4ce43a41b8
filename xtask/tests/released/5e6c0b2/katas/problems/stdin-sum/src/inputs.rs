//! Random inputs, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, StdinSum};

// Each is `Shape::new("name", |rng, size| …)`.
pub const SHAPES: &[Shape<StdinSum>] = &[];

// Drawn from the examples. It knows nothing of links between parameters, such as an index into a
// list: add those here and to `validate` in lib.rs.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let count = rng.between(1..=size);
    Input { numbers: rng.list(count, |rng| rng.between(1..=9)) }
}
