//! Looks for one small edit that makes the attempt pass everything.
//!
//! The inspector tries each edit on the counterexample, and the survivors on further small inputs.
//! One that is left is then graded as an attempt of its own.

use std::time::Duration;

use anyhow::Result;

use super::budget::Budget;
use super::survey::Survey;
use super::{Failure, stress};
use crate::judge::grader::Grader;
use crate::judge::trial::Trial;
use crate::kata::problem::Case;
use crate::model::cases::{CaseFile, Tier};
use crate::model::leads::SuspectLines;
use crate::model::verdict::Verdict;
use crate::run::inspector::Edit;

const MOST_LINES: usize = 3;
const CHUNK: usize = 60;
/// The CPU time for trying edits; and what is left of it, at most, once one has been found.
const SEARCH: Duration = Duration::from_secs(4);
const FURTHER_SEARCH: Duration = Duration::from_millis(500);
/// For the large cases of all the edits that get that far.
const LARGE_CASES: Duration = Duration::from_secs(3);
/// Enough random inputs for an attempt whose failures are common.
const FEW_RANDOM: Budget = Budget::new(2_000, Duration::from_millis(300));
/// How many of the survey's inputs rank the lines, and how many more sift the edits.
const RANKING: [usize; 2] = [6, 12];
const SIFTING: usize = 12;

/// What an edit has to pass.
pub struct Tests<'t> {
    pub failure: &'t Failure,
    /// The stored cases, and the learner's saved ones.
    pub files: &'t [CaseFile],
    pub seed: u64,
}

pub fn search(
    grader: &mut Grader,
    survey: &Survey,
    tests: &Tests,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Option<SuspectLines>> {
    let Some(inspector) = grader.submission.inspector()? else { return Ok(None) };
    let (failing, passing) = (spread(survey.failing(), SIFTING), spread(survey.passing(), SIFTING));
    let inputs = |trials: &[&'_ Trial], most| {
        trials.iter().take(most).map(|it| it.input.clone()).collect::<Vec<_>>()
    };
    let line = survey.trials[0].run.outcome.as_ref().err().and_then(|fault| fault.line);
    let edits =
        inspector.edits(&inputs(&failing, RANKING[0]), &inputs(&passing, RANKING[1]), line)?;

    let is_rare =
        tests.failure.tier >= Tier::Random || 50 * survey.failing().count() < survey.trials.len();
    let mut search = Search {
        sieves: failing.into_iter().chain(passing).cloned().collect(),
        random: if is_rare { stress::budget(None, false) } else { FEW_RANDOM },
        time: SEARCH,
        large_time: LARGE_CASES,
        cases: None,
        grader,
        tests,
    };
    search.sieves[0] = survey.trials[0].clone();
    let mut found: Vec<(Edit, bool)> = Vec::new();
    for (number, chunk) in edits.chunks(CHUNK).enumerate() {
        progress(number * CHUNK, edits.len());
        let is_new =
            |edit: &Edit, found: &[(Edit, bool)]| found.iter().all(|(it, _)| it.line != edit.line);
        for edit in search.sift(chunk.iter().filter(|edit| is_new(edit, &found)).collect())? {
            if found.len() < MOST_LINES
                && is_new(edit, &found)
                && !search.time.is_zero()
                && let Some(passes_large_cases) = search.grade(edit)?
            {
                search.time = if found.is_empty() { FURTHER_SEARCH } else { search.time };
                found.push((edit.clone(), passes_large_cases));
            }
        }
        if found.len() == MOST_LINES || search.time.is_zero() {
            break;
        }
    }
    let passes_large_cases = found.iter().all(|&(_, passes)| passes);
    Ok(found.first().map(|(edit, _)| SuspectLines {
        lines: found.iter().map(|(edit, _)| edit.line).collect(),
        code: search
            .grader
            .submission
            .attempt()
            .and_then(|it| it.line(edit.line))
            .unwrap_or_default()
            .to_owned(),
        passes_large_cases,
        fixed: Some(edit.code.clone()),
    }))
}

/// At most `count` trials, evenly from the smaller half of the inputs, the smallest first.
fn spread<'t>(trials: impl Iterator<Item = &'t Trial>, count: usize) -> Vec<&'t Trial> {
    let mut trials: Vec<&Trial> = trials.collect();
    trials.sort_by_key(|trial| trial.input.json.len());
    let step = (trials.len() / 2 / count).max(1);
    trials.into_iter().step_by(step).take(count).collect()
}

struct Search<'s, 'p> {
    grader: &'s mut Grader<'p>,
    tests: &'s Tests<'s>,
    /// Inputs that an edit is tried on in turn, with how the attempt itself did.
    sieves: Vec<Trial>,
    random: Budget,
    time: Duration,
    large_time: Duration,
    /// Built when the first edit gets that far.
    cases: Option<Vec<Case>>,
}

impl Search<'_, '_> {
    /// Those that pass every sieve.
    fn sift<'e>(&mut self, mut edits: Vec<&'e Edit>) -> Result<Vec<&'e Edit>> {
        let problem = self.grader.problem;
        let inspector = self.grader.submission.inspector()?.expect("it has given the edits");
        for (number, sieve) in self.sieves.iter().enumerate() {
            let (Some(expected), false) = (&sieve.expected, edits.is_empty()) else { continue };
            // Most edits meet only the first sieve, and many of them loop.
            let usual = if sieve.ran_away() {
                Duration::ZERO
            } else {
                sieve.run.cpu + sieve.run.test_call.map_or(Duration::ZERO, |it| it.cpu)
            };
            let time = 5 * usual + Duration::from_millis(if number == 0 { 3 } else { 50 });
            let versions: Vec<&[Edit]> =
                edits.iter().map(|&edit| std::slice::from_ref(edit)).collect();
            let mut runs = inspector.run(&versions, &sieve.input, time)?.into_iter();
            edits.retain(|_| {
                let run = runs.next().expect("each edit has a run");
                self.time = self.time.saturating_sub(run.cpu);
                Trial::judged(problem, &sieve.input, expected.clone(), run).verdict()
                    == Verdict::Accepted
            });
        }
        Ok(edits)
    }

    /// `None` if the edited attempt fails. Else whether it has finished the large cases too.
    fn grade(&mut self, edit: &Edit) -> Result<Option<bool>> {
        let problem = self.grader.problem;
        let cases = match self.cases.take() {
            Some(cases) => cases,
            None => self
                .tests
                .files
                .iter()
                .map(|file| problem.build(file.clone()))
                .collect::<Result<_>>()?,
        };
        let edited = self.grader.submission.edited(edit)?;
        let own = std::mem::replace(&mut self.grader.submission, edited);
        let outcome = self.grade_submission(&cases);
        (self.grader.submission, self.cases) = (own, Some(cases));
        outcome
    }

    fn grade_submission(&mut self, cases: &[Case]) -> Result<Option<bool>> {
        let (problem, failure) = (self.grader.problem, self.tests.failure);
        let is_large = |case: &&Case| {
            case.file.tier == Tier::Efficiency && case.input != failure.trial.input
                || !case.input.is_small() && case.file.tier == Tier::Saved
        };
        for case in cases.iter().filter(|case| !is_large(case)) {
            let trial = self.grader.try_case(case, self.time.max(FURTHER_SEARCH))?;
            if trial.verdict().is_failure() {
                return Ok(self.refuted_by(trial));
            }
        }
        let (count, size) = (self.random.steps_left(), problem.manifest.random.size);
        let first = failure.trial.input.clone();
        let inputs = (failure.tier == Tier::Random).then_some(Ok(first)).into_iter();
        let inputs = inputs.chain(problem.sweep_then_mix(count, size, self.tests.seed));
        if let Some(trial) = stress::run(self.grader, inputs, self.random, &mut drop)?.failure {
            return Ok(self.refuted_by(trial));
        }
        let mut has_finished = true;
        for case in cases.iter().filter(is_large) {
            if self.large_time.is_zero() {
                return Ok(Some(false));
            }
            let trial = self.grader.try_case(case, self.large_time)?;
            self.large_time = self.large_time.saturating_sub(trial.run.cpu);
            match trial.verdict() {
                Verdict::TimeLimit => has_finished = false,
                verdict if verdict.is_failure() => return Ok(self.refuted_by(trial)),
                _ => {}
            }
        }
        Ok(Some(has_finished))
    }

    /// What has refuted one edit is likely to refute the next, and far sooner as a sieve.
    fn refuted_by(&mut self, trial: Trial) -> Option<bool> {
        self.time = self.time.saturating_sub(trial.cost() + Duration::from_millis(100));
        if trial.input.is_small() && trial.verdict().is_wrong() {
            self.sieves.insert(1, trial);
        }
        None
    }
}
