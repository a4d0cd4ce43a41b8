//! Why a run gave no answer, as the rest of a sentence that begins "It".

use crate::model::fault::{Call, Cause, Meaning, Trace, ValueKind};

pub fn cause(cause: &Cause) -> String {
    match cause {
        Cause::DoesNotCompile | Cause::NeedsAnotherFile => "does not compile".to_owned(),
        Cause::NoEntryPoint { file, wanted } => {
            format!("{file} needs a `{wanted}` at its top level")
        }
        Cause::NoFittingFunction { file, wanted } => format!(
            "{file} needs a `{wanted}`. Other integer types, borrows, arrays and tuples work too, \
             but not generics or types of your own"
        ),
        Cause::SeveralEntryPoints { method, classes } => format!(
            "has a `{method}` in more than one class: {}. Keep one, and rename the rest",
            classes.join(", ")
        ),
        Cause::WrongParameterType { wanted, found } => format!(
            "`solution` expects {wanted} where the input has {}; compare it with the starter's \
             signature",
            value_kind(*found)
        ),
        Cause::ArgumentDoesNotFit { value, wanted } => format!(
            "got an argument that does not fit the signature of `solution`: {value} is not {wanted}"
        ),

        Cause::Panicked(thrown) if thrown.meaning != Some(Meaning::Placeholder) => {
            format!("panicked with {}", thrown.message)
        }
        Cause::Panicked(thrown) | Cause::Raised(thrown) => thrown.message.clone(),
        Cause::FailedCheck(thrown) => format!("failed in a checked build: {}", thrown.message),
        Cause::BadMemoryAccess { kind } => {
            format!("failed in a checked build: an index or a pointer is out of range ({kind})")
        }
        Cause::CalledExit { argument } => format!("called exit({argument})"),
        Cause::Ended { status } => format!("ended with {status}"),
        Cause::EndedWithoutAnswer => "exited without returning an answer".to_owned(),
        Cause::ReadsStdin => "reads standard input, but `solution` gets its input as arguments: \
                              remove the leftover input() or sys.stdin call"
            .to_owned(),
        Cause::RedirectsStdin => {
            "reads a file in place of standard input: remove the `sys.stdin = open(…)` line"
                .to_owned()
        }
        Cause::ReadsFile => {
            "opens a file, which the site does not have: remove that line, and use \
                             standard input and output"
                .to_owned()
        }

        Cause::ReturnedNothing { value } => format!("returned {value}, which is no answer"),
        Cause::NotAnAnswer { value, kind: Some(kind) } => {
            format!("returned {value}, but a {kind} cannot be an answer")
        }
        Cause::NotAnAnswer { value, kind: None } => {
            format!("returned {value}, but it cannot be an answer")
        }
        Cause::NotJson { text, was_printed } => {
            let gave = if *was_printed { "printed" } else { "returned" };
            match text.as_str() {
                "" => format!("{gave} nothing, where one JSON value was expected"),
                _ => format!("{gave} {text}, which is not one JSON value"),
            }
        }
        Cause::UnlikeSnapshot { snapshot } => format!("the snapshot holds {snapshot}"),

        Cause::TooSlow { seconds } => format!("needed more than {seconds} s of CPU time"),
        Cause::StillRunning { seconds } => {
            format!("was still running after {seconds} s of CPU time")
        }
        Cause::Slept => "slept or waited until its time ran out".to_owned(),
        Cause::TooMuchMemory { mib } => format!("needed more than {mib} MiB"),
        Cause::TooMuchOutput { mib } => format!("printed more than {mib} MiB"),
        Cause::PrintedUntilTimeout => "printed until its time ran out".to_owned(),
        Cause::StackUsedUp { mib } => format!("used up its {mib} MiB of stack"),
        Cause::RecursedOutOfMemory => "recursed until it ran out of memory".to_owned(),
        Cause::RecursedOutOfTime { calls } => {
            format!("was at least {calls} calls deep when its time ran out")
        }
        Cause::EndlessRecursion => "recurses without end".to_owned(),

        Cause::NoRightAnswer => "was not run, since nothing gives the right answer".to_owned(),
        Cause::BeyondNumber => {
            "was passed over, since it has an integer that a Number cannot hold".to_owned()
        }
        Cause::Rejected { complaint: text } | Cause::Worded(text) => text.clone(),
    }
}

pub fn trace(trace: &Trace) -> String {
    let (file, calls, depth) = match trace {
        Trace::Calls { file, calls, depth } => (file, calls, depth),
        Trace::Text(text) => return text.clone(),
    };
    let row = |Call { line, function, code }: &Call| match function {
        Some(function) => format!("{file}:{line} in {function}\n    {code}"),
        None => format!("{file}:{line}\n    {code}"),
    };
    let mut rows: Vec<String> = calls.iter().map(row).collect();
    if *depth > calls.len() {
        rows.insert(calls.len() / 2, format!("… {} more calls …", depth - calls.len()));
    }
    rows.join("\n")
}

fn value_kind(kind: ValueKind) -> &'static str {
    match kind {
        ValueKind::Bool => "a bool",
        ValueKind::Number => "a number",
        ValueKind::Text => "a string",
        ValueKind::List => "a list",
        ValueKind::LongerList => "a longer list",
        ValueKind::ShorterList => "a shorter list",
    }
}
