//! Looks for one small edit that makes the attempt pass everything.
//!
//! Each edit is tried on the counterexample, and the survivors on further small inputs.
//! One that is left is then tried as an attempt of its own, and the one that is shown first has
//! passed a whole grading.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::budget::Budget;
use super::edit_order::{self, Clues};
use super::edit_tests::{EditTests, FEW, LargeCases, RandomInputs, Tried};
use super::survey::Survey;
use crate::edits::{LineEdit, SmallEdit};
use crate::judge::grader::Grader;
use crate::judge::trial::Trial;
use crate::model::coaching::{Coaching, Note};
use crate::model::fault::Meaning;
use crate::model::leads::SuspectLines;
use crate::model::report::milliseconds;
use crate::model::verdict::Verdict;
use crate::run::edited::EditedCopies;
use crate::threads;

const MOST_LINES: usize = 3;
const CHUNK: usize = 60;
/// A step is an edit's run on a sieve.
const SEARCH: Budget = Budget::new(12_000, Duration::from_secs(4));
/// What is left once an edit has been found, and if that one does not finish the large cases.
const AFTER_MENDING: Budget = Budget::new(1_000, Duration::from_millis(300));
const AFTER_SLOW_MENDING: Budget = Budget::new(3_000, Duration::from_millis(900));
const RUNAWAY_STEPS: usize = 20;
/// What an edit costs beyond its runs, if it has passed the sieves and is refuted afterwards.
const REFUTATION_STEPS: usize = 300;
const REFUTATION_TIME: Duration = Duration::from_millis(100);
/// Each input of the survey has been finished in this time, or has been left out.
const SURVEYED_TIME: Duration = Duration::from_millis(200);
const SURVEYED_AT_ONCE: usize = 50;
/// So many failing and so many passing inputs of the survey rank the lines, and sift the edits.
const SAMPLES: usize = 12;
/// One input in so many.
const RARE_FAILURES: usize = 50;

pub fn search(
    grader: &mut Grader,
    survey: &Survey,
    coaching: &Coaching,
    tests: &EditTests,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Option<SuspectLines>> {
    let started = Instant::now();
    if !crate::can_confine() {
        return Ok(None);
    }
    let (failing, passing) = (spread(survey.failing(), SAMPLES), spread(survey.passing(), SAMPLES));
    let clues = Clues {
        failing: failing[..failing.len().div_ceil(2)].iter().map(|it| &it.input).collect(),
        passing: passing.iter().map(|it| &it.input).collect(),
        is_rare: RARE_FAILURES * survey.failing().count() <= survey.trials.len(),
        ..clues_in(coaching, &survey.trials[0])
    };
    let batches = edit_order::batches(&mut grader.submission, &clues)?;

    let mut search = EditSearch {
        sieves: failing.into_iter().chain(passing).cloned().collect(),
        budget: SEARCH.for_leads(),
        large: LargeCases::default(),
        found: Vec::new(),
        grader,
        survey,
        tests,
    };
    search.sieves[0] = survey.trials[0].clone();
    if !survey.trials[0].input.is_tiny() {
        // The small inputs refute most edits far sooner.
        search.sieves.rotate_left(1);
    }
    let (mut done, total) = (0, batches.iter().map(Vec::len).sum());
    for batch in &batches {
        // Another line is not worth another build.
        if search.is_over() || !search.found.is_empty() {
            break;
        }
        progress(done, total);
        if let Some(mut copies) = EditedCopies::of(&mut search.grader.submission, batch)? {
            for chunk in Vec::from_iter(0..batch.len()).chunks(CHUNK) {
                if !search.is_over() {
                    progress(done + chunk[0], total);
                    search.try_edits(&mut copies, batch, chunk)?;
                }
            }
        }
        done += batch.len();
    }
    let EditSearch { grader, mut found, .. } = search;
    // An edit may mend the answers only by taking the speed away.
    let passes_large_cases = found.iter().any(|it| it.passes_large_cases);
    found.retain(|it| it.passes_large_cases == passes_large_cases);
    let Some(Mending { edit: first, .. }) = found.first() else { return Ok(None) };
    let code = grader.submission.attempt().and_then(|attempt| attempt.line(first.line));
    Ok(Some(SuspectLines {
        lines: found.iter().map(|it| it.edit.line).collect(),
        code: code.unwrap_or_default().to_owned(),
        passes_large_cases,
        ms: milliseconds(started.elapsed()),
        fixed: Some(first.code.clone()),
    }))
}

fn clues_in(coaching: &Coaching, Trial { input, expected, .. }: &Trial) -> Clues<'static> {
    let fault = coaching.case().and_then(|case| case.fault.as_ref());
    let overflow = coaching.notes.iter().find_map(|note| match note {
        Note::OverflowAt { line, .. } => Some(Some(*line)),
        Note::Overflow | Note::WrappedAround => Some(None),
        _ => None,
    });
    let has_long_number =
        |text: &str| text.split(|it: char| !it.is_ascii_digit()).any(|it| it.len() >= 5);
    Clues {
        line: overflow.flatten().or(fault.and_then(|fault| fault.line)),
        has_overflowed: overflow.is_some()
            || fault.is_some_and(|it| it.cause.meaning() == Some(Meaning::Overflow)),
        may_overflow: has_long_number(&input.json)
            || expected.as_ref().is_some_and(|it| has_long_number(&it.to_string())),
        ..Clues::default()
    }
}

/// At most `count` trials, evenly from the smaller half of the inputs, the smallest first.
fn spread<'t>(trials: impl Iterator<Item = &'t Trial>, count: usize) -> Vec<&'t Trial> {
    let mut trials: Vec<&Trial> = trials.collect();
    trials.sort_by_key(|trial| trial.input.json.len());
    let step = (trials.len() / 2 / count).max(1);
    trials.into_iter().step_by(step).take(count).collect()
}

struct EditSearch<'s, 'p> {
    grader: &'s mut Grader<'p>,
    survey: &'s Survey,
    tests: &'s EditTests<'s>,
    /// Inputs that an edit is tried on in turn, with how the attempt itself did.
    sieves: Vec<Trial>,
    budget: Budget,
    large: LargeCases,
    /// At most one a line.
    found: Vec<Mending>,
}

struct Mending {
    edit: LineEdit,
    passes_large_cases: bool,
}

impl EditSearch<'_, '_> {
    fn is_over(&self) -> bool {
        self.found.len() == MOST_LINES || self.budget.is_spent()
    }

    fn is_on_new_line(&self, edit: &LineEdit) -> bool {
        self.found.iter().all(|it| it.edit.line != edit.line)
    }

    /// Those of `batch` that have these indices.
    fn try_edits(
        &mut self,
        copies: &mut EditedCopies,
        batch: &[SmallEdit],
        chunk: &[usize],
    ) -> Result<()> {
        let wanted = chunk.iter().copied().filter(|&at| self.is_on_new_line(&batch[at].result));
        for at in self.sift(copies, wanted.collect())? {
            let edit = &batch[at].result;
            if self.is_over() || !self.is_on_new_line(edit) {
                continue;
            } else if let Some(trial) = self.failure_in_survey(copies, at)? {
                self.refuted_by(trial, Duration::ZERO);
            } else if let Some(passes_large_cases) = self.grade(edit)? {
                let further = if passes_large_cases { AFTER_MENDING } else { AFTER_SLOW_MENDING };
                let further = further.for_leads();
                self.budget =
                    if self.found.is_empty() { further } else { self.budget.within(further) };
                self.found.push(Mending { edit: edit.clone(), passes_large_cases });
            }
        }
        Ok(())
    }

    /// Those that pass every sieve.
    fn sift(&mut self, copies: &mut EditedCopies, mut edits: Vec<usize>) -> Result<Vec<usize>> {
        let problem = self.grader.problem;
        for (number, sieve) in self.sieves.iter().enumerate() {
            let (Some(expected), false) = (&sieve.expected, edits.is_empty()) else { continue };
            // Most edits meet only the first sieve, and many of them loop.
            let usual = if sieve.ran_away() {
                Duration::ZERO
            } else {
                sieve.run.cpu + sieve.run.test_call.map_or(Duration::ZERO, |it| it.cpu)
            };
            let time = 5 * usual + Duration::from_millis(if number == 0 { 3 } else { 50 });
            let mut runs =
                copies.run(edits.iter().map(|&at| (at, &sieve.input)), time)?.into_iter();
            edits.retain(|_| {
                let run = runs.next().expect("each edit has a run");
                let has_run_away = run.fault().is_some_and(Verdict::is_runaway);
                self.budget.take_steps(if has_run_away { RUNAWAY_STEPS } else { 1 });
                self.budget.pay(run.cost());
                Trial::judged(problem, &sieve.input, expected.clone(), run).verdict()
                    == Verdict::Accepted
            });
        }
        Ok(edits)
    }

    /// `None` if the edited attempt fails. Else whether it has finished the large cases too.
    fn grade(&mut self, edit: &LineEdit) -> Result<Option<bool>> {
        let mut edited = self.grader.with_submission(self.grader.submission.edited(edit)?)?;
        edited.lanes = self.grader.lanes;
        let tests = self.tests;
        let random =
            if self.found.is_empty() { RandomInputs::WholeGrading } else { RandomInputs::Few };
        let (mut small, large) = if edited.lanes == 1 {
            match tests.try_small(&mut edited, random)? {
                Tried::Passed => {
                    (Tried::Passed, tests.try_large(&mut edited, self.grader, &mut self.large)?)
                }
                small => (small, Tried::Unfinished),
            }
        } else {
            let mut twin = edited.with_submission(edited.submission.twin()?)?;
            edited.lanes -= 1;
            let (small, large) = threads::both(
                || tests.try_small(&mut edited, random),
                || tests.try_large(&mut twin, self.grader, &mut self.large),
            );
            (small?, large?)
        };
        // One that finishes the large cases is shown before those that do not.
        let comes_first =
            !self.found.is_empty() && !self.found.iter().any(|it| it.passes_large_cases);
        if let (Tried::Passed, Tried::Passed, true) = (&small, &large, comes_first) {
            small = tests.try_small(&mut edited, RandomInputs::WholeGrading)?;
        }
        Ok(match (small, large) {
            (Tried::Failed(trial, spent), _) | (_, Tried::Failed(trial, spent)) => {
                self.refuted_by(*trial, spent);
                None
            }
            (Tried::Passed, large) => Some(matches!(large, Tried::Passed)),
            (Tried::Unfinished, _) => {
                self.budget = self.budget.with_steps(0);
                None
            }
        })
    }

    /// This needs no build, and in Python no process for each input.
    fn failure_in_survey(
        &mut self,
        copies: &mut EditedCopies,
        edit: usize,
    ) -> Result<Option<Trial>> {
        let problem = self.grader.problem;
        // Where inputs share a process, the edit is about to get as many in its own.
        let most =
            if self.grader.submission.shares_process { SURVEYED_AT_ONCE } else { usize::MAX };
        let known: Vec<&Trial> =
            self.survey.failing().chain(self.survey.passing()).take(most).collect();
        let mut budget = FEW;
        for known in known.chunks(SURVEYED_AT_ONCE) {
            let runs = copies.run(known.iter().map(|it| (edit, &it.input)), SURVEYED_TIME)?;
            for (run, Trial { input, expected, .. }) in runs.into_iter().zip(known) {
                let trial =
                    Trial::judged(problem, input, expected.clone().unwrap_or_default(), run);
                budget.pay_for(&trial);
                if expected.is_some() && trial.verdict().is_failure() {
                    return Ok(Some(trial));
                }
            }
            if budget.is_spent() {
                break;
            }
        }
        Ok(None)
    }

    /// What has refuted one edit is likely to refute the next, and far sooner as a sieve.
    fn refuted_by(&mut self, trial: Trial, spent: Duration) {
        self.budget.take_steps(REFUTATION_STEPS);
        self.budget.pay(trial.cost() + spent + REFUTATION_TIME);
        if trial.input.is_small() && trial.verdict().is_wrong() {
            self.sieves.insert(1, trial);
        }
    }
}
