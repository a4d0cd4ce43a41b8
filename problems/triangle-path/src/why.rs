//! A best path, and why the larger entries beside it do not help.

use std::iter::zip;

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(Input { triangle }: &Input, lines: &mut Vec<String>) -> Answer {
    if let [row] = &triangle[..] {
        let top = row[0];
        lines.push(text!(
            "why-one-row",
            "The top is also the bottom, so the path is just {top}.",
            top
        ));
        return top;
    }
    let best = best_sums(triangle);
    let path = best_path(&best);
    let entries: Vec<_> = zip(triangle, &path).map(|(row, &index)| row[index]).collect();
    let indices = listed(&path, ", ");
    lines.push(text!(
        "why-path",
        "A best path, by its index in each row, from 0: {indices}.",
        indices
    ));

    let passed = (1..path.len()).find_map(|row| {
        let other = path[row - 1] + usize::from(path[row] == path[row - 1]);
        let at_most = entries[..row].iter().sum::<i32>() + best[row][other];
        (triangle[row][other] >= entries[row] && at_most < best[0][0]).then(|| {
            text!(
                "why-passed",
                "Leaving it in row {number} from the top, for the {entry} at index {other}, gives \
                 at most {at_most}.",
                number = row + 1,
                entry = triangle[row][other],
                other,
                at_most
            )
        })
    });
    lines.extend(passed);
    let sum: Answer = entries.iter().sum();
    if triangle.iter().filter_map(|row| row.iter().max()).sum::<i32>() > sum {
        lines.push(text!("why-maxima", "No path visits the largest entry of every row."));
    }
    let entries = listed(entries, " + ");
    lines.push(text!("why-sum", "The largest sum is {entries} = {sum}.", entries, sum));
    sum
}

/// The best sum from each entry down.
pub fn best_sums(triangle: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let mut best = triangle.to_vec();
    for row in (1..best.len()).rev() {
        for index in 0..row {
            best[row - 1][index] += best[row][index].max(best[row][index + 1]);
        }
    }
    best
}

/// Its index in each row.
pub fn best_path(best_sums: &[Vec<i32>]) -> Vec<usize> {
    let mut path = vec![0];
    for sums in &best_sums[1..] {
        let index = path[path.len() - 1];
        path.push(index + usize::from(sums[index + 1] > sums[index]));
    }
    path
}
