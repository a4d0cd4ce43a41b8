//! Mistakes that people really make.

use harness::Pitfall;

use crate::Tallest;

// Each is `Pitfall::new("name", "a sentence that points toward the fix", |input: &Input| …)`.
pub const ALL: &[Pitfall<Tallest>] = &[];
