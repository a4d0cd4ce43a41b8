//! What further runs show once the counterexample has been shown. Each is sent as it is found.

use anyhow::Result;

use super::edit_tests::EditTests;
use super::survey::Survey;
use super::what_if::{self, Guesses};
use super::{
    Coached, Failure, culprits, hot_lines, near_miss, plain, probed_values, repeated_work,
    small_edit, sorted_input, unread_parameter, warnings, when,
};
use crate::judge::grader::Grader;
use crate::judge::trial::Trial;
use crate::model::coaching::{Coaching, Note};
use crate::model::leads::FailsWhen;
use crate::model::protocol::{Event, Phase};

/// What takes a run that is watched: the values where that needs a build, and the hot lines.
pub fn watch(
    grader: &mut Grader,
    failure: &Failure,
    Coached { coaching, smallest }: &mut Coached,
    emit: &mut dyn FnMut(Event),
) -> Result<()> {
    if !coaching.input_matters()
        || failure.trial.doubt.is_some()
        || grader.submission.attempt().is_none()
    {
        return Ok(());
    }
    let (trial, mut news) = (smallest.as_ref().unwrap_or(&failure.trial), Coaching::default());
    if let Some(case) = coaching.case_mut().filter(|_| !grader.submission.has_inspector()) {
        let before = case.fault.clone();
        news.notes.extend(probed_values::explain(&grader.submission, trial, case)?);
        news.exhibit = (case.fault != before).then(|| case.clone());
    }
    let is_explosive = coaching.growth.as_ref().is_some_and(|it| it.finding.is_explosive());
    let repeated = is_explosive.then(|| repeated_work::find(&mut grader.submission, &trial.input));
    if let Some(note) = repeated.transpose()?.flatten() {
        // A hot line would only lead away from it.
        news.notes.push(note);
    } else if let Some(fault) = coaching.case().and_then(|case| case.fault.as_ref()) {
        news.hot_lines = hot_lines::find(&mut grader.submission, trial, fault)?;
    }
    tell(coaching, news, emit);
    Ok(())
}

/// What takes many runs: when the attempt fails, what would mend it, and on which line.
pub fn search(
    grader: &mut Grader,
    Coached { coaching, smallest }: &mut Coached,
    tests: &EditTests,
    emit: &mut dyn FnMut(Event),
) -> Result<()> {
    let (problem, is_quick) = (grader.problem, tests.grading.quick_leads);
    let is_telling = |trial: &&Trial| trial.expected.is_some() && trial.doubt.is_none();
    let Some(smallest) = smallest.as_ref().filter(is_telling).filter(|_| problem.has_generator())
    else {
        return Ok(());
    };
    emit(Event::Progress { phase: Phase::Surveying, done: 0, total: 1 });
    let mut survey = Survey::take(problem, grader, smallest)?;
    let mut news = Coaching {
        notes: Vec::from_iter(plain::on_survey(grader, &survey)?),
        ..Coaching::default()
    };
    // An attempt that is plainly wrong everywhere passes only by chance.
    let is_plain = news.notes.iter().any(|note| !matches!(note, Note::RightOnlyOnExamples { .. }));
    let is_named = coaching.diagnosis.is_some();
    if !is_quick && !is_named && !is_plain {
        news.notes.extend(unread_parameter::find(grader, &survey)?);
    }
    // A kata's traits are written for small inputs.
    if !is_plain && smallest.input.is_small() {
        news.fails_when = when::find(grader, &mut survey, !is_named)?;
    }
    if !is_quick && news.notes.is_empty() && !coaching.notes.iter().any(Note::holds_for_every_input)
    {
        news.near_miss = near_miss::find(problem, grader, smallest)?.map(|trial| trial.near_miss());
        news.what_if = sorted_input::find(problem, grader, &survey)?;
        if !is_named {
            let is_plain_class = news.fails_when.iter().any(FailsWhen::is_exact);
            news.culprits = culprits::find(grader, &survey, is_plain_class)?;
        }
    }
    tell(coaching, news, emit);
    if survey.trials.len() == 1 || is_quick && !grader.submission.has_inspector() {
        return Ok(());
    }

    if !is_quick && coaching.what_if.is_none() {
        tell(coaching, what_if::find(grader, &survey, tests, Guesses::Likely)?, emit);
    }
    let progress = &mut |done, total| emit(Event::Progress { phase: Phase::Editing, done, total });
    let suspect = small_edit::search(grader, &survey, coaching, tests, progress)?;
    tell(coaching, Coaching { suspect, ..Coaching::default() }, emit);
    if !is_quick && !is_named && coaching.what_if.is_none() {
        let suspect = coaching.suspect.as_ref().map(|it| it.lines[0]);
        tell(coaching, what_if::find(grader, &survey, tests, Guesses::Others { suspect })?, emit);
    }
    if !is_quick && !is_named && coaching.what_if.is_none() {
        let warning = warnings::find(&grader.submission, smallest, coaching)?;
        tell(coaching, Coaching { warning, ..Coaching::default() }, emit);
    }
    Ok(())
}

fn tell(coaching: &mut Coaching, news: Coaching, emit: &mut dyn FnMut(Event)) {
    coaching.add(news.clone());
    emit(Event::Leads(news.into()));
}
