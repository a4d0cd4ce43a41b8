//! Finds a smallest valid input that fails in the same way.
//!
//! Small random inputs are swept first, since one of them usually fails too and is nearly minimal
//! already. Then each start takes simplifying steps for as long as one still fails.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Failure;
use super::steps::{self, Weight};
use crate::describe::cases::Tier;
use crate::describe::rules::Input;
use crate::describe::verdict::Verdict;
use crate::judge::referee::{Referee, Trial};

/// Trials and work bound a search in a way that repeats. The clock is only a backstop.
const MOST_TRIALS: usize = 6_000;
const MOST_PARTS: usize = 12_000_000;
const BACKSTOP: Duration = Duration::from_secs(6);
/// What a trial counts as when it needs a process of its own.
const LONE_TRIAL: usize = 5;

const SWEEP_SEED: u64 = 0x5eed;
const STARTS: usize = 3;
/// An input that takes longer costs more than the process that it runs in.
const SLOW: Duration = Duration::from_millis(1);
const MOST_BATCH: usize = 48;
const BATCH_BYTES: usize = 16 << 10;

/// A small input that takes this long is taken for an endless loop, until it is confirmed.
const SHORT_DEADLINE: Duration = Duration::from_millis(50);
const CONFIRMING_DEADLINE: Duration = Duration::from_secs(2);

/// The smallest failure found, confirmed in a fresh process. `None` if the fault is only that a
/// large input takes too much.
pub fn smallest(referee: &mut Referee, failure: &Failure) -> Result<Option<Trial>> {
    let original = &failure.trial;
    let is_too_large = failure.tier == Tier::Efficiency && runs_away(original.verdict());
    let fallback = (!is_too_large).then(|| original.clone());
    if !referee.problem.has_generator() {
        // Its validator has yet to be written, so a smaller input might not be a fair one.
        return Ok(fallback);
    }

    let mut search = Search::new(referee, original);
    let size = search.referee.problem.manifest.random.size;
    let mut starts = search.sweep(size.div_ceil(2))?;
    if starts.is_empty() && !is_too_large {
        starts = search.sweep(size)?;
    }
    if !is_too_large && (starts.is_empty() || original.input.json.len() < BATCH_BYTES) {
        starts.push(original.input.clone());
    }
    let mut trail = Vec::new();
    for start in starts {
        search.descend(start, &mut trail)?;
    }
    trail.sort_by_key(|(weight, _)| *weight);

    // An attempt that leaks state between inputs may fail only in a batch.
    let is_quick = original.verdict() == Verdict::TimeLimit && !is_too_large;
    let time = if is_quick { CONFIRMING_DEADLINE } else { Duration::MAX };
    for (_, input) in trail.iter().take(STARTS).take_while(|(_, input)| *input != original.input) {
        if let Some(trial) = referee.try_input(input, time)?.filter(|t| t.fails_like(original)) {
            return Ok(Some(trial));
        }
    }
    Ok(fallback)
}

/// An endless loop ends as any of these, depending on what it does and how long it is given.
fn runs_away(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
}

struct Search<'s, 'p> {
    referee: &'s mut Referee<'p>,
    original: &'s Trial,
    deadline: Duration,
    /// Inputs that are known not to fail.
    passed: HashSet<String>,
    trials: usize,
    parts: usize,
    started: Instant,
}

impl<'s, 'p> Search<'s, 'p> {
    fn new(referee: &'s mut Referee<'p>, original: &'s Trial) -> Self {
        let deadline = if runs_away(original.verdict()) {
            SHORT_DEADLINE
        } else {
            4 * (original.run.cpu + SHORT_DEADLINE)
        };
        let (passed, started) = (HashSet::new(), Instant::now());
        Self { referee, original, deadline, passed, trials: 0, parts: 0, started }
    }

    fn is_spent(&self) -> bool {
        self.trials > MOST_TRIALS || self.parts > MOST_PARTS || self.started.elapsed() > BACKSTOP
    }

    /// The lightest few of some random inputs that fail.
    fn sweep(&mut self, most_size: usize) -> Result<Vec<Input>> {
        let problem = self.referee.problem;
        let count = if self.referee.entrant.batches() { 400 } else { 100 };
        let ceiling = Weight::of(&self.original.input.structure());
        let mut weighed = Vec::new();
        for input in problem.random_inputs(count, most_size, SWEEP_SEED) {
            let input = input?;
            weighed.push((Weight::of(&input.structure()), input));
        }
        weighed.sort_by(|a, b| (a.0, &a.1.json).cmp(&(b.0, &b.1.json)));
        weighed.dedup();
        let inputs: Vec<Input> =
            weighed.into_iter().filter(|(w, _)| *w < ceiling).map(|(_, i)| i).collect();

        let wanted = if runs_away(self.original.verdict()) { 1 } else { STARTS };
        let (mut starts, mut rest) = (Vec::new(), &inputs[..]);
        while !rest.is_empty() && starts.len() < wanted && !self.is_spent() {
            let batch = &rest[..rest.len().min(64)];
            let found = self.first_failing(batch)?;
            starts.extend(found.map(|index| batch[index].clone()));
            rest = &rest[found.map_or(batch.len(), |index| index + 1)..];
        }
        Ok(starts)
    }

    /// Takes steps until a whole round of them finds nothing, adding each success to `trail`.
    fn descend(&mut self, mut input: Input, trail: &mut Vec<(Weight, Input)>) -> Result<()> {
        let mut resume = 0;
        loop {
            let known = trail.iter().any(|(_, seen)| *seen == input);
            if known {
                return Ok(());
            }
            trail.push((Weight::of(&input.structure()), input.clone()));
            match self.improve(&input, resume)? {
                Some((position, better)) => (resume, input) = (position, better),
                None => return Ok(()),
            }
        }
    }

    /// The first simpler input that fails, with its place among the candidates. Steps before
    /// `resume` failed a moment ago, so they are tried last.
    fn improve(&mut self, input: &Input, resume: usize) -> Result<Option<(usize, Input)>> {
        let rules = self.referee.problem.rules;
        let structure = input.structure();
        let weight = Weight::of(&structure);
        let (own, steps) = (rules.simpler(input), steps::all(&structure));
        let count = own.len() + steps.len();
        // While the input is large, the bold steps at the front are worth trying again.
        let resume = if weight.parts > 1_000 { 0 } else { resume };

        let (mut positions, mut batch, mut bytes) = (Vec::new(), Vec::new(), 0);
        // All of a batch is run even if its first input fails, so begin small if inputs are slow.
        let mut most = if self.original.run.cpu > SLOW { 3 } else { MOST_BATCH };
        for turn in 0..count {
            if self.is_spent() {
                break;
            }
            self.parts += weight.parts;
            let position = (resume + turn) % count;
            // A kata's own steps are small ones, so they come last.
            let candidate = match steps.get(position) {
                Some(step) => step.apply(&structure),
                None => own[position - steps.len()].structure(),
            };
            let admitted = (Weight::of(&candidate) < weight).then(|| rules.admit(&candidate).ok());
            if let Some(next) = admitted.flatten().filter(|next| !self.passed.contains(&next.json))
            {
                bytes += next.json.len();
                positions.push(position);
                batch.push(next);
            }
            if bytes > BATCH_BYTES || batch.len() == most || turn + 1 == count {
                if let Some(index) = self.first_failing(&batch)? {
                    return Ok(Some((positions[index], batch.swap_remove(index))));
                }
                (positions, batch, bytes) = (Vec::new(), Vec::new(), 0);
                most = MOST_BATCH.min(2 * most);
            }
        }
        Ok(None)
    }

    fn first_failing(&mut self, inputs: &[Input]) -> Result<Option<usize>> {
        let (original, started) = (self.original, self.started);
        let fails = |trial: &Trial| {
            trial.fails_like(original)
                || runs_away(trial.verdict()) && runs_away(original.verdict())
        };
        let ends = |trial: Option<&Trial>| trial.is_some_and(fails) || started.elapsed() > BACKSTOP;
        let ended = self.referee.screen(inputs, self.deadline, ends)?;
        let tried = ended.as_ref().map_or(inputs.len(), |(index, _)| *index);
        self.trials += (tried + 1) * if self.referee.entrant.batches() { 1 } else { LONE_TRIAL };
        self.passed.extend(inputs[..tried].iter().map(|input| input.json.clone()));
        Ok(ended.filter(|(_, trial)| trial.as_ref().is_some_and(fails)).map(|(index, _)| index))
    }
}
