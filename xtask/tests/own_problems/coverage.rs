//! The stated limits are reached, with or without a second solution, and a pass says so.

use serde_json::json;

use super::*;
use crate::support::{cannot_run, lacks_python};

fn with_long_lists() -> Learner {
    let learner = with_kata(&edit(TALLEST, "길이 ≤ 1,000", "길이 ≤ 100,000"));
    edit_manifest(&learner, "python_ms = 10000", "python_ms = 500");
    learner
}

#[test]
fn a_pass_says_whether_the_limits_were_reached() {
    if lacks_python() {
        return;
    }
    let stress = |other| {
        judge_against(&with_kata(TALLEST), RIGHT, &[other], &["--stress=100"])["stress"].take()
    };
    assert_eq!(stress(RIGHT)["reached_limits"], true);
    let short = stress("def solution(h): return max(h) if len(h) < 500 else None");
    assert_eq!(short["unreached"], json!(["len(heights) = 1,000"]));
}

#[test]
fn a_quadratic_method_runs_out_of_time_with_nothing_to_compare_it_to() {
    if lacks_python() {
        return;
    }
    let attempt = "def solution(h): return [x for x in h if x == max(h)][0]";
    let report = judge_against(&with_long_lists(), attempt, &[], &[]);
    assert_eq!(report["verdict"], "time-limit");
    assert!(report["growth"]["summary"].is_string(), "{report}");
}

#[test]
fn a_crash_is_found_and_kept_with_nothing_to_compare_it_to() {
    if lacks_python() {
        return;
    }
    let (learner, attempt) = (with_kata(TALLEST), "def solution(h): return max(h[1], *h)");
    let report = judge_against(&learner, attempt, &[], &[]);
    assert_eq!(report["counterexample"]["input"], json!({"heights": [50]}));
    assert_eq!(judge_against(&learner, attempt, &[], &[])["cases"][0]["name"], "saved/1");
    learner
        .run(&["judge", "mine", "--input", "heights = [51, 99]"])
        .shows(0, &["not checked", "99"]);
}

#[test]
fn an_overflow_at_the_limits_is_named_and_the_starter_is_wide_enough() {
    if cannot_run("Solution.java") {
        return;
    }
    let learner = with_long_lists();
    let code = "class Solution { public long solution(int[] h) {\n int sum = 0, most = 0;\n \
        for (int x : h) { sum += x; most = Math.max(most, x); }\n return most; } }";
    let file = learner.write("Solution.java", code);
    learner.run(&["judge", "mine", &file]).shows(0, &["line 3 overflows"]);
    let starter = learner.json(&["start", "mine", "--lang", "java"])["path"].take();
    let starter = fs::read_to_string(starter.as_str().unwrap()).unwrap();
    assert!(starter.contains("long solution(int[]"), "{starter}");
}
