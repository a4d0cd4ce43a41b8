//! The first idea: try each window with an edge on an edge of a request, and count all that touch it.
//!
//! Cost: 4n windows times n requests. That is 16 million tests at the limit, which is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { lines }: &Input) -> Answer {
    let spans: Vec<[i32; 2]> = lines.iter().map(|line| span(line)).collect();
    let touching = |first: i32| {
        spans.iter().filter(|&&[start, end]| start.max(first) <= end.min(first + 999)).count()
    };
    spans.iter().flatten().flat_map(|&edge| [edge, edge - 999]).map(touching).max().unwrap_or(0)
}

/// A request's first and last millisecond. Rounding undoes the tiny errors of the floats.
fn span(line: &str) -> [i32; 2] {
    let real = |text: &str| text.parse::<f64>().expect("the line is well formed");
    let end = 3600.0 * real(&line[11..13]) + 60.0 * real(&line[14..16]) + real(&line[17..23]);
    let start = end - real(&line[24..line.len() - 1]) + 0.001;
    [start, end].map(|seconds| (1000.0 * seconds).round() as i32)
}
