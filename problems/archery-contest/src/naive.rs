//! The first idea: try every way to share the arrows among the rings.
//!
//! Cost: C(n + 10, 10) placements. That is 184,756 at the limit, so this is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { n, info }: &Input) -> Answer {
    let mut search = Search { theirs: info, mine: [0; 11], best: vec![-1], best_lead: 0 };
    search.shoot(10, *n, 0);
    search.best
}

struct Search<'a> {
    theirs: &'a [i32],
    mine: [i32; 11],
    best: Answer,
    best_lead: i32,
}

impl Search<'_> {
    /// Low rings are filled first and with the most arrows first, so the first of equals is kept.
    fn shoot(&mut self, ring: usize, arrows: i32, lead: i32) {
        let fewest = if ring == 0 { arrows } else { 0 };
        for shot in (fewest..=arrows).rev() {
            self.mine[ring] = shot;
            let sign = if shot > self.theirs[ring] { 1 } else { -self.theirs[ring].signum() };
            let lead = lead + sign * (10 - ring as i32);
            if ring > 0 {
                self.shoot(ring - 1, arrows - shot, lead);
            } else if lead > self.best_lead {
                self.best_lead = lead;
                self.best = self.mine.to_vec();
            }
        }
    }
}
