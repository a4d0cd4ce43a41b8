//! The first idea: for each place in the line, look through the students who are left for one whom
//! no remaining pair holds back.
//!
//! Cost: N places, up to N candidates for each, and up to M pairs for each candidate.

use crate::{Answer, Input};

pub fn solve(Input { students, pairs }: &Input) -> Answer {
    let mut unplaced: Vec<usize> = (1..=*students).collect();
    let mut pairs = pairs.clone();
    let mut line = Vec::new();
    while let Some(free) =
        unplaced.iter().position(|&student| pairs.iter().all(|&[_, back]| back != student))
    {
        let student = unplaced.swap_remove(free);
        pairs.retain(|&[front, _]| front != student);
        line.push(student);
    }
    line
}
