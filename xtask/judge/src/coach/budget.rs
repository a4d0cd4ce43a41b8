//! What a search may spend. It is counted in steps and CPU time, and never by the clock, so a
//! pause or a busy machine takes none of it.

use std::env;
use std::time::Duration;

use crate::judge::trial::Trial;

/// Without any bound, the edits of a slow attempt would take minutes.
const COUNTED_LEEWAY: u32 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Each search says what a step is. Running out of them happens at the same place every time.
    steps: usize,
    /// That of the submission and the oracle together.
    cpu: Duration,
    /// More time, which is spent only while more than `reserve_until` steps are left.
    reserve: Duration,
    reserve_until: usize,
}

impl Budget {
    pub const fn new(steps: usize, cpu: Duration) -> Self {
        Self { steps, cpu, reserve: Duration::ZERO, reserve_until: 0 }
    }

    /// That of a search for a lead. With `KATA_COUNTED_LEADS` set it has so much time that its
    /// steps end it, on a slow machine too.
    pub fn for_leads(self) -> Self {
        let is_counted = env::var_os("KATA_COUNTED_LEADS").is_some_and(|it| !it.is_empty());
        Self { cpu: self.cpu * if is_counted { COUNTED_LEEWAY } else { 1 }, ..self }
    }

    /// No more of either than `other` has.
    pub fn within(self, other: Self) -> Self {
        Self { steps: self.steps.min(other.steps), cpu: self.cpu.min(other.cpu), ..self }
    }

    pub const fn with_steps(self, steps: usize) -> Self {
        Self { steps, ..self }
    }

    /// With so much `more` time, if that is needed to take the `least` steps.
    pub fn with_reserve(self, more: Duration, least: usize) -> Self {
        Self { reserve: more, reserve_until: self.steps.saturating_sub(least), ..self }
    }

    pub fn take_steps(&mut self, steps: usize) {
        self.steps = self.steps.saturating_sub(steps);
    }

    pub fn pay_for(&mut self, trial: &Trial) {
        self.pay(trial.cost());
    }

    pub fn pay(&mut self, cpu: Duration) {
        self.reserve = self.reserve.saturating_sub(cpu.saturating_sub(self.cpu));
        self.cpu = self.cpu.saturating_sub(cpu);
    }

    pub fn steps_left(&self) -> usize {
        self.steps
    }

    pub fn is_spent(&self) -> bool {
        let has_reserve = !self.reserve.is_zero() && self.steps > self.reserve_until;
        self.steps == 0 || self.cpu.is_zero() && !has_reserve
    }
}
