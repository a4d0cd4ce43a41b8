//! Mistakes that people really make.

use harness::Pitfall;

use crate::model::Table;
use crate::{Answer, BoxerRanking, Input};

pub const ALL: &[Pitfall<BoxerRanking>] = &[
    Pitfall::new(
        "direct-results-only",
        "You count only the bouts that are recorded. What follows when a beat b, and b beat c?",
        |input| Table::new(input).certain().count(),
    ),
    Pitfall::with_variants(
        "middle-loop-inside",
        "You miss some long chains of results. When you join two results through a middle boxer, \
         are both of them known yet? Look at the order of your loops.",
        4,
        |input, variant| match variant {
            3 => one_pass_each_way(input),
            _ => one_pass(input, variant).certain().count(),
        },
    ),
    Pitfall::new(
        "counted-by-two-paths",
        "You add up the counts of a boxer's opponents. What if two of them beat the same boxer?",
        |input: &Input| {
            let [below, above] = [[0, 1], [1, 0]].map(|[from, to]| chains(input, from, to));
            (1..=input.n).filter(|&boxer| below[boxer] + above[boxer] == input.n - 1).count()
        },
    ),
];

/// Finishes one winner after another. The middle boxer is the innermost loop in variant 0 and the
/// second in the others. In variant 2 he must be a recorded opponent.
fn one_pass(input: &Input, variant: usize) -> Table {
    let recorded = Table::new(input);
    let mut table = recorded.clone();
    let boxers = || 1..=input.n;
    for winner in boxers() {
        for (outer, inner) in boxers().flat_map(|outer| boxers().map(move |inner| (outer, inner))) {
            let (middle, loser) = if variant == 0 { (inner, outer) } else { (outer, inner) };
            let known = if variant == 2 { &recorded } else { &table };
            if known.beats[winner][middle] && table.beats[middle][loser] {
                table.beats[winner][loser] = true;
            }
        }
    }
    table
}

/// Keeps a set of the weaker and a set of the stronger for each boxer, and fills them separately.
fn one_pass_each_way(input: &Input) -> Answer {
    let results = input.results.iter().map(|&[winner, loser]| [loser, winner]).collect();
    let tables = [input, &Input { n: input.n, results }].map(|input| one_pass(input, 2));
    let known = |boxer: usize| {
        tables.iter().flat_map(|table| &table.beats[boxer]).filter(|&&is_known| is_known).count()
    };
    (1..=input.n).filter(|&boxer| known(boxer) == input.n - 1).count()
}

/// How many chains start at each boxer, reading each result from one column to the other. A count
/// stops at n, which is too many already.
fn chains(Input { n, results }: &Input, from: usize, to: usize) -> Vec<usize> {
    (0..*n).fold(vec![0; n + 1], |shorter, _| {
        let mut counts = vec![0; n + 1];
        for bout in results {
            counts[bout[from]] = (counts[bout[from]] + 1 + shorter[bout[to]]).min(*n);
        }
        counts
    })
}
