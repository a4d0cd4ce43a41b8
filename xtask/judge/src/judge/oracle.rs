//! Where right answers come from when a case states none: the reference, or `--against` files.

use std::collections::HashSet;
use std::path::PathBuf;
use std::slice;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail};
use harness::rules::{Case, Input, Solver};
use serde_json::{Value, json};

use crate::kata::compare::{self, Difference};
use crate::kata::problem::Problem;
use crate::model::fault::{Cause, Fault};
use crate::model::signature::Type;
use crate::model::verdict::Verdict;
use crate::model::{cases, text};
use crate::run::{Program, Run, Runner};
use crate::toolchain::Integers;
use crate::{message, words};

/// A brute force that needs longer than this for a random input has reached its useful size.
const BRUTE_FORCE_TIME: Duration = Duration::from_secs(1);
/// For an input at the stated limits.
pub const LARGE_INPUT_TIME: Duration = Duration::from_secs(3);
/// What it gets for a tiny input once it has not finished one. It may never finish some.
const AFTER_HANG: Duration = Duration::from_millis(100);

pub struct RightAnswer {
    /// A fault if the reference is not written yet, or a stand-in fails on this input.
    pub value: Result<Value, Fault>,
    pub cpu: Duration,
}

pub enum Opinion {
    /// There is no further file, or what they say shows nothing.
    None,
    Agree,
    Object(Fault),
}

pub struct Oracle<'p> {
    problem: &'p Problem,
    program: Program,
    /// Started only when needed, since most cases state their answer.
    runner: Option<Runner<'p>>,
    /// The further `--against` files. They are asked only about a failure.
    seconds: Vec<Self>,
    has_hung: bool,
    /// The examples' answers, for a stand-in.
    stated: Vec<Value>,
}

impl<'p> Oracle<'p> {
    pub fn new(problem: &'p Problem, against: &[PathBuf]) -> Result<Self> {
        let program = Program::Own(Solver::Reference);
        let mut oracle = Self {
            problem,
            program,
            runner: None,
            seconds: Vec::new(),
            has_hung: false,
            stated: Vec::new(),
        };
        if let [first, others @ ..] = against {
            oracle.program = Program::File(first.clone());
            // A mistyped path should fail now, even if no answer is ever needed.
            oracle.runner()?;
            let examples = problem.workspace.examples(&problem.slug)?;
            oracle.stated = examples.into_iter().filter_map(|it| it.answer).collect();
            // A copy would agree with anything.
            let mut codes = vec![text::read(first)?];
            for file in others {
                let (second, code) =
                    (Self::new(problem, slice::from_ref(file))?, text::read(file)?);
                if !codes.iter().any(|known| is_copy(known, &code)) {
                    oracle.seconds.push(second);
                    codes.push(code);
                }
            }
        }
        Ok(oracle)
    }

    /// One that gives the same answers, in processes of its own.
    pub fn twin(&self) -> Result<Self> {
        let runner = self.runner.as_ref().map(Runner::twin).transpose()?;
        let seconds = self.seconds.iter().map(Self::twin).collect::<Result<_>>()?;
        Ok(Self {
            program: self.program.clone(),
            runner,
            seconds,
            stated: self.stated.clone(),
            ..*self
        })
    }

    pub fn has_seconds(&self) -> bool {
        !self.seconds.is_empty()
    }

    /// What the further files say to the first one's answer.
    pub fn ask_seconds(&mut self, input: &Input, expected: &Value) -> Result<Opinion> {
        let (problem, mut opinion) = (self.problem, Opinion::None);
        for second in &mut self.seconds {
            let time = if input.is_tiny() { BRUTE_FORCE_TIME } else { LARGE_INPUT_TIME };
            opinion = match second.answer_within(input, time)?.value {
                Ok(own) if compare::judge(problem, input, expected, &own).is_none() => {
                    Opinion::Agree
                }
                Ok(_) => return Ok(Opinion::Object(Cause::AgainstFilesDiffer.into())),
                Err(fault) if fault.verdict.is_exhaustion() && !input.is_tiny() => opinion,
                Err(fault) => return Ok(Opinion::Object(fault)),
            };
        }
        // That is what most solutions end with where a promise is broken.
        let has_given_up =
            [json!(-1), json!([]), json!("")].contains(expected) && !self.stated.contains(expected);
        Ok(if has_given_up { Opinion::None } else { opinion })
    }

    pub fn is_reference(&self) -> bool {
        matches!(self.program, Program::Own(_))
    }

    pub fn integers(&self) -> Integers {
        self.runner.as_ref().map_or(Integers::Exact, Runner::integers)
    }

    /// From now on a stand-in gets a process for each input.
    pub fn stop_sharing(&mut self) {
        let is_stand_in = !self.is_reference();
        self.runner.iter_mut().filter(|_| is_stand_in).for_each(|it| it.shares_process = false);
    }

    pub fn answer(&mut self, input: &Input) -> Result<RightAnswer> {
        self.answer_within(input, Duration::MAX)
    }

    pub fn answer_within(&mut self, input: &Input, time: Duration) -> Result<RightAnswer> {
        let run = self.runner()?.run_within(input, time)?;
        let answer = self.answer_of(run);
        match &answer.value {
            Err(fault) if !self.may_have(fault) => Err(self.error(input, fault)),
            _ => Ok(answer),
        }
    }

    /// The answers to the first of `inputs` and to as many more as come cheaply with it.
    pub fn answers(&mut self, inputs: &[Input]) -> Result<Vec<RightAnswer>> {
        let are_tiny = inputs.iter().all(Input::is_tiny);
        let time = match self.is_reference() {
            true => Duration::MAX,
            false if self.has_hung && are_tiny => AFTER_HANG,
            false => BRUTE_FORCE_TIME,
        };
        let runs = self.runner()?.run_batch(inputs, time)?;
        self.has_hung |= are_tiny && runs.iter().any(|it| it.fault() == Some(Verdict::TimeLimit));
        let answers = runs.into_iter().zip(inputs).map(|(run, input)| match &run.outcome {
            // It may have failed only because of the inputs before it.
            Err(fault) if fault.verdict.is_wrong() || !self.may_have(fault) => {
                self.answer(input).map(|it| RightAnswer { cpu: it.cpu + run.cost(), ..it })
            }
            _ => Ok(self.answer_of(run)),
        });
        answers.collect()
    }

    /// The answer to a case that cannot be judged without one.
    pub fn needed_answer(&mut self, Case { file, input }: &Case) -> Result<Value> {
        self.answer(input)?.value.map_err(|fault| match fault.verdict {
            Verdict::NotImplemented if self.is_reference() => {
                anyhow!(message!("oracle-no-answer", case = file.name, slug = self.problem.slug))
            }
            _ => self.error(input, &fault),
        })
    }

    /// An error if a stand-in crashes on an example, or gives another answer than the stated one.
    /// Else whether it has finished it.
    pub fn try_example(&mut self, case @ Case { file, input }: &Case) -> Result<bool> {
        self.seconds.iter_mut().try_for_each(|second| second.try_example(case).map(drop))?;
        let (problem, Some(stated)) = (self.problem, &file.answer) else { return Ok(false) };
        let is_wrong = |run: &Run| match &run.outcome {
            Ok(own) => matches!(
                compare::judge(problem, input, stated, own),
                Some(Difference::At(_) | Difference::Rejected(_))
            ),
            Err(fault) => fault.verdict.is_wrong() || fault.verdict.has_no_solution(),
        };
        let runner = self.runner()?;
        let mut run = runner.run_within(input, BRUTE_FORCE_TIME)?;
        if (is_wrong(&run) || run.has_slept())
            && runner.may_be_to_blame(input, &run, BRUTE_FORCE_TIME)
        {
            runner.keep_to_plain_runs()?;
            run = runner.run_within(input, BRUTE_FORCE_TIME)?;
        }
        match (&run.outcome, &self.program) {
            (Err(fault), _) if is_wrong(&run) => Err(self.error(input, fault)),
            (Ok(own), Program::File(path)) if is_wrong(&run) => {
                let (file, case, [own, stated]) =
                    (path.display(), &file.name, [own, stated].map(shown));
                bail!(message!("oracle-file-wrong", file, case, own, stated))
            }
            (outcome, _) => Ok(outcome.is_ok()),
        }
    }

    /// An error if the reference gives another answer than the one that `case` has.
    pub fn ensure_agrees(&mut self, Case { file, input }: &Case, stated: &Value) -> Result<()> {
        let problem = self.problem;
        if self.is_reference()
            && let Ok(own) = self.runner()?.run(input)?.outcome
            && compare::judge(problem, input, stated, &own).is_some()
        {
            let case = file.path.as_ref().map_or(file.name.clone(), |it| it.display().to_string());
            let [own, stated] = [&own, stated].map(shown);
            bail!(message!("oracle-case-contradicted", case, own, stated, slug = problem.slug));
        }
        Ok(())
    }

    /// A stand-in that has nothing to give has met an input that it was not written for.
    fn answer_of(&self, run: Run) -> RightAnswer {
        let (cpu, function) = (run.cost(), self.problem.manifest.function.as_ref());
        let is_whole = function.is_some_and(|it| matches!(it.returns.innermost(), Type::Int(_)));
        let is_nothing = |answer: &Value| {
            has_gap(answer, is_whole) || *answer == json!([]) && self.answers_records()
        };
        let value = match run.outcome {
            Ok(answer) if !self.is_reference() && is_nothing(&answer) => {
                Err(Cause::ReturnedNothing { value: shown(&answer) }.into())
            }
            outcome => outcome,
        };
        RightAnswer { value, cpu }
    }

    /// Whether the examples' answers are all lists of one length, as pairs are.
    fn answers_records(&self) -> bool {
        let lengths =
            HashSet::<_>::from_iter(self.stated.iter().map(|it| it.as_array().map(Vec::len)));
        self.stated.len() > 1 && lengths.len() == 1 && !lengths.contains(&Some(0))
    }

    fn runner(&mut self) -> Result<&mut Runner<'p>> {
        Ok(match &mut self.runner {
            Some(runner) => runner,
            none => none.insert(match &self.program {
                Program::File(file) => {
                    let include = self.problem.manifest.programs.include.as_deref();
                    Runner::start_helper(self.problem, file, include)?
                }
                own => Runner::start(self.problem, own)?,
            }),
        })
    }

    /// A stand-in may fail on an input that it was not written for, but it has to run.
    fn may_have(&self, fault: &Fault) -> bool {
        match self.is_reference() {
            true => fault.verdict == Verdict::NotImplemented,
            false => !fault.verdict.has_no_solution() && fault.top_level.is_none(),
        }
    }

    fn error(&self, input: &Input, fault: &Fault) -> Error {
        let slug = &self.problem.slug;
        let (verdict, cause) = (words::verdict(fault.verdict), words::cause(&fault.cause));
        let (heading, remedy) = match &self.program {
            Program::File(file) => (
                message!("oracle-file-fails", file = file.display(), verdict, cause),
                message!("oracle-mend-file"),
            ),
            _ => (
                message!("oracle-reference-fails", slug, verdict, cause),
                message!("oracle-mend-reference", slug),
            ),
        };
        let trace = fault.trace.as_ref().map(words::trace).unwrap_or_default();
        let input = cases::on_one_line(&input.shown(), self.problem.manifest.parameters());
        let input = message!("oracle-input", input = text::clip(&input, 300));
        let remedy = format!("{} {remedy}", words::denial(&fault.cause));
        anyhow!("{heading}\n{trace}\n{input}\n{}", remedy.trim_start())
    }
}

/// Whether two programs differ only in their spaces and line ends.
pub fn is_copy(code: &str, other: &str) -> bool {
    code.split_whitespace().eq(other.split_whitespace())
}

/// A null, or a fraction where the numbers are to be whole.
fn has_gap(answer: &Value, is_whole: bool) -> bool {
    match answer {
        Value::Array(items) => items.iter().any(|item| has_gap(item, is_whole)),
        _ => answer.is_null() || is_whole && answer.as_f64().is_some_and(|it| it.fract() != 0.0),
    }
}

fn shown(answer: &Value) -> String {
    text::clip(&text::literal(answer), 80)
}
