//! Reads what `kata_report.py` says of a failure.

use serde::Deserialize;

use crate::model::fault::{Call, Cause, Fault, Meaning, Thrown, TopLevel, Trace};
use crate::toolchain::Attempt;

/// Python's own recursion limit, with room for the server's few frames.
const DEFAULT_LIMIT: usize = 1_010;

#[derive(Deserialize)]
struct PythonIncident {
    #[serde(flatten)]
    what: What,
    /// The line and function of the attempt's outermost and innermost calls.
    calls: Vec<(usize, String)>,
    /// How many calls there were in all.
    depth: usize,
    /// Where the file's own test of `solution` begins, or 0.
    test_line: usize,
}

#[derive(Deserialize)]
#[serde(tag = "what", rename_all = "kebab-case")]
enum What {
    Syntax {
        name: String,
        text: String,
        line: usize,
        column: usize,
    },
    Raised {
        name: String,
        text: String,
        recursion_limit: usize,
    },
    Exit {
        text: String,
    },
    NoSolution,
    ReadsStdin,
    RedirectsStdin,
    NotAnAnswer {
        text: String,
        name: String,
    },
    /// The supervisor interrupted it, and knows why.
    Stopped,
}

pub fn read(reply: &str, attempt: &Attempt) -> Option<Fault> {
    let PythonIncident { what, calls, depth, test_line } = serde_json::from_str(reply).ok()?;
    let file = attempt.name.clone();
    let cause = match what {
        What::Syntax { name, text, line, column } => {
            let code = attempt.line(line).unwrap_or_default().trim_end();
            let trace = Trace::Text(format!("{file}:{line}\n    {code}\n    {:>column$}", "^"));
            let fault = raised(name, &text, Some(Meaning::Syntax)).into();
            return Some(Fault { line: Some(line), trace: Some(trace), ..fault });
        }
        What::Raised { name, text, recursion_limit } => {
            let module = text.split('\'').nth(1).filter(|_| name == "ModuleNotFoundError");
            let is_beside =
                module.is_some_and(|it| attempt.folder.join(format!("{it}.py")).is_file());
            let meaning = if is_beside {
                Some(Meaning::AnotherFile)
            } else {
                meaning(&name, recursion_limit, depth)
            };
            raised(name, &text, meaning)
        }
        What::Exit { text } => Cause::CalledExit { argument: text },
        What::NoSolution => Cause::NoEntryPoint { file, wanted: "def solution(…)".to_owned() },
        What::ReadsStdin => Cause::ReadsStdin,
        What::RedirectsStdin => Cause::RedirectsStdin,
        What::NotAnAnswer { text, name } => {
            Cause::NotAnAnswer { value: text, kind: Some(name).filter(|name| !name.is_empty()) }
        }
        What::Stopped => Cause::EndedWithoutAnswer,
    };
    let outermost =
        calls.first().filter(|(_, function)| attempt.signature.is_some() && function == "<module>");
    let top_level = outermost
        .map(|&(line, _)| TopLevel { line, is_test_call: (1..=line).contains(&test_line) });
    let line = calls.last().map(|&(line, _)| line);
    let calls = calls.into_iter().map(|(line, function)| Call {
        line,
        function: Some(function),
        code: attempt.line(line).unwrap_or_default().trim().to_owned(),
    });
    let trace = Trace::Calls { file: attempt.name.clone(), calls: calls.collect(), depth };
    Some(Fault { line, trace: line.map(|_| trace), top_level, ..cause.into() })
}

fn raised(name: String, text: &str, meaning: Option<Meaning>) -> Cause {
    let message = if text.is_empty() { name.clone() } else { format!("{name}: {text}") };
    Cause::Raised(Thrown { kind: name, message, meaning })
}

fn meaning(name: &str, recursion_limit: usize, depth: usize) -> Option<Meaning> {
    Some(match name {
        "RecursionError" if recursion_limit <= DEFAULT_LIMIT => Meaning::RecursionLimit,
        // A wrapper such as `lru_cache` counts as a call too, so only a part of them is the attempt's.
        "RecursionError" if depth < recursion_limit / 5 => Meaning::NativeRecursionLimit,
        "RecursionError" => Meaning::RaisedRecursionLimit,
        "MemoryError" => Meaning::OutOfMemory,
        "NotImplementedError" => Meaning::Placeholder,
        "EOFError" => Meaning::EndOfInput,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::never_raised(1_005, 999, Meaning::RecursionLimit)]
    #[case::reached(1_000_000, 999_990, Meaning::RaisedRecursionLimit)]
    #[case::reached_through_lru_cache_in_3_11(1_000_000, 499_990, Meaning::RaisedRecursionLimit)]
    #[case::through_lru_cache_in_3_12(1_000_000, 3_300, Meaning::NativeRecursionLimit)]
    fn a_recursion_error_is_told_by_its_depth(
        #[case] limit: usize,
        #[case] depth: usize,
        #[case] wanted: Meaning,
    ) {
        assert_eq!(meaning("RecursionError", limit, depth), Some(wanted));
    }
}
