//! Cases that beat a method which the site accepts.

use rstest::rstest;

use crate::support::{Learner, edit, lacks_python, mistakes};

#[test]
fn a_slow_method_that_the_site_accepts_gets_full_marks_and_its_growth() {
    if lacks_python() {
        return;
    }
    let learner = Learner::outside_workspace();
    let file = learner.write("a.py", &mistakes("block-move")["accepted.visited-list"]);
    let report = learner.judge(&["block-move", &file, "--stress", "10"]);
    assert_eq!(
        (&report["verdict"], &report["score"]["total"]),
        (&"accepted".into(), &100.0.into())
    );
    assert!(report["cases"].as_array().unwrap().iter().all(|case| case["verdict"] == "accepted"));
    assert_eq!(report["stretch"].as_array().unwrap().last().unwrap()["verdict"], "time-limit");
    assert!(report["notes"][0].as_str().unwrap().contains("does not finish stretch/"), "{report}");
    assert!(report["growth"]["summary"].is_string(), "{report}");
}

#[rstest]
#[case::right("pass", 0, "score 100")]
#[case::too_deep("(lambda f: f(f))(lambda f: f(f))", 0, "It ends in stack-overflow on stretch/")]
#[case::wrong("return 1", 1, "wrong-answer on")]
fn only_a_wrong_answer_fails_a_stretch_case(
    #[case] on_large: &str,
    #[case] status: i32,
    #[case] says: &str,
) {
    if lacks_python() {
        return;
    }
    let learner = Learner::outside_workspace();
    let right = edit(
        include_str!("../../../problems/block-move/solution.py"),
        "def solution(",
        "def right(",
    );
    let code = format!(
        "{right}\ndef solution(board):\n    if len(board) == 100:\n        {on_large}\n    return right(board)"
    );
    let file = learner.write("a.py", code);
    learner
        .run(&["judge", "block-move", &file, "--stress", "10", "--no-leads"])
        .shows(status, &[says]);
}
