//! Runs the attempt with one thing in its code changed, to see whether its failures go away.

use std::time::Duration;

use anyhow::Result;
use serde_json::Value;

use super::edit_tests::{EditTests, RandomInputs, Tried};
use super::survey::Survey;
use crate::edits::rewrites::{self, Rewrite};
use crate::judge::grader::Grader;
use crate::judge::trial::{Probe, Trial};
use crate::kata::compare;
use crate::model::coaching::{Coaching, Note};
use crate::model::leads::Alteration;
use crate::model::verdict::Verdict;

/// Each may cost a build.
const MOST_REWRITES: usize = 4;
/// Up to so many lines, each is left as it was in turn, to see whether it has a part in the fault.
const MOST_NARROWED: usize = 4;
const MOST_PASSING: usize = 50;
const DEADLINE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq)]
pub enum Guesses {
    /// Those that the code or its output gives a reason for.
    Likely,
    /// Those about code that is usually sound. If a line is suspected, only those about that line.
    Others { suspect: Option<usize> },
}

/// The first rewrite that mends every small test. Else a note on a trap that mends the counterexample.
pub fn find(
    grader: &mut Grader,
    survey: &Survey,
    tests: &EditTests,
    guesses: Guesses,
) -> Result<Coaching> {
    let mut found = Coaching::default();
    let Some(syntax) = grader.submission.syntax().filter(|_| crate::can_confine()) else {
        return Ok(found);
    };
    let entry = grader.submission.attempt().and_then(|it| it.entry(syntax.grammar()));
    let mut all = rewrites::all(&syntax, entry.as_deref());
    all.retain(|it| guesses.include(it, &survey.trials[0]));
    let trials = RewriteTrials { grader, survey, tests, code: syntax.code() };
    for rewrite in all.into_iter().take(MOST_REWRITES) {
        match trials.mends(&rewrite)? {
            Mended::All => {
                let what_if = Some(trials.narrow(rewrite, Mended::All)?.what_if());
                return Ok(Coaching { what_if, ..Coaching::default() });
            }
            Mended::Counterexample if guesses == Guesses::Likely && found.notes.is_empty() => {
                found
                    .notes
                    .push(Note::Trap(trials.narrow(rewrite, Mended::Counterexample)?.what_if()));
            }
            _ => {}
        }
    }
    Ok(found)
}

impl Guesses {
    fn include(self, rewrite: &Rewrite, failure: &Trial) -> bool {
        match (&rewrite.change, self) {
            (Alteration::OrderedSet { .. } | Alteration::Rounding, Self::Others { suspect }) => {
                suspect.is_none_or(|line| rewrite.lines().contains(&line))
            }
            (Alteration::OrderedSet { .. } | Alteration::Rounding, _)
            | (_, Self::Others { .. }) => false,
            (Alteration::NoPrints, _) => has_printed_the_answer(failure),
            _ => true,
        }
    }
}

/// Whether the right answer's lines are among those that it has printed.
fn has_printed_the_answer(Trial { run, expected, .. }: &Trial) -> bool {
    let (Ok(Value::String(got)), Some(Value::String(expected))) = (&run.outcome, expected) else {
        return false;
    };
    let mut got = compare::lines(got).into_iter();
    compare::lines(expected).iter().all(|line| got.any(|it| it == *line))
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Mended {
    Nothing,
    Counterexample,
    All,
}

struct RewriteTrials<'t, 'p> {
    grader: &'t Grader<'p>,
    survey: &'t Survey,
    tests: &'t EditTests<'t>,
    code: &'t str,
}

impl RewriteTrials<'_, '_> {
    fn mends(&self, rewrite: &Rewrite) -> Result<Mended> {
        let copy = self.grader.submission.rewritten(rewrite.apply(self.code))?;
        let mut copy = self.grader.with_submission(copy)?;
        let failing = Vec::from_iter(self.survey.failing().map(|trial| trial.input.clone()));
        let passing = self.survey.passing().take(MOST_PASSING);
        let passing = Vec::from_iter(passing.map(|trial| trial.input.clone()));
        let (first, others) = failing.split_at(1);
        // What breaks an input that had passed has taken out something that is needed.
        let rounds = [
            (first, Mended::Nothing),
            (&passing, Mended::Nothing),
            (others, Mended::Counterexample),
        ];
        for (inputs, short_of) in rounds {
            for trial in copy.run_batch(inputs, DEADLINE) {
                if trial?.verdict() != Verdict::Accepted {
                    return Ok(short_of);
                }
            }
        }
        Ok(match self.tests.try_small(&mut copy, RandomInputs::Few)? {
            Tried::Passed => Mended::All,
            _ => Mended::Counterexample,
        })
    }

    fn narrow(&self, mut rewrite: Rewrite, mended: Mended) -> Result<Rewrite> {
        for line in Some(rewrite.lines()).filter(|it| it.len() <= MOST_NARROWED).unwrap_or_default()
        {
            let fewer = rewrite.without(line);
            if !fewer.lines().is_empty() && self.mends(&fewer)? >= mended {
                rewrite = fewer;
            }
        }
        Ok(rewrite)
    }
}
