//! Tells a kata's pitfalls apart by their answers. The judge names an attempt's mistake with it, and
//! a kata's tests check with it that each pitfall can be named.
//!
//! A program has to answer like one pitfall on its failing input, on the small stored cases and on a
//! fixed set of random inputs. The stored cases catch every pitfall, so a program that shares only
//! part of one is told apart.

use std::time::Duration;

use anyhow::Result;
use serde_json::Value;

use crate::model::compare::Comparison;
use crate::model::verdict::Verdict;
use crate::rules::{Input, Outline, Solver};

pub const SEED: u64 = 0xd1a6;
pub const RANDOM_INPUTS: usize = 200;
/// For one input.
pub const DEADLINE: Duration = Duration::from_millis(300);
const MOST_ASKS: usize = 400;
/// A pitfall that cannot predict the failing input must predict this many other wrong answers.
const ENOUGH_EVIDENCE: usize = 3;

/// Runs each of the kata's own solutions on the input beside it.
pub type Ask<'a> = dyn FnMut(&[(Solver, &Input)]) -> Result<Vec<Response>> + 'a;

/// One variant of one pitfall.
#[derive(Clone, Copy)]
pub struct Suspect {
    pub pitfall: usize,
    pub variant: usize,
    /// The weight of the program's failures that it has predicted.
    evidence: usize,
}

impl Suspect {
    pub fn all(outline: &Outline) -> Vec<Self> {
        let variants = |pitfall: usize| {
            let variants = 0..outline.pitfalls[pitfall].variants;
            variants.map(move |variant| Self { pitfall, variant, evidence: 0 })
        };
        (0..outline.pitfalls.len()).flat_map(variants).collect()
    }

    pub fn solver(self) -> Solver {
        Solver::Pitfall { index: self.pitfall, variant: self.variant }
    }
}

/// What a run says about a solution's logic, in a form that is the same in every language.
#[derive(PartialEq)]
pub enum Response {
    Answer(Value),
    /// It crashed, or returned something that is no answer.
    Nothing,
    /// It ran out of something, or declined to predict.
    Unknown,
}

impl Response {
    pub fn of(outcome: Result<Value, Verdict>) -> Self {
        match outcome {
            Ok(Value::Null) | Err(Verdict::RuntimeError | Verdict::WrongAnswer) => Self::Nothing,
            Ok(answer) => Self::Answer(answer),
            Err(_) => Self::Unknown,
        }
    }
}

/// The program on one input.
pub struct Observation {
    pub input: Input,
    pub response: Response,
    pub is_failure: bool,
}

/// Runs the program on each of a batch of inputs, and hands over what it did. It stops, and returns
/// `false`, as soon as it is told `false` or has run out of time.
pub type Observe<'a> =
    dyn FnMut(&[Input], &mut dyn FnMut(Observation) -> bool) -> Result<bool> + 'a;

/// The small ones of the stored and the random inputs. The cheap ones come first, so that few
/// suspects are left for the costly ones.
pub fn in_order(mut inputs: Vec<Input>) -> Vec<Input> {
    inputs.retain(Input::is_small);
    inputs.sort_by(|a, b| (a.json.len(), &a.json).cmp(&(b.json.len(), &b.json)));
    inputs.dedup();
    inputs
}

/// The suspects that have responded to every input so far as the program did.
pub struct Lineup {
    pub suspects: Vec<Suspect>,
    comparison: Comparison,
    has_checker: bool,
}

impl Lineup {
    pub fn new(
        outline: &Outline,
        comparison: Comparison,
        failure: Observation,
        ask: &mut Ask,
    ) -> Result<Self> {
        let mut lineup =
            Self { suspects: Vec::new(), comparison, has_checker: outline.has_checker };
        if failure.response != Response::Unknown {
            lineup.suspects = Suspect::all(outline);
            lineup.narrow(&[failure], ENOUGH_EVIDENCE, ask)?;
        }
        Ok(lineup)
    }

    /// The index of the one pitfall that the program answers like, if there is exactly one.
    pub fn identify(
        mut self,
        inputs: &[Input],
        observe: &mut Observe,
        ask: &mut Ask,
    ) -> Result<Option<usize>> {
        let (mut rest, mut unknown, mut size) = (inputs, 0, 0);
        while !rest.is_empty() && !self.suspects.is_empty() {
            // Each suspect answers every input, so batches are small while many may yet drop out.
            size = (MOST_ASKS / self.suspects.len()).max(2 * size).clamp(1, 64);
            let batch = rest.split_off(..size.min(rest.len())).expect("there are that many");
            let mut observed = Vec::new();
            let is_whole = observe(batch, &mut |observation| {
                unknown += usize::from(observation.response == Response::Unknown);
                observed.push(observation);
                unknown <= inputs.len() / 4
            })?;
            if !is_whole {
                return Ok(None);
            }
            self.narrow(&observed, 1, ask)?;
        }
        let proven = self.suspects.iter().filter(|suspect| suspect.evidence >= ENOUGH_EVIDENCE);
        let mut named = proven.map(|suspect| suspect.pitfall);
        Ok(named.next().filter(|&first| named.all(|other| other == first)))
    }

    /// Each failure that a suspect predicts adds `weight` to its evidence.
    fn narrow(&mut self, observed: &[Observation], weight: usize, ask: &mut Ask) -> Result<()> {
        let mut suspects = std::mem::take(&mut self.suspects);
        let asks = |suspect: &Suspect| {
            let solver = suspect.solver();
            observed.iter().map(move |it| (solver, &it.input))
        };
        let predictions = ask(&suspects.iter().flat_map(asks).collect::<Vec<_>>())?;
        let mut predictions = predictions.chunks(observed.len());
        suspects.retain_mut(|suspect| {
            let predicted = predictions.next().expect("each suspect was asked");
            predicted.iter().zip(observed).all(|(predicted, observation)| {
                let agrees = self.agree(predicted, &observation.response);
                if agrees.is_some() && observation.is_failure {
                    suspect.evidence += weight;
                }
                agrees != Some(false)
            })
        });
        self.suspects = suspects;
        Ok(())
    }

    /// `None` if there is no telling.
    fn agree(&self, ours: &Response, theirs: &Response) -> Option<bool> {
        use Response::{Answer, Unknown};
        match (ours, theirs) {
            // A checker may allow any layout, which is then no part of the mistake.
            (Answer(Value::String(ours)), Answer(Value::String(theirs))) if self.has_checker => {
                Some(ours.split_whitespace().eq(theirs.split_whitespace()))
            }
            (Answer(ours), Answer(theirs)) => Some(self.comparison.same(ours, theirs)),
            (Unknown, _) | (_, Unknown) => None,
            _ => Some(ours == theirs),
        }
    }
}
