//! What may set a failing pile of cards apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "both-ways",
        "one card is wider than tall, and another taller than wide",
        |Input { sizes }, _| sizes.iter().any(|[w, h]| w > h) && sizes.iter().any(|[w, h]| w < h),
    ),
    Trait::new(
        "no-card-fills",
        "no single card is as large as the wallet",
        |Input { sizes }, &area| sizes.iter().all(|[w, h]| w * h < area),
    ),
    Trait::new(
        "two-long-cards",
        "two cards are longer than the wallet's short side",
        |Input { sizes }, _| {
            let short = sizes.iter().map(|&[w, h]| w.min(h)).fold(0, i32::max);
            sizes.iter().filter(|&&[w, h]| w.max(h) > short).count() > 1
        },
    ),
    Trait::new(
        "unequal-digits",
        "a card's sides have unequal numbers of digits",
        |Input { sizes }, _| sizes.iter().any(|[w, h]| w.ilog10() != h.ilog10()),
    ),
];
