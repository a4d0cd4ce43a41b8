//! Decides when a running solution has to stop.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::os::Usage;

/// How often the keeper looks.
pub const TICK: Duration = Duration::from_millis(10);

/// On some machines the kernel needs seconds to hand out a memory limit's worth of pages. So that
/// greed and endless recursion are still seen for what they are, its time stops a run only at this
/// many times the limit. A run that ends over the limit fails all the same.
const KERNEL_LEEWAY: u32 = 5;

/// Why the keeper ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    Time,
    /// It slept or waited, which uses no CPU time.
    Idle,
    Memory,
    Output,
}

/// What one input may use before the run is ended. Verdicts are drawn later, from exact figures.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Allowance {
    pub cpu: Duration,
    pub resident_kib: u64,
    pub output_bytes: u64,
}

/// One look at a run.
pub struct Sample {
    /// The time since the last look.
    pub interval: Duration,
    pub processes: Vec<Usage>,
    pub printed_bytes: u64,
    /// Grows whenever the solution answers one input of a batch.
    pub replied_bytes: u64,
}

pub struct Watchdog {
    allowance: Allowance,
    /// The CPU time, the kernel's part of it and the length of the replies when the current input
    /// was first seen.
    start: Option<(Duration, Duration, u64)>,
    elapsed: Duration,
    idle: Duration,
}

impl Watchdog {
    pub fn new(allowance: Allowance) -> Self {
        Self { allowance, start: None, elapsed: Duration::ZERO, idle: Duration::ZERO }
    }

    pub fn look(&mut self, sample: &Sample) -> Option<Stop> {
        let Allowance { cpu: limit, resident_kib, output_bytes } = self.allowance;
        let cpu: Duration = sample.processes.iter().map(|process| process.cpu).sum();
        let kernel: Duration = sample.processes.iter().map(|process| process.kernel).sum();
        if self.start.is_some_and(|(.., replied)| replied != sample.replied_bytes) {
            *self = Self::new(self.allowance);
        }
        let start = self.start.get_or_insert((cpu, kernel, sample.replied_bytes));
        let (cpu, kernel) = (cpu.saturating_sub(start.0), kernel.saturating_sub(start.1));
        self.elapsed += sample.interval;
        // Waiting for a core is not idling, so a busy machine cannot cause a timeout.
        if !sample.processes.iter().any(|process| process.is_busy) {
            self.idle += sample.interval;
        }
        let resident: u64 = sample.processes.iter().map(|process| process.resident_kib).sum();
        // An answer may be far longer than what a solution is allowed to print.
        if sample.printed_bytes > output_bytes || sample.replied_bytes > 8 * output_bytes {
            Some(Stop::Output)
        } else if resident > resident_kib {
            Some(Stop::Memory)
        } else if cpu.saturating_sub(kernel) > limit || cpu > KERNEL_LEEWAY * limit {
            Some(Stop::Time)
        } else if self.idle > limit + limit / 2
            || self.elapsed > 30 * limit + Duration::from_secs(10)
        {
            Some(Stop::Idle)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second at which a one-second allowance stops a run that is sampled once a second.
    fn stop(
        [user_ms, kernel_ms]: [u64; 2],
        is_busy: bool,
        replies_a_second: u64,
    ) -> Option<(u64, Stop)> {
        let second = Duration::from_secs(1);
        let mut watchdog =
            Watchdog::new(Allowance { cpu: second, resident_kib: 9, output_bytes: 99 });
        (0..100).find_map(|now| {
            let [user, kernel] = [user_ms, kernel_ms].map(|ms| Duration::from_millis(now * ms));
            let processes =
                vec![Usage { id: 1, cpu: user + kernel, kernel, resident_kib: 1, is_busy }];
            let replied_bytes = now * replies_a_second;
            let sample = Sample { interval: second, processes, printed_bytes: 0, replied_bytes };
            Some((now, watchdog.look(&sample)?))
        })
    }

    #[test]
    fn a_starved_solution_still_gets_all_its_cpu_time() {
        assert_eq!(stop([100, 0], true, 0), Some((11, Stop::Time)));
    }

    #[test]
    fn a_solution_that_waits_for_memory_gets_longer_to_reach_that_limit() {
        assert_eq!(stop([50, 950], true, 0), Some((6, Stop::Time)));
    }

    #[test]
    fn a_sleeping_solution_is_stopped_by_the_clock() {
        assert_eq!(stop([0, 0], false, 0), Some((1, Stop::Idle)));
    }

    #[test]
    fn each_input_of_a_batch_has_its_own_allowance() {
        assert_eq!(stop([900, 0], true, 1), None);
    }
}
