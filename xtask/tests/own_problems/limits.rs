//! Random inputs that keep a pasted problem's limits.

use rstest::rstest;
use serde_json::{Value, json};

use super::*;
use crate::support::lacks_python;

fn compare(learner: &Learner, attempt: &str, other: &str) -> Value {
    judge_against(learner, attempt, &[other], &["--stress=400"])
}

#[rstest]
#[case::a_stated_minimum(TALLEST, "def solution(h): return max([50] + h)", RIGHT)]
#[case::linked_lengths(
    "widths와 heights의 길이는 같습니다.\n입출력 예\nwidths\theights\tresult\n[2, 3]\t[1, 4]\t10\n[4]\t[3]\t7\n",
    "def solution(w, h): return sum(w) + sum(h)",
    "def solution(w, h): return sum(map(sum, zip(w, h)))"
)]
#[case::a_form(
    "alarms의 원소는 \"HH:MM\" 꼴입니다.\n입출력 예\nalarms\tresult\n[\"07:30\", \"06:05\"]\t6\n[\"11:00\"]\t11\n",
    "def solution(a): return int(min(a)[:2])",
    "def solution(a): return min(int(t.split(':')[0]) for t in a)"
)]
fn solutions_that_agree_on_every_legal_input_are_accepted(
    #[case] page: &str,
    #[case] attempt: &str,
    #[case] other: &str,
) {
    if lacks_python() {
        return;
    }
    let report = compare(&with_kata(page), attempt, other);
    assert_eq!((&report["verdict"], &report["stress"]["cases"]), (&json!("accepted"), &json!(400)));
}

#[test]
fn a_counterexample_is_shrunk_within_the_limits_and_is_fair() {
    if lacks_python() {
        return;
    }
    let found = &compare(&with_kata(TALLEST), WRONG, RIGHT)["counterexample"];
    assert_eq!(found["input"], json!({"heights": [50, 50, 51]}));
    assert_eq!(found["may_be_unfair"], false);
}

#[rstest]
#[case::large_numbers("def solution(h): return min(max(h), 900_000)")]
#[case::long_lists("def solution(h): return max(h) + (len(h) == 70)")]
fn the_stated_ranges_are_reached(#[case] attempt: &str) {
    if lacks_python() {
        return;
    }
    let learner = with_kata(&edit(TALLEST, "길이 ≤ 1,000", "길이 ≤ 70"));
    assert_eq!(compare(&learner, attempt, RIGHT)["verdict"], "wrong-answer");
}

#[test]
fn a_limit_that_was_not_understood_is_quoted_until_a_person_writes_it() {
    if lacks_python() {
        return;
    }
    let line = "셋째 나무부터는 둘째 나무에 가려 보이지 않음이 보장됩니다.";
    let learner = Learner::outside_workspace();
    learner.write("page.txt", edit(TALLEST, "입출력 예", &format!("{line}\n입출력 예")));
    learner.run(&["new", "mine", "--from", "page.txt"]).shows(0, &[line]);
    assert_eq!(compare(&learner, WRONG, RIGHT)["counterexample"]["may_be_unfair"], true);
    let judge = ["judge", "mine", "--against", "0.py", "--stress=400", "--no-leads"];
    learner.run(&judge).shows(1, &["may be unfair", line]);

    edit_manifest(&learner, "limits = [", "limits = [\"heights[i] <= heights[1]\",");
    learner.run(&judge).shows(0, &[]);
}

#[test]
fn an_input_that_the_other_file_crashes_on_is_passed_over() {
    if lacks_python() {
        return;
    }
    let learner = with_kata(TALLEST);
    learner.write("mine.py", "def solution(h): return max(h) if len(h) > 1 else 0");
    learner.write("other.py", "def solution(h): return max(h[1], *h)");
    let output = learner.run(&["judge", "mine", "--against", "other.py", "--stress=40"]);
    output.shows(0, &["passed over", "IndexError"]);
}

#[rstest]
#[case("50 <= height[i]", "`height` is no parameter")]
#[case("heights[i] <=", "ends too early")]
#[case("heights[i] >= 100", "breaks the limit `heights[i] >= 100`")]
fn a_mistake_in_a_limit_is_an_error_that_names_it(#[case] line: &str, #[case] error: &str) {
    let learner = with_kata(TALLEST);
    edit_manifest(&learner, "limits = [", &format!("limits = [\"{line}\","));
    learner.run(&["judge", "mine", "--", "true"]).shows(2, &[error, "kata.toml"]);
}

#[rstest::rstest]
#[case::too_many("'len(heights) <= 9999', ".repeat(20_000), "at most 1000")]
#[case::too_long(format!("'heights[i] in [{}]', ", "99, ".repeat(25_000)), "at most 10000 bytes")]
#[case::long_and_unreadable(format!("'{}', ", "가".repeat(3_000)), "kata.toml")]
fn limits_beyond_reason_are_refused_in_a_few_words(#[case] lines: String, #[case] why: &str) {
    let learner = with_kata(TALLEST);
    edit_manifest(&learner, "limits = [", &format!("limits = [{lines}"));
    let output = learner.run(&["judge", "mine", &learner.write("a.py", RIGHT)]).shows(2, &[why]);
    assert!(output.stderr.chars().count() < 2_000, "{}", output.stderr);
}

/// `reverse=True` mends it for heights of one length, which are all that small inputs have.
#[test]
fn a_change_is_said_to_pass_only_if_the_next_grading_agrees() {
    if lacks_python() {
        return;
    }
    let page = "제한사항\n1 ≤ heights의 길이 ≤ 1,000\n50 ≤ heights[i] ≤ 250\n입출력 예\nheights\tresult\n[170, 180]\t180\n[200, 150, 150]\t200\n";
    let learner = with_kata(page);
    learner.write("brute.py", RIGHT);
    let code = "def solution(heights):\n    return sorted(heights, key=str, reverse=False)[0]\n";
    learner.write("mine.py", code);
    let report = learner.judge(&["mine", "--against=brute.py", "--remember"]);
    assert_eq!(report["verdict"], "wrong-answer");
    if !report["suspect"].is_null() {
        let after = learner.json(&["hint", "mine", "--fix"])["after"].clone();
        learner.write("mine.py", format!("def solution(heights):\n{}\n", after.as_str().unwrap()));
        assert_eq!(learner.judge(&["mine"])["verdict"], "accepted", "{after}");
    }
}
