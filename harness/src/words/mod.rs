//! Faults, notes and findings as English sentences. Both `cargo test` and the `kata` program print
//! them, so they live here. No decision is ever taken by reading one.
//!
//! Each such enum has a `Worded` variant that holds a finished sentence, and is a plain string in
//! JSON. [`report`] turns all others into it, which gives `judge --json`. It is also how the events
//! of a version 0.1 workspace are read, whose judge sends sentences.

mod fault;
mod growth;
mod leads;
mod note;

pub use fault::{cause, trace};
pub use growth::finding;
pub use leads::{fails_when, suspect};
pub use note::note;

use crate::message;
use crate::model::case_detail::CaseDetail;
use crate::model::cases::Tier;
use crate::model::coaching::{Coaching, Finding, Note};
use crate::model::fault::{Cause, Trace};
use crate::model::leads::Condition;
use crate::model::protocol::{Phase, Warning};
use crate::model::report::Report;
use crate::model::verdict::Verdict;

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => message!("verdict-accepted"),
        Verdict::WrongAnswer => message!("verdict-wrong-answer"),
        Verdict::TimeLimit => message!("verdict-time-limit"),
        Verdict::MemoryLimit => message!("verdict-memory-limit"),
        Verdict::OutputLimit => message!("verdict-output-limit"),
        Verdict::StackOverflow => message!("verdict-stack-overflow"),
        Verdict::RuntimeError => message!("verdict-runtime-error"),
        Verdict::CompileError => message!("verdict-compile-error"),
        Verdict::NotImplemented => message!("verdict-not-implemented"),
        Verdict::Skipped => message!("verdict-skipped"),
    }
}

pub fn tier(tier: Tier) -> String {
    match tier {
        Tier::Saved => message!("tier-saved"),
        Tier::Examples => message!("tier-examples"),
        Tier::Accuracy => message!("tier-accuracy"),
        Tier::Random => message!("tier-random"),
        Tier::Efficiency => message!("tier-efficiency"),
    }
}

pub fn report(report: &Report) -> Report {
    Report { coaching: coaching(&report.coaching), ..report.clone() }
}

pub fn coaching(coaching: &Coaching) -> Coaching {
    let mut worded = coaching.clone();
    for each in worded.counterexample.iter_mut().chain(&mut worded.exhibit) {
        *each = case(each);
    }
    for each in &mut worded.notes {
        *each = Note::Worded(note(each));
    }
    if let Some(growth) = &mut worded.growth {
        growth.finding = Finding::Worded(finding(&growth.finding));
    }
    for each in &mut worded.fails_when {
        each.condition = Condition::Worded(fails_when(each));
    }
    worded.suspect.iter_mut().for_each(|suspect| suspect.fixed = None);
    worded
}

pub fn case(case: &CaseDetail) -> CaseDetail {
    let mut worded = case.clone();
    if let Some(fault) = &mut worded.fault {
        fault.cause = Cause::Worded(cause(&fault.cause));
        fault.trace = fault.trace.as_ref().map(|each| Trace::Text(trace(each)));
    }
    worded
}

pub fn phase(phase: &Phase) -> String {
    match phase {
        Phase::Building => "compiling".to_owned(),
        Phase::Shrinking => "looking for the smallest failing input".to_owned(),
        Phase::Surveying => "looking for what the failing inputs share".to_owned(),
        Phase::Editing => "trying small changes to your code".to_owned(),
        Phase::Tier(tier) => tier.to_string(),
        Phase::Case(text) | Phase::Worded(text) => text.clone(),
    }
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::AgainstIsWrong { case } => format!(
            "the `--against` file is wrong on {case}, so its answers may be wrong below. Judge and \
             mend it first"
        ),
        Warning::FewInputsCompared { count } => format!(
            "only {count} random inputs were compared: the `--against` file is too slow for the next"
        ),
        Warning::NoGenerator { slug, examples_only } => format!(
            "only the {} are checked, since {slug} has no generator. To compare the two files on \
             more, give `--cases` a folder of inputs, or write `random` in problems/{slug}/src/inputs.rs",
            if *examples_only { "examples" } else { "stored cases" }
        ),
        Warning::SavedCaseHasNoAnswer { case, has_stand_in: false } => format!(
            "{case} is not tried, since the kata has no reference to give its answer. Add `--against`"
        ),
        Warning::SavedCaseHasNoAnswer { case, has_stand_in: true } => {
            format!("{case} is not tried, since the `--against` file cannot finish it")
        }
        Warning::StillRunning { case, seconds, place, limit } => {
            let at = place.as_ref().map(|place| format!(", at {place}")).unwrap_or_default();
            format!(
                "{case} is still running after {seconds} s of CPU time{at}. It may take {limit} s"
            )
        }
        Warning::EndedEarly { error } => {
            format!("the verdict stands, but the grading ended early: {error}")
        }
        Warning::KataPrinted { line } => format!("the kata printed: {line}"),
        Warning::BrokenSavedCase { error } => format!("skipped a saved counterexample: {error}"),
        Warning::UndeclaredNaiveFailure { case, verdict } => format!(
            "the naive version does not finish {case}. Under [naive_fails] in kata.toml, add: \
             {case:?} = \"{verdict}\""
        ),
        Warning::Worded(text) => text.clone(),
    }
}
