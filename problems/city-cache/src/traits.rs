//! What may set a failing list of lookups apart.

use std::collections::BTreeSet;

use harness::Trait;

use crate::model::MISS;
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("no-room", "the cache has size 0", |input, _| input.cache_size == 0),
    Trait::new("hit", "a lookup is a hit", |input, &cost| cost < MISS * input.cities.len()),
    Trait::new("overflow", "there are more different names than the cache holds", |input, _| {
        names(input) > input.cache_size
    }),
    Trait::new("mixed-case", "a name is spelt in two ways", |input, _| {
        input.cities.iter().collect::<BTreeSet<_>>().len() > names(input)
    }),
];

fn names(input: &Input) -> usize {
    input.cities.iter().map(|city| city.to_lowercase()).collect::<BTreeSet<_>>().len()
}
