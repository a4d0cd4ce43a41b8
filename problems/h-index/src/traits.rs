//! What may set a failing list of papers apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("h-not-listed", "no paper has exactly h citations", |input, h| {
        !input.citations.contains(h)
    }),
    Trait::new("h-listed", "a paper has exactly h citations", |input, h| {
        input.citations.contains(h)
    }),
    Trait::new("every-paper-counts", "h is the number of papers", |input, &h| {
        h == input.citations.len()
    }),
    Trait::new("unequal-lengths", "the entries differ in their number of digits", |input, _| {
        let digits = |cited: usize| cited.to_string().len();
        input.citations.windows(2).any(|pair| digits(pair[0]) != digits(pair[1]))
    }),
];
