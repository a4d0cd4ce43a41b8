//! The large inputs that recipes name. Random ones come from `[input]` in kata.toml.

use harness::Shape;

use crate::SecondTallest;

// Each is `Shape::new("name", |rng, size| …)`.
pub const SHAPES: &[Shape<SecondTallest>] = &[];

// For better random inputs, write `pub fn random(rng: &mut harness::Rng, size: usize) -> Input`
// here, and in lib.rs add `const RANDOM: Option<harness::Generator<Self>> = Some(inputs::random);`.
