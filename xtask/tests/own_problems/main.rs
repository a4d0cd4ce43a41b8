//! Problems that a learner brings, kept as data outside a workspace.

#[path = "../support/mod.rs"]
mod support;

mod coverage;
mod data;
mod fairness;
mod generators;
mod limits;
mod testcase_ac;

use std::fs;

use serde_json::Value;
use support::{Learner, edit};

/// The greatest of a list.
const TALLEST: &str = "# 가장 큰 나무\n\n나무들의 키가 주어집니다.\n\n제한사항\n1 ≤ heights의 길이 ≤ 1,000\n\
    50 ≤ heights[i] ≤ 1,000,000\n입출력 예\nheights\tresult\n[120, 180, 95]\t180\n[60, 75]\t75\n";
const RIGHT: &str = "def solution(heights): return max(heights)";
/// Right on the examples.
const WRONG: &str = "def solution(heights): return max(heights[:2])";

/// One who has imported `page` as the kata `mine`.
fn with_kata(page: &str) -> Learner {
    let learner = Learner::outside_workspace();
    learner.write("page.txt", page);
    learner.run(&["new", "mine", "--from", "page.txt"]).shows(0, &[]);
    learner
}

/// The report on `attempt`, with each of `others` as an `--against` file.
fn judge_against(learner: &Learner, attempt: &str, others: &[&str], flags: &[&str]) -> Value {
    learner.write("mine.py", attempt);
    let files = others.iter().enumerate();
    let files =
        files.map(|(at, code)| format!("--against={}", learner.write(&format!("{at}.py"), code)));
    let files = Vec::from_iter(files);
    let files = Vec::from_iter(files.iter().map(String::as_str));
    learner.judge(&[&["mine", "--no-leads"], &files[..], flags].concat())
}

fn edit_manifest(learner: &Learner, from: &str, to: &str) {
    let text = fs::read_to_string(learner.path("problems/mine/kata.toml")).unwrap();
    learner.write("problems/mine/kata.toml", edit(&text, from, to));
}
