//! What may set failing results apart.

use harness::Trait;

use crate::model::Table;
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "inferred-place",
        "a place is certain only through a chain of results",
        |input, &certain| Table::new(input).certain().count() < certain,
    ),
    Trait::new("long-chain", "there is a chain of three results", |Input { results, .. }, _| {
        results.iter().any(|&[winner, loser]| {
            results.iter().any(|bout| bout[1] == winner)
                && results.iter().any(|bout| bout[0] == loser)
        })
    }),
    Trait::new("two-chains", "two different chains lead from one boxer to another", |input, _| {
        (1..=input.n).any(|boxer| meets_twice(input, boxer, &mut vec![false; input.n + 1]))
    }),
    Trait::new(
        "place-by-long-chain",
        "a place is certain only through a chain of three results or more",
        |input, &certain| {
            let mut table = Table::new(input);
            for &[winner, middle] in &input.results {
                for &[_, loser] in input.results.iter().filter(|bout| bout[0] == middle) {
                    table.beats[winner][loser] = true;
                }
            }
            table.certain().count() < certain
        },
    ),
];

fn meets_twice(input: &Input, boxer: usize, seen: &mut [bool]) -> bool {
    std::mem::replace(&mut seen[boxer], true)
        || input
            .results
            .iter()
            .any(|&[winner, loser]| winner == boxer && meets_twice(input, loser, seen))
}
