//! No blame without a valid input.

use std::path::Path;

use rstest::rstest;
use serde_json::json;

use super::*;
use crate::support::lacks_python;

const FEW: &[&str] = &["--stress=200"];
const ALSO_RIGHT: &str = "def solution(heights): return sorted(heights)[-1]";

fn with_promise() -> Learner {
    with_kata(&edit(TALLEST, "입출력 예", "숲이 아름다운 경우만 주어집니다.\n입출력 예"))
}

#[test]
fn a_difference_that_may_break_a_promise_is_neither_saved_nor_counted() {
    if lacks_python() {
        return;
    }
    let learner = with_promise();
    let report = judge_against(&learner, WRONG, &[RIGHT], &["--stress=200", "--remember"]);
    assert_eq!(report["verdict"], "unconfirmed");
    assert_eq!(report["counterexample"]["may_be_unfair"], true);
    assert!(!Path::new(&learner.path("counterexamples/mine")).exists());
    let history = fs::read_to_string(learner.path("history.jsonl")).unwrap();
    assert!(history.contains("partial"), "{history}");
    learner.run(&["judge", "mine", "--stress=200"]).shows(1, &["does not count as a failure"]);
}

#[test]
fn a_failed_example_is_not_shrunk_to_an_input_in_doubt() {
    if lacks_python() {
        return;
    }
    let report = judge_against(&with_promise(), "def solution(h): return h[0]", &[RIGHT], FEW);
    assert_eq!(report["verdict"], "wrong-answer");
    assert_eq!(report["counterexample"]["input"], json!({"heights": [120, 180, 95]}));
}

#[rstest]
#[case::two_that_agree(ALSO_RIGHT, "wrong-answer")]
#[case::a_copy_with_other_spaces("def solution(heights):  return max(heights)\r\n", "unconfirmed")]
#[case::a_copy(RIGHT, "unconfirmed")]
#[case::two_that_differ(WRONG, "accepted")]
fn a_further_file_confirms_a_failure_or_drops_its_input(
    #[case] other: &str,
    #[case] verdict: &str,
) {
    if !lacks_python() {
        assert_eq!(judge_against(&with_promise(), WRONG, &[RIGHT, other], FEW)["verdict"], verdict);
    }
}

#[test]
fn files_that_differ_only_on_large_numbers_are_reported() {
    if lacks_python() {
        return;
    }
    let (learner, capped) = (with_kata(TALLEST), "def solution(h): return min(max(h), 9000)");
    judge_against(&learner, capped, &[RIGHT, capped], &["--stress=20", "--remember"]);
    learner.run(&["judge", "mine", "--stress=200"]).shows(0, &["files differ on"]);
}

#[test]
fn an_endless_search_on_a_few_numbers_may_come_of_a_broken_promise() {
    if lacks_python() {
        return;
    }
    let learner = with_promise();
    edit_manifest(&learner, "python_ms = 10000", "python_ms = 300");
    let attempt = "def solution(h):\n    while len(h) == 1: pass\n    return max(h)";
    assert_eq!(judge_against(&learner, attempt, &[RIGHT], FEW)["verdict"], "unconfirmed");
}

#[rstest]
#[case::a_file_that_copes(RIGHT, "unconfirmed")]
#[case::a_file_that_needs_it(
    "def solution(h):\n    assert len(set(h)) == len(h)\n    return max(h)",
    "accepted"
)]
fn some_inputs_break_a_guess(#[case] other: &str, #[case] verdict: &str) {
    if lacks_python() {
        return;
    }
    let learner = with_kata(TALLEST);
    edit_manifest(&learner, "guessed = [", "guessed = [\"distinct(heights[i])\",");
    let attempt = "def solution(h): return max(h) * h.count(max(h))";
    assert_eq!(judge_against(&learner, attempt, &[other], FEW)["verdict"], verdict);
}

#[test]
fn a_guess_that_few_inputs_break_is_broken_too_and_a_hang_on_that_is_shown() {
    if lacks_python() {
        return;
    }
    let learner = with_kata(
        "제한사항\n1 ≤ times의 길이 ≤ 9\ntimes의 원소는 \"HH:MM\" 꼴입니다.\n입출력 예\ntimes\tresult\n[\"07:30\", \"06:05\"]\t2\n",
    );
    edit_manifest(&learner, "guessed = [", "guessed = [\"distinct(times[i])\",");
    learner.write("mine.py", "def solution(t): return len(t)");
    learner.write(
        "other.py",
        "def solution(t):\n    while len(set(t)) < len(t): pass\n    return len(t)",
    );
    let output = learner.run(&["judge", "mine", "--against=other.py", "--stress=20"]);
    output.shows(0, &["does not finish times = [", "`distinct(times[i])`"]);
}

#[rstest]
#[case::nulls("[None]", "returned [null]")]
#[case::a_hang("all(iter(lambda: 1, 0))", "CPU time")]
fn an_input_that_the_other_file_cannot_answer_is_shown(#[case] answer: &str, #[case] why: &str) {
    if lacks_python() {
        return;
    }
    let learner = with_kata(TALLEST);
    learner.write("mine.py", RIGHT);
    learner.write(
        "other.py",
        format!("def solution(h): return {answer} if h == [50, 50] else max(h)"),
    );
    let output = learner.run(&["judge", "mine", "--against=other.py", "--stress=200"]);
    output.shows(0, &["heights = [50, 50]", why, "score 100"]);
}

#[test]
fn a_pass_on_the_few_inputs_that_the_other_file_answers_solves_nothing() {
    if lacks_python() {
        return;
    }
    let learner = with_kata(TALLEST);
    let other = "def solution(h): return max(h) if len(h) in (2, 3) else None";
    let report = judge_against(&learner, RIGHT, &[other], &["--stress=200", "--remember"]);
    assert!(report["score"]["total"].as_f64() < Some(100.0), "{report}");
    assert_eq!(learner.json(&["status"])["solved"], 0);
}
