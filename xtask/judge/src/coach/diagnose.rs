//! Names a mistake by its behaviour: the attempt has to answer like one pitfall on every test input.
//!
//! Those are the counterexample, the small stored cases and a fixed set of random inputs. The stored
//! cases catch every pitfall, so an attempt that shares only part of one is told apart.

use std::time::Duration;

use anyhow::Result;
use serde_json::Value;

use super::budget::Budget;
use crate::judge::compare::Comparison;
use crate::judge::grader::Grader;
use crate::judge::trial::{Probe, Trial};
use crate::kata::problem::Problem;
use crate::kata::rules::{Input, PitfallInfo, Solver};
use crate::model::verdict::Verdict;
use crate::run::{Program, Run, Runner};

const SEED: u64 = 0xd1a6;
const RANDOM_INPUTS: usize = 200;
const MOST_ASKS: usize = 400;
const DEADLINE: Duration = Duration::from_millis(300);
/// A pitfall that cannot predict the counterexample must predict this many other wrong answers.
const ENOUGH_EVIDENCE: usize = 3;

/// Runs each of the kata's own solutions on the input beside it.
type Ask<'a> = dyn FnMut(&[(Solver, &Input)]) -> Result<Vec<Run>> + 'a;

/// An attempt that is too slow to answer the test inputs in this time gets no name.
pub fn budget() -> Budget {
    Budget::new(usize::MAX, Duration::from_secs(10))
}

/// One variant of one pitfall.
#[derive(Clone, Copy)]
pub struct Suspect {
    pub pitfall: usize,
    pub variant: usize,
    /// The weight of the attempt's failures that it has predicted.
    evidence: usize,
}

impl Suspect {
    pub fn all(problem: &Problem) -> Vec<Self> {
        let variants = |(pitfall, info): (usize, PitfallInfo)| {
            (0..info.variants).map(move |variant| Self { pitfall, variant, evidence: 0 })
        };
        problem.rules.pitfalls().into_iter().enumerate().flat_map(variants).collect()
    }

    /// Whether the submission's code has a sign that its pitfall asks for, if it asks for any.
    pub fn is_possible(self, grader: &Grader) -> bool {
        let signs = grader.problem.rules.pitfalls()[self.pitfall].signs;
        let written = grader.submission.language().zip(grader.submission.attempt());
        let has = |&(name, text): &(&str, &str)| {
            written.is_some_and(|(language, attempt)| {
                language.name() == name && attempt.code.contains(text)
            })
        };
        signs.is_empty() || matches!(grader.program, Program::Own(_)) || signs.iter().any(has)
    }

    pub fn solver(self) -> Solver {
        Solver::Pitfall { index: self.pitfall, variant: self.variant }
    }
}

/// The one pitfall that the submission answers like. The pitfalls run in a worker process.
pub fn pitfall(
    grader: &mut Grader,
    failure: &Trial,
    budget: &mut Budget,
) -> Result<Option<PitfallInfo>> {
    let problem = grader.problem;
    if problem.rules.pitfalls().is_empty() {
        return Ok(None);
    }
    let mut worker = Runner::start(problem, &Program::Own(Solver::Reference))?;
    let mut lineup = Lineup::new(problem, failure, &mut |asks| worker.ask_each(asks, DEADLINE))?;
    lineup.suspects.retain(|suspect| suspect.is_possible(grader));
    if lineup.suspects.is_empty() {
        return Ok(None);
    }
    lineup.pitfall(
        grader,
        &test_inputs(problem)?,
        &mut |asks| worker.ask_each(asks, DEADLINE),
        budget,
    )
}

fn test_inputs(problem: &Problem) -> Result<Vec<Input>> {
    let small = problem.case_files()?.into_iter().filter(|file| !file.tier.is_large());
    let stored = small.map(|file| Ok(problem.build(file)?.input));
    let random = problem.random_inputs(RANDOM_INPUTS, problem.manifest.random.size, SEED);
    let mut inputs: Vec<Input> = stored.chain(random).collect::<Result<_>>()?;
    inputs.retain(Input::is_small);
    // The cheap ones first, so that few suspects are left for the costly ones.
    inputs.sort_by(|a, b| (a.json.len(), &a.json).cmp(&(b.json.len(), &b.json)));
    inputs.dedup();
    Ok(inputs)
}

/// The suspects that have responded to every input so far as the attempt did.
struct Lineup<'p> {
    problem: &'p Problem,
    suspects: Vec<Suspect>,
}

impl<'p> Lineup<'p> {
    fn new(problem: &'p Problem, failure: &Trial, ask: &mut Ask) -> Result<Self> {
        let mut lineup = Self { problem, suspects: Vec::new() };
        if Response::of(&failure.run) != Response::Unknown {
            lineup.suspects = Suspect::all(problem);
            lineup.narrow(std::slice::from_ref(failure), ENOUGH_EVIDENCE, ask)?;
        }
        Ok(lineup)
    }

    /// The one pitfall that the attempt answers like, if there is exactly one.
    fn pitfall(
        mut self,
        probe: &mut dyn Probe,
        inputs: &[Input],
        ask: &mut Ask,
        budget: &mut Budget,
    ) -> Result<Option<PitfallInfo>> {
        let (mut rest, mut unknown, mut size) = (inputs, 0, 0);
        while !rest.is_empty() && !self.suspects.is_empty() {
            // Each suspect answers every input, so batches are small while many may yet drop out.
            size = (MOST_ASKS / self.suspects.len()).max(2 * size).clamp(1, 64);
            let batch = rest.split_off(..size.min(rest.len())).expect("there are that many");
            let mut trials = Vec::new();
            for trial in probe.run_batch(batch, DEADLINE) {
                let trial = trial?;
                budget.pay_for(&trial);
                unknown += usize::from(Response::of(&trial.run) == Response::Unknown);
                if budget.is_spent() || unknown > inputs.len() / 4 {
                    return Ok(None);
                }
                trials.push(trial);
            }
            self.narrow(&trials, 1, ask)?;
        }
        let proven = self.suspects.iter().filter(|suspect| suspect.evidence >= ENOUGH_EVIDENCE);
        let mut named = proven.map(|suspect| suspect.pitfall);
        let only = named.next().filter(|&first| named.all(|other| other == first));
        Ok(only.map(|index| self.problem.rules.pitfalls()[index]))
    }

    /// Each failure among `trials` that a suspect predicts adds `weight` to its evidence.
    fn narrow(&mut self, trials: &[Trial], weight: usize, ask: &mut Ask) -> Result<()> {
        let asks = self
            .suspects
            .iter()
            .flat_map(|suspect| trials.iter().map(|trial| (suspect.solver(), &trial.input)));
        let predictions = ask(&asks.collect::<Vec<_>>())?;
        let (problem, mut predictions) = (self.problem, predictions.chunks(trials.len()));
        self.suspects.retain_mut(|suspect| {
            let predicted = predictions.next().expect("each suspect was asked");
            predicted.iter().zip(trials).all(|(predicted, trial)| {
                let agrees = Response::of(predicted).agrees(&Response::of(&trial.run), problem);
                if agrees.is_some() && trial.verdict().is_failure() {
                    suspect.evidence += weight;
                }
                agrees != Some(false)
            })
        });
        Ok(())
    }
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
                if problem.has_checker() =>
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::fixture::{Scripted, input, problem};

    fn name(answer: fn(&[i64], bool) -> i64, cpu: Duration) -> Option<&'static str> {
        let (problem, mut probe) = (problem(), Scripted::new(answer));
        probe.cpu = cpu;
        let solve = |&(solver, input): &(Solver, &Input)| {
            let answer = problem.rules.solve(solver, &input.json, &mut |solve| solve());
            Run::of(Ok(answer.parse().unwrap()))
        };
        let ask: &mut Ask = &mut |asks| Ok(asks.iter().map(solve).collect());
        let inputs: Vec<_> = problem.random_inputs(50, 10, 0).map(Result::unwrap).collect();
        // Both pitfalls give 2 here.
        let lineup = Lineup::new(&problem, &probe.trial(&input(&[1, 2]), true), ask).unwrap();
        lineup.pitfall(&mut probe, &inputs, ask, &mut budget()).unwrap().map(|found| found.name)
    }

    fn skips_first(numbers: &[i64], _: bool) -> i64 {
        numbers[1..].iter().sum()
    }

    #[test]
    fn further_inputs_tell_apart_two_pitfalls_that_fit_the_counterexample() {
        assert_eq!(name(skips_first, Duration::ZERO), Some("skips-first"));
        assert_eq!(
            name(|numbers, _| numbers[numbers.len() - 1], Duration::ZERO),
            Some("only-last")
        );
    }

    #[test]
    fn a_pitfall_that_fits_only_some_inputs_is_not_named() {
        let on_short_lists =
            |numbers: &[i64], _| numbers[usize::from(numbers.len() < 9)..].iter().sum();
        assert_eq!(name(on_short_lists, Duration::ZERO), None);
    }

    #[test]
    fn an_attempt_too_slow_for_the_budget_gets_no_name() {
        assert_eq!(name(skips_first, Duration::from_millis(250)), None);
    }
}
