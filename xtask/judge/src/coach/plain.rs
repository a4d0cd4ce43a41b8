//! The plain things that a survey shows: one answer for all inputs, or a right one in the wrong place.

use anyhow::Result;
use serde_json::Value;

use super::survey::Survey;
use crate::judge::grader::Grader;
use crate::judge::trial::Trial;
use crate::kata::compare;
use crate::model::coaching::Note;
use crate::model::fault::Cause;
use crate::model::text;
use crate::model::verdict::Verdict;
use crate::run::inspector::UnchangedAnswer;

/// Fewer inputs than this may agree by chance.
const ENOUGH: usize = 20;

/// What needs only the counterexample.
pub fn prints_its_answer(trial: &Trial) -> Option<Note> {
    let gave_nothing = match &trial.run.outcome {
        Ok(answer) => answer.is_null(),
        Err(fault) => matches!(fault.cause, Cause::ReturnedNothing { .. }),
    };
    // Each language prints a list and a truth value in its own way.
    let words = |text: &str| {
        let words =
            text.split(|letter: char| letter.is_whitespace() || "[](),'\"".contains(letter));
        words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect::<Vec<_>>()
    };
    let (last, expected) = (trial.run.prints.stdout.lines().last()?, trial.expected.as_ref()?);
    (gave_nothing && words(last) == words(&expected.to_string())).then_some(Note::PrintsItsAnswer)
}

pub fn on_survey(grader: &mut Grader, survey: &Survey) -> Result<Option<Note>> {
    let problem = grader.problem;
    let trials: Vec<&Trial> =
        survey.trials.iter().filter(|it| !it.verdict().is_runaway()).collect();
    if trials.len() < ENOUGH {
        return Ok(None);
    }
    if let Some(note) = one_answer(grader, &trials)? {
        return Ok(Some(note));
    }
    if problem.outline.reads_stdin
        && survey.failing().count() >= ENOUGH / 4
        && is_all_among_prints(grader, survey)
    {
        return Ok(Some(Note::AnswerAmongPrints));
    }

    let examples = problem.workspace.examples(&problem.slug)?.into_iter();
    let examples =
        examples.map(|file| Ok(problem.build(file)?.input)).collect::<Result<Vec<_>>>()?;
    let passed = survey.passing().filter(|trial| examples.contains(&trial.input)).count();
    let (failed, of) = (survey.failing().count(), survey.trials.len() - passed);
    let is_only_examples = passed > 0 && passed == examples.len() && 10 * failed >= 9 * of;
    Ok(is_only_examples.then_some(Note::RightOnlyOnExamples { failed, of }))
}

/// A variable that nothing changes is worth a note even where other inputs crash.
fn one_answer(grader: &mut Grader, trials: &[&Trial]) -> Result<Option<Note>> {
    let Ok(first) = &trials[0].run.outcome else { return Ok(None) };
    let printed = first.as_str().filter(|_| grader.problem.outline.reads_stdin).map(str::trim);
    let answers: Vec<&Value> = trials.iter().flat_map(|trial| &trial.run.outcome).collect();
    if first.is_null() || printed == Some("") || answers.iter().any(|&answer| answer != first) {
        return Ok(None);
    }
    let answer = text::clip(&printed.map_or_else(|| text::literal(first), String::from), 30);
    let unchanged = match grader.submission.inspector()? {
        Some(inspector) => inspector.unchanged_answer()?,
        None => None,
    };
    Ok(match unchanged {
        Some(UnchangedAnswer { name, line }) => {
            Some(Note::AnswerNeverChanges { answer, name, line })
        }
        None if answers.len() < trials.len() => None,
        None => Some(Note::AlwaysTheSameAnswer { answer, inputs: trials.len() }),
    })
}

/// Whether every wrong output is right without its first lines, or every one without its last.
fn is_all_among_prints(grader: &Grader, survey: &Survey) -> bool {
    let is_right = |trial: &Trial, pick: for<'l> fn(&'l [&'l str], usize) -> &'l [&'l str]| {
        let (Ok(Value::String(got)), Some(expected)) = (&trial.run.outcome, &trial.expected) else {
            return false;
        };
        let (lines, count) =
            (compare::lines(got), compare::lines(expected.as_str().unwrap_or_default()).len());
        lines.len() > count && {
            let kept = pick(&lines, count).join("\n").into();
            compare::judge(grader.problem, &trial.input, expected, &kept).is_none()
        }
    };
    let mut wrong = survey.failing().filter(|trial| trial.verdict() != Verdict::TimeLimit);
    wrong.clone().all(|trial| is_right(trial, |lines, count| &lines[lines.len() - count..]))
        || wrong.all(|trial| is_right(trial, |lines, count| &lines[..count]))
}
