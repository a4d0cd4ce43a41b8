//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, MissingRunner, reference};

pub const ALL: &[Pitfall<MissingRunner>] = &[
    Pitfall::with_variants(
        "ignores-namesakes",
        "You look for a name that is not among the finishers at all. What if two runners share a \
         name, and only one of them finishes?",
        2,
        |input, variant| {
            let name = reference::solve(input);
            if input.completion.contains(&name) { nobody(variant) } else { name }
        },
    ),
    Pitfall::with_variants(
        "misses-last",
        "You look for the first place where the sorted lists differ. One list is longer: what if \
         they agree all the way along the shorter one?",
        2,
        |input, variant| {
            let name = reference::solve(input);
            if input.participant.iter().max() == Some(&name) { nobody(variant) } else { name }
        },
    ),
    Pitfall::new(
        "string-identity",
        "You always return the name that sorts first, as if no two names were ever equal. In \
         Java, what do == and != compare when they are given two strings?",
        |input: &Input| input.participant.iter().min().cloned().unwrap_or_default(),
    )
    .only_with(&[("java", "=="), ("java", "!=")]),
];

/// A search that finds nobody returns an empty name, or else no name at all.
fn nobody(variant: usize) -> Answer {
    assert!(variant == 0, "nobody was found");
    String::new()
}
