//! What may set a failing table of links apart.

use harness::Trait;

use crate::inputs::pairs;
use crate::naive::labels;
use crate::pitfalls::{n_less_links, without_lower_link};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("cycle", "some links form a cycle", |input, &networks| {
        n_less_links(input) < networks
    }),
    Trait::new(
        "through-a-higher-number",
        "a computer is linked only to higher numbers, but is not the lowest of its network",
        |input, &networks| without_lower_link(input) > networks,
    ),
    Trait::new("indirect", "two computers of one network have no direct link", |input, _| {
        let labels = labels(input);
        pairs(input.n).any(|(a, b)| labels[a] == labels[b] && input.computers[a][b] == 0)
    }),
    Trait::new("distant-numbers", "a link joins numbers that are not consecutive", |input, _| {
        pairs(input.n).any(|(a, b)| b > a + 1 && input.computers[a][b] == 1)
    }),
];
