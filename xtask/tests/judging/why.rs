//! Why the right answer is right: under the examples, and beside a wrong answer.

use rstest::rstest;
use serde_json::json;

use crate::leads::{assert_fits, judge, report, solution};
use crate::support::{Learner, edit};

/// No pitfall answers like it, and no small edit mends it.
const HOME_MADE: &str = "def solution(n, lost, reserve):
    return min(n, n - len(lost) + len(reserve))
";

#[test]
fn every_example_of_every_kata_is_explained() {
    let learner = Learner::outside_workspace();
    for kata in built_in::KATAS {
        let shown = learner.json(&["show", kata.slug]);
        for example in shown["examples"].as_array().unwrap() {
            assert!(example["why"][0].is_string(), "{}: {example}", kata.slug);
        }
    }
}

#[rstest]
#[case("en", "answer 5 because Student 2 borrows from student 1. Student 4 borrows")]
#[case("ko", "정답 5 정답 해설 2번 학생이 1번 학생에게 빌립니다. 4번 학생이")]
fn show_explains_an_example_under_its_answer(#[case] language: &'static str, #[case] says: &str) {
    Learner::outside_workspace().reading(language).run(&["show", "gym-clothes"]).shows(0, &[says]);
}

#[test]
fn an_exam_explains_no_example() {
    let learner = Learner::outside_workspace();
    learner.json(&["exam", "start", "kakao-2020"]);
    let example = &learner.json(&["show", "string-compression"])["examples"][0];
    assert_eq!(json!([example["answer"], example["why"]]), json!([7, null]));
}

#[test]
fn a_home_made_method_is_told_what_it_has_missed() {
    let Some(report) = report("gym-clothes", HOME_MADE) else { return };
    let why = report["counterexample"]["why"].as_array().unwrap();
    assert!(why[0].as_str().unwrap().starts_with("No neighbour of student"), "{why:?}");
    let output = judge("gym-clothes", HOME_MADE, &[]).unwrap();
    assert_fits(&output.shows(1, &["because No neighbour of student"]));
}

#[test]
fn a_long_one_keeps_its_ends_and_full_shows_it_whole() {
    let code = edit(&solution("stock-prices"), "def solution(", "def right(")
        + "\ndef solution(all):\n    return right(all[:11]) + [0] * (len(all) - 11)\n";
    let Some(output) = judge("stock-prices", &code, &[]) else { return };
    let output = output.shows(1, &["because prices[0]", "more lines) The times:"]);
    assert_fits(&output.hides(&["prices[11] ="]));
    judge("stock-prices", &code, &["--full"])
        .unwrap()
        .shows(1, &["prices[11] ="])
        .hides(&["more lines"]);
}

#[test]
fn it_is_no_lead_for_a_crash() {
    let code = "def solution(n, lost, reserve):\n    return lost[n]\n";
    judge("gym-clothes", code, &["--full"])
        .map(|it| it.shows(1, &["IndexError"]).hides(&["because"]));
}
