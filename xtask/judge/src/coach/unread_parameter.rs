//! A parameter that the attempt never reads, though the answer depends on it.

use anyhow::Result;

use super::survey::Survey;
use crate::judge::grader::Grader;
use crate::model::coaching::Note;
use crate::syntax::Function;

/// So many inputs lend the counterexample their value.
const MOST_LENDERS: usize = 40;

pub fn find(grader: &mut Grader, survey: &Survey) -> Result<Option<Note>> {
    let (Some(syntax), Some(attempt)) = (grader.submission.syntax(), grader.submission.attempt())
    else {
        return Ok(None);
    };
    let entry = attempt.entry(syntax.grammar());
    let mut functions = syntax.root().descendants().filter_map(Function::of);
    let Some(function) = functions.find(|it| Some(it.name) == entry.as_deref()) else {
        return Ok(None);
    };
    let uses = |name: &str| function.node.tokens().filter(|it| it.text() == name).count();
    let ours = grader.problem.manifest.parameters();
    for (at, parameter) in function.parameters.iter().enumerate() {
        let named = parameter.any_field("name declarator pattern left").unwrap_or(*parameter);
        let Some(name) = named.descendants().find(|it| it.is("identifier")) else {
            continue;
        };
        let is_unread = uses(name.text()) == 1 && uses("arguments") + uses("locals") == 0;
        if is_unread
            && ours.len() == function.parameters.len()
            && changes_the_answer(grader, survey, &ours[at].name)?
        {
            return Ok(Some(Note::UnreadParameter { name: name.text().to_owned() }));
        }
    }
    Ok(None)
}

/// Whether the counterexample gets another right answer with another value for it. A list's
/// length, say, cannot differ alone.
fn changes_the_answer(grader: &mut Grader, survey: &Survey, parameter: &str) -> Result<bool> {
    let failure = &survey.trials[0];
    for lender in survey.trials.iter().take(MOST_LENDERS) {
        let mut other = failure.input.structure();
        other[parameter] = lender.input.structure()[parameter].take();
        let Ok(other) = grader.problem.validate(&other) else { continue };
        if grader.oracle.answer(&other)?.value.is_ok_and(|it| Some(it) != failure.expected) {
            return Ok(true);
        }
    }
    Ok(false)
}
