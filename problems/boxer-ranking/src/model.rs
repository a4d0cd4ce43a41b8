//! What is known about who is stronger than whom.

use crate::Input;

#[derive(Clone)]
pub struct Table {
    /// `beats[a][b]` says that a is known to be stronger than b. Row and column 0 are unused.
    pub beats: Vec<Vec<bool>>,
}

impl Table {
    /// Only the recorded results.
    pub fn new(Input { n, results }: &Input) -> Self {
        let mut beats = vec![vec![false; n + 1]; n + 1];
        for &[winner, loser] in results {
            beats[winner][loser] = true;
        }
        Self { beats }
    }

    /// Whoever beats `middle` also beats all whom `middle` beats.
    pub fn infer_through(&mut self, middle: usize) {
        let weaker = self.beats[middle].clone();
        for row in self.beats.iter_mut().filter(|row| row[middle]) {
            for (known, &follows) in row.iter_mut().zip(&weaker) {
                *known |= follows;
            }
        }
    }

    /// The boxers who are known to be above or below each of the others.
    pub fn certain(&self) -> impl Iterator<Item = usize> + '_ {
        let boxers = 1..self.beats.len();
        boxers.clone().filter(move |&a| {
            boxers.clone().all(|b| a == b || self.beats[a][b] || self.beats[b][a])
        })
    }
}
