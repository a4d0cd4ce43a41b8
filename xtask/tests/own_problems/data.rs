//! A kata that has no Rust, among the daily commands.

use std::path::Path;

use super::*;
use crate::support::{Output, lacks_python};

#[test]
fn a_problem_is_imported_and_shown_with_no_tool_on_the_path() {
    let learner = Learner::outside_workspace();
    learner.write("page.txt", TALLEST);
    let run = |arguments: &[&str]| Output::of(learner.command(arguments).env("PATH", ""));
    run(&["new", "mine", "--from", "page.txt"]).shows(0, &["50 <= heights[i] <= 1,000,000"]);
    run(&["show", "mine"]).shows(0, &["나무들의 키가 주어집니다.", "[120, 180, 95]"]);
    assert!(!Path::new(&learner.path("problems/mine/Cargo.toml")).exists());
    run(&["new", "mine", "--from", "page.txt"]).shows(2, &["is taken"]);
}

#[test]
fn a_pass_on_the_examples_alone_is_counted_apart_until_more_is_checked() {
    if lacks_python() {
        return;
    }
    let learner = with_kata(TALLEST);
    learner.write("mine.py", RIGHT);
    learner.run(&["judge", "mine"]).shows(0, &["only examples were checked"]);
    assert_eq!(learner.json(&["status"])["examples_only"], 1);

    learner.write("brute.py", "def solution(heights): return sorted(heights)[-1]");
    let report = learner.judge(&["mine", "--against", "brute.py", "--stress=50"]);
    assert_eq!(report["examples_only"], false);
    assert_eq!(learner.json(&["status"])["examples_only"], 1);
    learner
        .run(&["judge", "mine", "--against=brute.py", "--remember", "--stress=50"])
        .shows(0, &[]);
    let status = learner.json(&["status"]);
    assert_eq!((&status["solved"], status.get("examples_only")), (&1.into(), None));
}

#[test]
fn there_is_no_solution_to_show_or_to_judge() {
    let learner = with_kata(TALLEST);
    learner
        .run(&["judge", "mine", "--solution", "reference"])
        .shows(2, &["no solutions of its own"]);
    learner.run(&["hint", "mine", "--solution"]).shows(2, &["mine"]).hides(&["panicked"]);
}
