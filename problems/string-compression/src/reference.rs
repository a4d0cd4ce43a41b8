//! Try every chunk size, and add up what its runs would cost.
//!
//! Insight: the cuts always begin at the first letter, so the size is the only choice, and there
//! are just n sizes. Only a length is asked for, so the compressed text is never written.
//! Cost: a size compares each letter with at most one other, so O(n²) in all.

use crate::{Answer, Input};

/// The length of the shortest compressed text.
pub fn solve(Input { s }: &Input) -> Answer {
    // No chunk longer than half can repeat, so all those sizes leave the string as it is.
    (1..=s.len() / 2).map(|size| compressed_length(s, size)).fold(s.len(), usize::min)
}

fn compressed_length(s: &str, size: usize) -> usize {
    // A short last chunk equals no other, so it is a run of one and needs no special case.
    let chunks: Vec<&[u8]> = s.as_bytes().chunks(size).collect();
    let runs = chunks.chunk_by(|chunk, next| chunk == next);
    runs.map(|run| digits_written(run.len()) + run[0].len()).sum()
}

/// A count of 1 is left out, and one of 10 or more takes several characters.
fn digits_written(count: usize) -> usize {
    if count == 1 { 0 } else { count.ilog10() as usize + 1 }
}
