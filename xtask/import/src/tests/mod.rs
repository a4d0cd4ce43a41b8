//! Tests go in through the front, as text or files, so they hold however the readers divide work.

mod arguments;
mod audit;
mod codeforces;
mod folders;
mod in_place;
mod kattis;
mod leeway;
mod properties;
mod samples;
mod signatures;
mod sql;
mod statements;
mod stdio;
mod tables;
mod testcase_ac;

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Examples, Imported, parse};

/// A folder with these files, each given by its path and its text.
fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for (file, text) in files {
        let path = root.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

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

/// There is one warning for each of `words`, in that order, and no other.
#[track_caller]
fn assert_warns(Imported { warnings, .. }: &Imported, words: &[&str]) {
    let has_each = warnings.iter().zip(words).all(|(warning, words)| warning.contains(words));
    assert!(has_each && warnings.len() == words.len(), "expected {words:?} in {warnings:?}");
}
