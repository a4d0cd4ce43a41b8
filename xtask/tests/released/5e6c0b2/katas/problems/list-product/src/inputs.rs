//! Random inputs, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, ListProduct};

// Each is `Shape::new("name", |rng, size| …)`.
pub const SHAPES: &[Shape<ListProduct>] = &[];

// Drawn from the examples. It knows nothing of links between parameters, such as an index into a
// list: add those here and to `validate` in lib.rs.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let numbers = {
        let length = rng.between(1..=size.min(1000));
        rng.list(length, |rng| rng.between(1..=3))
    };
    Input { numbers }
}
