//! When to solve a kata again: FSRS with its default weights, counted in the learner's days.

use chrono::{Days, NaiveDate};
use rs_fsrs::{Parameters, Rating};

const LONGEST_INTERVAL_DAYS: i32 = 365;

/// FSRS's model of one memory.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    stability: f64,
    difficulty: f64,
    rated: NaiveDate,
}

impl Memory {
    pub fn new(day: NaiveDate, rating: Rating) -> Self {
        let fsrs = fsrs();
        let (stability, difficulty) = (fsrs.init_stability(rating), fsrs.init_difficulty(rating));
        Self { stability, difficulty, rated: day }
    }

    /// Only a day's first rating counts: solving a kata again at once says nothing of recall.
    pub fn reviewed(self, day: NaiveDate, rating: Rating) -> Self {
        let Self { stability, difficulty, rated } = self;
        if day <= rated {
            return self;
        }
        let (fsrs, elapsed) = (fsrs(), (day - rated).num_days() as f64);
        let recall = Parameters::forgetting_curve(elapsed, stability);
        let stability = match rating {
            Rating::Again => fsrs.next_forget_stability(difficulty, stability, recall),
            _ => fsrs.next_recall_stability(difficulty, stability, recall, rating),
        };
        Self { stability, difficulty: fsrs.next_difficulty(difficulty, rating), rated: day }
    }

    pub fn due(self) -> NaiveDate {
        self.rated + Days::new(fsrs().next_interval(self.stability, 0) as u64)
    }
}

fn fsrs() -> Parameters {
    Parameters { maximum_interval: LONGEST_INTERVAL_DAYS, ..Parameters::default() }
}

#[cfg(test)]
mod tests {
    use rs_fsrs::Rating::{Again, Easy, Good, Hard};
    use rs_fsrs::{Card, FSRS};

    use super::*;

    #[test]
    fn a_memory_follows_the_crates_own_long_term_scheduler() {
        let scheduler = FSRS::new(Parameters { enable_short_term: false, ..fsrs() });
        let mut card = scheduler.next(Card::default(), Default::default(), Good).card;
        let mut memory = Memory::new(card.last_review.date_naive(), Good);
        for rating in [Good, Hard, Again, Good, Easy] {
            assert_eq!(memory.due(), card.due.date_naive());
            memory = memory.reviewed(memory.due(), rating);
            card = scheduler.next(card.clone(), card.due, rating).card;
            assert_eq!((memory.stability, memory.difficulty), (card.stability, card.difficulty));
        }
    }
}
