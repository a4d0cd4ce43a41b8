//! What may set a failing carpet apart.

use harness::Trait;

use crate::pitfalls::squarest;
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("square", "the carpet is square", |_, sides| sides[0] == sides[1]),
    Trait::new("oblong", "the carpet is wider than tall", |_, sides| sides[0] > sides[1]),
    Trait::new("thin", "the yellow part is a single row", |_, sides| sides[1] == 3),
    Trait::new("squarer-rectangle", "a squarer rectangle has the same area", |input, sides| {
        squarest(input) != *sides
    }),
];
