//! Why a run gave no answer.

use serde_json::json;

use crate::message;
use crate::model::fault::{Call, Cause, Meaning, Trace};

pub fn cause(cause: &Cause) -> String {
    match cause {
        Cause::DoesNotCompile | Cause::NeedsAnotherFile => message!("fault-does-not-compile"),
        Cause::NoEntryPoint { file, wanted } => message!("fault-no-entry-point", file, wanted),
        Cause::NoFittingFunction { file, wanted } => {
            message!("fault-no-fitting-function", file, wanted)
        }
        Cause::SeveralEntryPoints { method, classes } => {
            message!("fault-several-entry-points", method, classes = classes.join(", "))
        }
        Cause::WrongParameterType { wanted, found } => message!(
            "fault-wrong-parameter-type",
            wanted,
            found = json!(found).as_str().unwrap_or_default()
        ),
        Cause::ArgumentDoesNotFit { value, wanted } => {
            message!("fault-argument-does-not-fit", value, wanted)
        }
        Cause::Panicked(thrown) if thrown.meaning != Some(Meaning::Placeholder) => {
            message!("fault-panicked", message = thrown.message)
        }
        Cause::Panicked(thrown) | Cause::Raised(thrown) => thrown.message.clone(),
        Cause::FailedCheck(thrown) => message!("fault-failed-check", message = thrown.message),
        Cause::BadMemoryAccess { kind } => message!("fault-bad-memory-access", kind),
        Cause::CalledExit { argument } => message!("fault-called-exit", argument),
        Cause::Ended { status } => message!("fault-ended", status),
        Cause::EndedWithoutAnswer => message!("fault-ended-without-answer"),
        Cause::ReadsStdin => message!("fault-reads-stdin"),
        Cause::RedirectsStdin => message!("fault-redirects-stdin"),
        Cause::ReadsFile => message!("fault-reads-file"),
        Cause::MissingPackage { name } => message!("fault-missing-package", name),

        Cause::ReturnedNothing { value } => message!("fault-returned-nothing", value),
        Cause::NotAnAnswer { value, kind: Some(kind) } => {
            message!("fault-kind-is-no-answer", value, kind)
        }
        Cause::NotAnAnswer { value, kind: None } => message!("fault-not-an-answer", value),
        Cause::NotJson { text, was_printed } if text.is_empty() => {
            message!("fault-no-json", was_printed)
        }
        Cause::NotJson { text, was_printed } => message!("fault-not-json", text, was_printed),
        Cause::UnlikeSnapshot { snapshot } => message!("fault-unlike-snapshot", snapshot),

        Cause::TooSlow { seconds } => message!("fault-too-slow", seconds),
        Cause::StillRunning { seconds } => message!("fault-still-running", seconds),
        Cause::AgainstFilesDiffer => message!("fault-against-files-differ"),
        Cause::Slept => message!("fault-slept"),
        Cause::TooMuchMemory { mib } => message!("fault-too-much-memory", mib),
        Cause::TooMuchOutput { mib } => message!("fault-too-much-output", mib),
        Cause::PrintedUntilTimeout => message!("fault-printed-until-timeout"),
        Cause::StackUsedUp { mib } => message!("fault-stack-used-up", mib),
        Cause::RecursedOutOfMemory => message!("fault-recursed-out-of-memory"),
        Cause::RecursedOutOfTime { calls } => message!("fault-recursed-out-of-time", calls),
        Cause::EndlessRecursion => message!("fault-endless-recursion"),

        Cause::NoSolutions => message!("fault-no-solutions"),
        Cause::NoRightAnswer => message!("fault-no-right-answer"),
        Cause::BeyondNumber => message!("fault-beyond-number"),
        Cause::Rejected { complaint } => complaint.clone(),
    }
}

/// Why a confined program may have been refused a file. Empty for any other fault.
pub fn denial(cause: &Cause) -> String {
    let said = cause.thrown().map(|thrown| thrown.message.to_lowercase()).unwrap_or_default();
    let is_denied = ["permission", "not permitted", "denied"].iter().any(|it| said.contains(it));
    if is_denied { message!("fault-confined") } else { String::new() }
}

pub fn trace(trace: &Trace) -> String {
    let (file, calls, depth) = match trace {
        Trace::Calls { file, calls, depth } => (file, calls, depth),
        Trace::Text(text) => return text.clone(),
    };
    let row = |Call { line, function, code }: &Call| match function {
        Some(function) => message!("trace-call", file, line, function) + "\n    " + code,
        None => format!("{file}:{line}\n    {code}"),
    };
    let mut rows: Vec<String> = calls.iter().map(row).collect();
    if *depth > calls.len() {
        rows.insert(calls.len() / 2, message!("trace-more-calls", count = depth - calls.len()));
    }
    rows.join("\n")
}
