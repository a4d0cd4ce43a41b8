//! How many runs may take place at once. Each has a lane: a grader with processes of its own.

use std::num::NonZero;
use std::{env, thread};

use anyhow::{Context, Result};

use crate::message;
use crate::run::Runner;
use crate::supervisor::os::{Host, System};

const SETTING: &str = "KATA_JOBS";

pub fn count(submission: &Runner) -> Result<usize> {
    let cores = match env::var(SETTING).ok().filter(|value| !value.is_empty()) {
        Some(value) => {
            let jobs = value.trim().parse::<NonZero<usize>>().ok();
            jobs.with_context(|| message!("judge-bad-jobs", value))?.get()
        }
        None => {
            let cores = thread::available_parallelism().map_or(1, NonZero::get);
            // A runtime's compiler and collector keep a second core busy.
            if submission.is_runtime { cores / 2 } else { cores }
        }
    };
    Ok(within_memory(cores, submission.most_resident_kib(), Host::memory_kib()))
}

/// A lane may hold two programs, since an oracle in a runtime keeps its memory between runs.
fn within_memory(cores: usize, run_kib: u64, machine_kib: u64) -> usize {
    cores.min((machine_kib / (2 * run_kib)) as usize).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_of_all_lanes_together_fit_in_the_machine() {
        let lanes = |cores, gib: u64| within_memory(cores, 1 << 20, gib << 20);
        assert_eq!([lanes(16, 8), lanes(2, 64), lanes(8, 1), lanes(0, 8)], [4, 2, 1, 1]);
    }
}
