//! Tests go in through the front, as text or files, so they hold however the readers divide work.

mod folders;
mod properties;
mod samples;
mod signatures;
mod stdio;
mod tables;

use serde_json::{Value, json};

use super::{Examples, parse};

/// The parameters of `text`, then a row for each example: its arguments and its answer.
fn rows(text: &str) -> Value {
    let Examples::Function { params, cases } = parse(text).unwrap().examples else {
        panic!("read as standard input: {text}");
    };
    let rows = cases.into_iter().map(|case| case.args.into_iter().chain([case.answer]).collect());
    [json!(params)].into_iter().chain(rows).collect()
}

/// The input and the answer of each example.
fn pairs(examples: &Examples) -> Vec<(&str, &str)> {
    let Examples::Stdio(cases) = examples else {
        panic!("read as a function: {examples:?}");
    };
    cases.iter().map(|case| (&*case.input, &*case.answer)).collect()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: anyhow::Result<T>, cause: &str) {
    let message = format!("{:#}", result.unwrap_err());
    assert!(message.contains(cause), "expected {cause:?} in {message:?}");
}
