//! What an import yields.

use serde_json::{Map, Value, json};

/// The examples of one problem, and whatever else its source plainly states.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Imported {
    pub(crate) form: Form,
    /// One line without control characters, but otherwise arbitrary text.
    pub(crate) title: Option<String>,
    /// The site, "Programmers" or "Baekjoon", and the problem's number there.
    pub(crate) source: Option<(String, u64)>,
    pub(crate) time_limit_ms: Option<u64>,
    pub(crate) memory_mib: Option<u64>,
    pub(crate) examples: Examples,
    /// Columns that were not read, although they might be parameters.
    pub(crate) left_out: Vec<String>,
    /// Whether each parameter, and then the answer, is a `long` in the site's own signature.
    pub(crate) declared_long: Option<Vec<bool>>,
}

/// The form that was recognised. The message `new-read` selects by these names.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Form {
    ProgrammersTable,
    ProgrammersStdio,
    Baekjoon,
    LeetCode,
    Labelled,
    Companion,
    Cph,
    Files,
    Sample,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Examples {
    Function {
        /// Distinct identifiers as the source spells them: capitals, Hangul and keywords included.
        params: Vec<String>,
        cases: Vec<FunctionCase>,
    },
    Stdio(Vec<StdioCase>),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct FunctionCase {
    /// One value for each parameter, in their order.
    pub(crate) args: Vec<Value>,
    pub(crate) answer: Value,
}

/// Both texts are empty or end in a line feed.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct StdioCase {
    pub(crate) input: String,
    pub(crate) answer: String,
}

impl Imported {
    pub(crate) fn new(form: Form, examples: Examples) -> Self {
        Self {
            form,
            title: None,
            source: None,
            time_limit_ms: None,
            memory_mib: None,
            examples,
            left_out: Vec::new(),
            declared_long: None,
        }
    }

    /// What `new --dry-run --json` reports.
    pub(crate) fn to_json(&self) -> Value {
        match &self.examples {
            Examples::Function { params, cases } => {
                let cases = cases.iter().map(|case| {
                    let input: Map<_, _> = params.iter().cloned().zip(case.args.clone()).collect();
                    json!({ "input": input, "answer": case.answer })
                });
                json!({ "style": "function", "params": params, "cases": Value::from_iter(cases) })
            }
            Examples::Stdio(cases) => {
                let cases =
                    cases.iter().map(|case| json!({ "input": case.input, "answer": case.answer }));
                json!({ "style": "stdio", "cases": Value::from_iter(cases) })
            }
        }
    }
}

impl StdioCase {
    /// Ends every line as a judge would, since editors and JSON files often drop the last ending.
    pub(super) fn new(input: &str, answer: &str) -> Self {
        let terminated = |text: &str| {
            let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            text
        };
        Self { input: terminated(input), answer: terminated(answer) }
    }
}
