//! Names a mistake by its behaviour: the attempt has to answer like one pitfall on every probe.
//!
//! The probes are the counterexample, the small stored cases and a fixed set of random inputs. The
//! stored cases catch every pitfall, so an attempt that shares only part of one is told apart.

use std::iter;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::Value;

use crate::describe::cases::{self, Tier};
use crate::describe::problem::Problem;
use crate::describe::rules::{Input, PitfallInfo, Solution};
use crate::describe::verdict::Verdict;
use crate::judge::compare::{self, Comparison};
use crate::judge::referee::{Referee, Trial};
use crate::run::outcome::Run;
use crate::run::{Program, Runner};

const PROBE_SEED: u64 = 0xd1a6;
const RANDOM_PROBES: usize = 200;
const MOST_ASKS: usize = 400;
const DEADLINE: Duration = Duration::from_millis(300);
/// An attempt too slow to answer the probes in this time gets no name.
const BACKSTOP: Duration = Duration::from_secs(10);
/// A pitfall that cannot predict the counterexample must predict this many other wrong answers.
const ENOUGH_EVIDENCE: usize = 3;

/// Every variant of every pitfall.
pub fn suspects(problem: &Problem) -> Vec<Solution> {
    let pitfalls = problem.rules.pitfalls().into_iter().enumerate();
    let variants = |(index, pitfall): (usize, PitfallInfo)| {
        (0..pitfall.variants).map(move |variant| Solution::Pitfall { index, variant })
    };
    pitfalls.flat_map(variants).collect()
}

/// The one pitfall that the entrant answers like, if there is exactly one.
pub fn pitfall(referee: &mut Referee, failure: &Trial) -> Result<Option<PitfallInfo>> {
    let problem = referee.problem;
    let suspects = suspects(problem);
    if suspects.is_empty() || Response::of(&failure.run) == Response::Unknown {
        return Ok(None);
    }
    let runner = Runner::start(problem, &Program::Own(Solution::Reference))?;
    let suspects = suspects.into_iter().map(|suspect| (suspect, 0)).collect();
    let mut lineup = Lineup { problem, runner, suspects };
    lineup.narrow(&[(&failure.input, &failure.run)], ENOUGH_EVIDENCE)?;
    if lineup.suspects.is_empty() {
        return Ok(None);
    }

    let (probes, started) = (probes(problem)?, Instant::now());
    let (mut rest, mut unknown) = (&probes[..], 0);
    while !rest.is_empty() {
        // Batches grow as the suspects, each of whom answers every probe, become few.
        let batch = &rest[..rest.len().min((MOST_ASKS / lineup.suspects.len()).clamp(1, 64))];
        let mut runs = Vec::new();
        while runs.len() < batch.len() && started.elapsed() < BACKSTOP {
            runs.extend(referee.entrant.screen(&batch[runs.len()..], DEADLINE)?);
        }
        unknown += runs.iter().filter(|run| Response::of(run) == Response::Unknown).count();
        lineup.narrow(&batch.iter().zip(&runs).collect::<Vec<_>>(), 1)?;
        if lineup.suspects.is_empty() || runs.len() < batch.len() || unknown > probes.len() / 4 {
            return Ok(None);
        }
        rest = &rest[batch.len()..];
    }
    let mut named = lineup.suspects.iter().filter_map(|suspect| match suspect {
        (Solution::Pitfall { index, .. }, ENOUGH_EVIDENCE..) => Some(*index),
        _ => None,
    });
    let first = named.next().filter(|&first| named.all(|index| index == first));
    Ok(first.map(|index| problem.rules.pitfalls()[index]))
}

fn probes(problem: &Problem) -> Result<Vec<Input>> {
    let files = cases::load(&problem.testdata(), &problem.testdata())?;
    let small = files.into_iter().filter(|file| file.tier != Tier::Efficiency);
    let stored = small.map(|file| Ok(problem.build(file)?.input));
    let random = problem.random_inputs(RANDOM_PROBES, problem.manifest.random.size, PROBE_SEED);
    let mut probes: Vec<Input> = stored.chain(random).collect::<Result<_>>()?;
    probes.retain(Input::is_small);
    // The cheap ones first, so that few suspects are left for the costly ones.
    probes.sort_by(|a, b| (a.json.len(), &a.json).cmp(&(b.json.len(), &b.json)));
    probes.dedup();
    Ok(probes)
}

/// What a run says about a solution's logic, in a form that is the same in every language.
#[derive(PartialEq)]
enum Response<'r> {
    Answer(&'r Value),
    /// It crashed, or returned something that is no answer.
    Nothing,
    /// It ran out of something, or declined to predict.
    Unknown,
}

impl<'r> Response<'r> {
    fn of(run: &'r Run) -> Self {
        match (&run.outcome, run.fault()) {
            (Ok(Value::Null), _) | (_, Some(Verdict::RuntimeError | Verdict::WrongAnswer)) => {
                Self::Nothing
            }
            (Ok(answer), _) => Self::Answer(answer),
            _ => Self::Unknown,
        }
    }

    /// `None` if there is no telling.
    fn agrees(&self, other: &Self, problem: &Problem) -> Option<bool> {
        match (self, other) {
            // A checker may allow any layout, which is then no part of the mistake.
            (Self::Answer(Value::String(ours)), Self::Answer(Value::String(theirs)))
                if problem.rules.has_checker() =>
            {
                Some(ours.split_whitespace().eq(theirs.split_whitespace()))
            }
            (Self::Answer(ours), Self::Answer(theirs)) => {
                Some(Comparison::of(problem).same(ours, theirs))
            }
            (Self::Unknown, _) | (_, Self::Unknown) => None,
            _ => Some(self == other),
        }
    }
}

struct Lineup<'p> {
    problem: &'p Problem,
    runner: Runner<'p>,
    /// Each with the weight of the entrant's failures that it has predicted.
    suspects: Vec<(Solution, usize)>,
}

impl Lineup<'_> {
    /// Keeps the suspects that respond to each input as the entrant did.
    fn narrow(&mut self, seen: &[(&Input, &Run)], weight: usize) -> Result<()> {
        if seen.is_empty() {
            return Ok(());
        }
        let solutions = iter::once(Solution::Reference).chain(self.suspects.iter().map(|s| s.0));
        let asks =
            solutions.flat_map(|solution| seen.iter().map(move |&(input, _)| (solution, input)));
        let runs = self.runner.ask_each(&asks.collect::<Vec<_>>(), DEADLINE)?;
        let (right, predictions) = runs.split_at(seen.len());

        let problem = self.problem;
        let is_wrong = |(&(input, run), right): (&(&Input, &Run), &Run)| match (
            &right.outcome,
            &run.outcome,
        ) {
            (Ok(right), Ok(got)) => compare::judge(problem, input, right, got).is_some(),
            (right, _) => right.is_ok(),
        };
        let wrong: Vec<bool> = seen.iter().zip(right).map(is_wrong).collect();
        let mut predictions = predictions.chunks(seen.len());
        self.suspects.retain_mut(|(_, evidence)| {
            let predicted = predictions.next().expect("each suspect was asked");
            predicted.iter().zip(seen).zip(&wrong).all(|((predicted, (_, run)), &is_wrong)| {
                let agrees = Response::of(predicted).agrees(&Response::of(run), problem);
                *evidence += if is_wrong && agrees.is_some() { weight } else { 0 };
                agrees != Some(false)
            })
        });
        Ok(())
    }
}
