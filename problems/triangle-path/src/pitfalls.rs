//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, TrianglePath, reference};

pub const ALL: &[Pitfall<TrianglePath>] = &[
    Pitfall::with_variants(
        "greedy-descent",
        "You always step to the larger of the two entries below. What if a much larger one lies \
         under the smaller?",
        2,
        greedy_sum,
    ),
    Pitfall::new(
        "wraps-left-edge",
        "Your path can jump from the right end of a row to the left end of the next. For the first \
         entry of a row, which indices of the row above do you read?",
        |Input { triangle }| {
            let best = triangle[1..].iter().fold(triangle[0].clone(), |above, row| {
                let last = above.len() - 1;
                let left_of = |index: usize| above[index.checked_sub(1).unwrap_or(last)];
                let from_above = |index: usize| left_of(index).max(above[index.min(last)]);
                row.iter().enumerate().map(|(index, entry)| entry + from_above(index)).collect()
            });
            best.into_iter().fold(0, i32::max)
        },
    ),
    Pitfall::new(
        "single-row",
        "You return 0 for a triangle of one row. Does the code that updates your answer run at all \
         then?",
        |input: &Input| if input.triangle.len() == 1 { 0 } else { reference::solve(input) },
    ),
    Pitfall::new(
        "row-maxima",
        "You add up the largest entry of each row. Can one path visit them all?",
        sum_of_maxima,
    ),
];

/// On a tie the index grows by `on_tie`: 0 is the left entry, and 1 the right.
pub fn greedy_sum(Input { triangle }: &Input, on_tie: usize) -> Answer {
    let mut index = 0;
    let mut sum = triangle[0][0];
    for row in &triangle[1..] {
        let (left, right) = (row[index], row[index + 1]);
        index += if left == right { on_tie } else { usize::from(right > left) };
        sum += row[index];
    }
    sum
}

pub fn sum_of_maxima(Input { triangle }: &Input) -> Answer {
    triangle.iter().filter_map(|row| row.iter().max()).sum()
}
