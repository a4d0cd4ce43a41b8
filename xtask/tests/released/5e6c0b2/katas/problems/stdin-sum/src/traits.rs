//! What may set a failing input apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    // Trait::new("name", "what completes: Fails only when", |input, answer| …),
];
