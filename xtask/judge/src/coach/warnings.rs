//! What the compiler warns of, on a line that ran on the counterexample.

use std::time::Duration;

use anyhow::Result;

use crate::judge::trial::Trial;
use crate::model::coaching::{Coaching, Note};
use crate::model::leads::CompilerWarning;
use crate::patch::probes::Probes;
use crate::recording::event::ProbeSettings;
use crate::run::Runner;
use crate::run::patched::ProbedCopy;
use crate::toolchain::Profile;

/// A line that is first reached after so many steps is not seen to run.
const STEPS: usize = 20_000;
const TIME: Duration = Duration::from_secs(1);

/// The first one. Where the `known` leads say which edit mends the attempt, a warning of another
/// line would only lead away from it.
pub fn find(
    attempt: &Runner,
    failure: &Trial,
    known: &Coaching,
) -> Result<Option<CompilerWarning>> {
    let is_told = |line| {
        known.notes.iter().any(|it| matches!(it, Note::Trap(trap) if trap.lines.contains(&line)))
    };
    let mut warnings = attempt.warnings()?;
    warnings.retain(|it| {
        !is_told(it.line) && known.suspect.iter().all(|suspect| suspect.lines.contains(&it.line))
    });
    if warnings.is_empty() {
        return Ok(None);
    }
    let Some(mut copy) = ProbedCopy::of(attempt, Probes::Bare, Profile::Quick)? else {
        return Ok(None);
    };
    let settings =
        ProbeSettings { first: 0, count: STEPS, fuel: STEPS as u64 + 1, ..ProbeSettings::IDLE };
    let moments = copy.watch(&failure.input, settings, TIME)?.1.moments;
    Ok(warnings.into_iter().find(|it| moments.iter().any(|moment| moment.place.line == it.line)))
}
