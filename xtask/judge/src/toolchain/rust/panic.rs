//! Reads a panic, whether the shim caught it or Rust's runtime printed it.

use crate::model::fault::{Cause, Fault, Meaning, Thrown};
use crate::toolchain::Attempt;

/// The shim sends a panic as the text that the runtime would print, and a misfit as its cause.
pub fn from_shim(reply: &str, attempt: Option<&Attempt>) -> Option<Fault> {
    match serde_json::from_str::<String>(reply) {
        Ok(report) => read(&report, attempt),
        Err(_) => serde_json::from_str::<Cause>(reply).ok().map(Fault::from),
    }
}

/// Removes what the runtime printed about a panic or a stack overflow, which the verdict says better.
pub fn take_from(stderr: &mut String, attempt: Option<&Attempt>) -> Option<Fault> {
    // Of several panics the first matters: a later one is usually the `unwrap` of its thread.
    let (start, _) = stderr.match_indices("\nthread '").find(|&(start, _)| {
        let line = stderr[start + 1..].lines().next().unwrap_or_default();
        line.contains(" panicked at ") || line.ends_with("has overflowed its stack")
    })?;
    let report = stderr.split_off(start);
    read(report[1..].split("\nthread '").next()?, attempt)
}

/// `… panicked at FILE:LINE:COLUMN:`, then the message, then a backtrace or a note.
fn read(report: &str, attempt: Option<&Attempt>) -> Option<Fault> {
    let (place, rest) = report.split_once("panicked at ")?.1.split_once(":\n")?;
    let (text, backtrace) = rest.split_once("\nstack backtrace:").unwrap_or((rest, ""));
    let text = text.split("\nnote: run with").next()?.trim_end();
    let head = text.split(':').next()?;
    let thrown = Thrown {
        kind: head.chars().filter(|letter| letter.is_alphabetic()).collect(),
        message: if attempt.is_some() { text.to_owned() } else { format!("{text}: {place}") },
        meaning: meaning(text),
    };
    let frames = backtrace.lines().filter_map(|frame| frame.trim_start().strip_prefix("at "));
    let line = attempt.and_then(|attempt| {
        let places = [place].into_iter().chain(frames);
        places.filter(|place| !place.starts_with("/rustc/")).find_map(|place| {
            let (folder, numbers) = place.split_once(&format!("{}:", attempt.name))?;
            let line = numbers.split(':').next()?.parse().ok();
            line.filter(|_| folder.is_empty() || folder.ends_with(std::path::is_separator))
        })
    });
    Some(Fault { line, ..Cause::Panicked(thrown).into() })
}

fn meaning(text: &str) -> Option<Meaning> {
    Some(match text {
        _ if harness::worker::solve::is_placeholder(text) => Meaning::Placeholder,
        "attempt to subtract with overflow" => Meaning::UnsignedBelowZero,
        _ if text.starts_with("attempt to") && text.ends_with("with overflow") => Meaning::Overflow,
        _ if text.contains("the index is 1844674407370") => Meaning::NegativeIndex,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_panic_is_taken_with_the_learners_line_and_their_own_prints_stay() {
        let attempt = Attempt { name: "a.rs".into(), ..Attempt::default() };
        let mut stderr = "mine\n\nthread '<unnamed>' (7) panicked at /rustc/x/library/a.rs:3:5:\n\
            attempt to multiply with overflow\nstack backtrace:\n  0: pow\n     at /rustc/x/a.rs:3:5\n\
            \x20 1: main\n     at ./a.rs:12:9\n\nthread 'main' panicked at a.rs:20:1:\nunwrap\n"
            .to_owned();
        let fault = take_from(&mut stderr, Some(&attempt)).unwrap();
        assert_eq!((fault.line, fault.cause.meaning()), (Some(12), Some(Meaning::Overflow)));
        assert_eq!(stderr, "mine\n");
    }
}
