//! What a search may spend. It is counted in steps and CPU time, and never by the clock, so a
//! pause or a busy machine takes none of it.

use std::time::Duration;

use crate::judge::trial::Trial;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Each search says what a step is. Running out of them happens at the same place every time.
    steps: usize,
    /// That of the submission and the oracle together.
    cpu: Duration,
}

impl Budget {
    pub const fn new(steps: usize, cpu: Duration) -> Self {
        Self { steps, cpu }
    }

    pub const fn with_steps(self, steps: usize) -> Self {
        Self { steps, ..self }
    }

    pub fn take_steps(&mut self, steps: usize) {
        self.steps = self.steps.saturating_sub(steps);
    }

    pub fn pay_for(&mut self, trial: &Trial) {
        self.pay(trial.cost());
    }

    pub fn pay(&mut self, cpu: Duration) {
        self.cpu = self.cpu.saturating_sub(cpu);
    }

    pub fn steps_left(&self) -> usize {
        self.steps
    }

    pub fn is_spent(&self) -> bool {
        self.steps == 0 || self.cpu.is_zero()
    }
}
