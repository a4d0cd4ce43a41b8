//! What a shim says of a failure.

use serde::Deserialize;

use super::Attempt;
use crate::model::fault::{Call, Cause, Fault, TopLevel, Trace};

/// Of a longer chain of calls, only the ends are shown.
const MOST_CALLS: usize = 4;

#[derive(Deserialize)]
pub struct Incident {
    pub cause: Cause,
    /// The line and the function of each of the attempt's calls, the outermost first.
    #[serde(default)]
    pub calls: Vec<(usize, String)>,
    /// Otherwise the runtime has kept only the innermost calls.
    #[serde(default)]
    pub is_whole: bool,
    /// How many calls there were, if the shim has sent only the ends of the chain.
    pub depth: Option<usize>,
    /// A compiler's message, to show in place of the calls.
    pub text: Option<String>,
    pub top_level: Option<TopLevel>,
}

impl Incident {
    pub fn read(json: &str, attempt: &Attempt) -> Option<Fault> {
        Some(serde_json::from_str::<Self>(json).ok()?.into_fault(attempt))
    }

    pub fn into_fault(self, attempt: &Attempt) -> Fault {
        let Self { cause, mut calls, is_whole, depth, text, top_level } = self;
        // A shim that is interrupted from outside knows only the calls.
        let top_level = top_level.or(match &calls[..] {
            [(line, outer), (_, inner), ..]
                if is_whole && outer.is_empty() && inner == "solution" =>
            {
                attempt.signature.as_ref().map(|_| TopLevel { line: *line, is_test_call: true })
            }
            _ => None,
        });
        if !is_whole {
            calls.drain(..calls.len().saturating_sub(MOST_CALLS));
            calls.dedup();
        }
        let line = calls.last().map(|&(line, _)| line);
        let depth = depth.unwrap_or(calls.len());
        if calls.len() > MOST_CALLS {
            calls.drain(MOST_CALLS / 2..calls.len() - MOST_CALLS / 2);
        }
        let calls = calls.into_iter().map(|(line, function)| Call {
            line,
            function: Some(function).filter(|name| !name.is_empty()),
            code: attempt.line(line).unwrap_or_default().trim().to_owned(),
        });
        let calls = Trace::Calls { file: attempt.name.clone(), calls: calls.collect(), depth };
        let trace = text.map(Trace::Text).or(line.map(|_| calls));
        Fault { line, trace, top_level, ..cause.into() }
    }
}
