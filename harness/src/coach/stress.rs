//! Seeded random inputs, small ones first, against the oracle.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::describe::rules::Solution;
use crate::judge::referee::{Referee, Trial};
use crate::judge::sheet::{Stress, milliseconds};
use crate::run::Program;

/// How long the default number of inputs may take. A number that was asked for is always reached.
const PATIENCE: Duration = Duration::from_secs(5);
/// A slow input is tried again under the full limit, so this only bounds the wasted wait.
const FIRST_LOOK: Duration = Duration::from_millis(500);
const MOST_BATCH: usize = 1_024;

/// Stops at the first failure, or at the first input that the oracle cannot answer.
pub fn run(
    referee: &mut Referee,
    count: Option<usize>,
    seed: u64,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<(Stress, Option<Trial>)> {
    let (problem, started) = (referee.problem, Instant::now());
    let sizes = &problem.manifest.random;
    let is_naive = referee.program == Program::Own(Solution::Naive);
    let size = sizes.naive_size.filter(|_| is_naive).unwrap_or(sizes.size);
    let total = count.unwrap_or(if referee.entrant.batches() { 1_000 } else { 200 });
    let is_late = || count.is_none() && started.elapsed() > PATIENCE;

    let mut inputs = problem.random_inputs(total, size, seed);
    let (mut pending, mut cases, mut batch) = (Vec::new(), 0, 32);
    let failure = loop {
        for input in inputs.by_ref().take(batch.max(pending.len()) - pending.len()) {
            pending.push(input?);
        }
        if pending.is_empty() || is_late() {
            break None;
        }
        let batch_started = Instant::now();
        let is_doubtful = |trial: Option<&Trial>| trial.is_none_or(|t| t.verdict().is_failure());
        let mut passed = pending.len();
        if let Some((index, trial)) = referee.screen(&pending, FIRST_LOOK, is_doubtful)? {
            let confirmed = match trial {
                Some(trial) => referee.try_input(&trial.input, Duration::MAX)?,
                None => None,
            };
            passed = index + usize::from(confirmed.is_some());
            if is_doubtful(confirmed.as_ref()) {
                cases += passed;
                break confirmed;
            }
        }
        // Large batches are cheap, but a slow attempt needs small ones for the clock to be heard.
        let is_quick =
            passed == pending.len() && batch_started.elapsed() < Duration::from_millis(100);
        batch = if is_quick { MOST_BATCH.min(2 * batch) } else { 1.max(batch / 2) };
        pending.drain(..passed);
        cases += passed;
        progress(cases, total);
    };
    Ok((Stress { cases, ms: milliseconds(started.elapsed()) }, failure))
}
