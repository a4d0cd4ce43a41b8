//! The smallest failing input, the name of the mistake, and the reason for a timeout.

use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Learner, cannot_run, edit, lacks_python, mistakes};
use crate::{PYTHON, RUST};

const BLOCK_MOVE: &str = include_str!("../../../problems/block-move/solution.py");

fn coach(slug: &str, name: &str, code: &str) -> Value {
    let learner = Learner::new();
    learner.judge(&[slug, &learner.write(name, code), "--fail-fast"])
}

fn cells(report: &Value) -> usize {
    let rows = report["counterexample"]["input"]["grid"].as_array().unwrap();
    rows.iter().map(|row| row.as_str().unwrap().len()).sum()
}

#[rstest]
#[case("a.py", edit(PYTHON, "sorted(lengths)", "lengths"))]
#[case("a.rs", edit(RUST, "lengths.sort();", ""))]
#[case::kept_in_a_static(
    "a.rs",
    edit(
        RUST,
        "lengths.sort();",
        "static mut ALL: Vec<u32> = Vec::new(); unsafe { ALL.extend(lengths); lengths = ALL.clone(); }"
    )
)]
fn a_forgotten_sort_gets_two_cells_and_its_name_every_time(
    #[case] name: &str,
    #[case] code: String,
) {
    if cannot_run(name) {
        return;
    }
    let report = coach("light-cycle", name, &code);
    assert_eq!((cells(&report), &report["diagnosis"]), (2, &json!("unsorted")));
    assert_eq!(report["notes"], json!(["Same items, other order."]));
    assert_eq!(coach("light-cycle", name, &code)["counterexample"], report["counterexample"]);
}

#[rstest]
#[case::sorted_backwards("sorted(lengths)[::-1]", 2)]
#[case::sorted_as_text("sorted(lengths, key=str)", 6)]
#[case::unsorted_only_when_wide("lengths if columns > 3 else sorted(lengths)", 4)]
#[case::two_pitfalls_at_once("list(dict.fromkeys(lengths))", 1)]
fn a_mistake_that_is_no_pitfall_gets_no_name(#[case] answer: &str, #[case] most_cells: usize) {
    if !lacks_python() {
        let report = coach("light-cycle", "a.py", &edit(PYTHON, "sorted(lengths)", answer));
        assert_eq!(report["diagnosis"], Value::Null);
        assert!(cells(&report) <= most_cells, "{}", report["counterexample"]);
    }
}

#[rstest]
fn block_moves_pitfalls_come_back_on_small_boards(
    #[values("no-corner-check", "no-sideways-slide", "one-pivot", "must-finish-lying")]
    pitfall: &str,
) {
    let report = Learner::new().judge(&["block-move", "--solution", pitfall, "--fail-fast"]);
    assert_eq!(report["diagnosis"], pitfall);
    assert!(report["counterexample"]["input"]["board"].as_array().unwrap().len() <= 6);
}

#[test]
fn shrinking_from_the_largest_board_ends_on_a_small_one() {
    if lacks_python() {
        return;
    }
    let learner = Learner::new();
    learner.write(
        "counterexamples/block-move/1.toml",
        "generate = { shape = 'scattered', size = 100, seed = 1 }",
    );
    let report = learner.judge(&[
        "block-move",
        &learner.write("a.py", &mistakes("block-move")["no-sideways-slide"]),
        "--fail-fast",
    ]);
    assert_eq!(report["counterexample"]["case"], "saved/1");
    assert!(report["counterexample"]["input"]["board"].as_array().unwrap().len() <= 6);
}

#[test]
fn a_fault_that_only_large_inputs_have_shrinks_to_its_threshold() {
    let code = edit(RUST, "lengths.sort();", "lengths.sort(); assert!(rows < 77);");
    let report = coach("light-cycle", "a.rs", &code);
    assert_eq!(report["counterexample"]["verdict"], "runtime-error");
    assert_eq!(report["counterexample"]["input"]["grid"], json!(vec!["L"; 77]));
}

#[test]
fn a_crash_does_not_shrink_into_a_different_failure() {
    let code = edit(RUST, "lengths.sort();", "assert!(rows < 2 || columns < 2);");
    let report = coach("light-cycle", "a.rs", &code);
    assert_eq!(
        (&report["counterexample"]["verdict"], cells(&report)),
        (&json!("runtime-error"), 4)
    );
}

#[test]
fn an_endless_loop_gets_a_counterexample() {
    let code =
        edit(RUST, "lengths.sort();", "lengths.sort(); while std::hint::black_box(rows) > 1 {}");
    let report = coach("light-cycle", "a.rs", &code);
    assert_eq!((&report["counterexample"]["verdict"], cells(&report)), (&json!("time-limit"), 2));
}

#[test]
fn a_failure_that_only_random_inputs_find_is_saved_and_tried_first() {
    let learner = Learner::new();
    let file = learner.write(
        "a.rs",
        edit(RUST, "lengths.sort();", "lengths.sort(); if rows == 7 { lengths.pop(); }"),
    );
    let first = learner.judge(&["light-cycle", &file, "--fail-fast"]);
    assert!(first["counterexample"]["case"].as_str().unwrap().starts_with("random/"));

    let second = learner.judge(&["light-cycle", &file, "--fail-fast"]);
    assert_eq!(
        (&second["cases"][0]["name"], &second["cases"][0]["verdict"]),
        (&json!("saved/1"), &json!("wrong-answer"))
    );
    assert_eq!(fs::read_dir(learner.path("counterexamples/light-cycle")).unwrap().count(), 1);
    learner.run(&["trace", "light-cycle"]).shows(0, &["saved/1"]);
}

#[rstest]
#[case::wrong_on_it("if rows > 200 { lengths.pop(); }", "saved/1")]
#[case::slow_on_it("while std::hint::black_box(rows) > 200 {} lengths.pop();", "examples/1")]
fn a_large_counterexample_goes_first_unless_it_would_hold_up_the_small_cases(
    #[case] fault: &str,
    #[case] first: &str,
) {
    let learner = Learner::new();
    let recipe = "generate = { shape = 'all-straight', size = 201 }";
    learner.write("counterexamples/light-cycle/1.toml", recipe);
    let code = edit(RUST, "lengths.sort();", &format!("lengths.sort(); {fault}"));
    let report = learner.judge(&["light-cycle", &learner.write("a.rs", code), "--fail-fast"]);
    let case = &report["cases"][0];
    assert_eq!((&case["name"], &case["verdict"]), (&json!(first), &json!("wrong-answer")));
}

#[test]
fn a_damaged_saved_counterexample_is_reported_and_left() {
    let learner = Learner::new();
    let saved = learner.write("counterexamples/light-cycle/1.toml", "oops");
    learner
        .run(&["judge", "light-cycle", &learner.write("a.rs", RUST)])
        .shows(0, &["skipped a saved counterexample"]);
    assert_eq!(fs::read_to_string(saved).unwrap(), "oops");
}

#[test]
fn an_answer_that_is_always_one_too_high_is_noted() {
    if !lacks_python() {
        let report = coach("block-move", "a.py", &edit(BLOCK_MOVE, "{START: 0}", "{START: 1}"));
        assert!(
            report["notes"][0].as_str().unwrap().starts_with("Always off by one"),
            "{}",
            report["notes"]
        );
    }
}

#[test]
fn a_timeout_on_a_large_input_is_explained_by_its_growth() {
    let report = Learner::new().judge(&["block-move", "--solution", "naive"]);
    assert_eq!(report["counterexample"], Value::Null);
    let (growth, summary) = (&report["growth"], report["growth"]["summary"].as_str().unwrap());
    assert!(summary.starts_with("Its time grows about n"), "{summary}");
    assert!(summary.ends_with("at n = 45, where n is the side of the board."), "{summary}");
    // It searches a list of n² poses for each of them.
    assert!((3.0..5.0).contains(&growth["exponent"].as_f64().unwrap()), "{growth}");
}

#[test]
fn a_loop_that_only_one_large_input_sets_off_is_not_put_down_to_growth() {
    let code = edit(
        RUST,
        "lengths.sort();",
        "lengths.sort(); while std::hint::black_box(rows * columns) == 250_000 {}",
    );
    let growth = coach("light-cycle", "a.rs", &code)["growth"]["summary"].to_string();
    assert!(growth.contains("a loop that never ends"), "{growth}");
}

#[test]
fn another_attempt_can_stand_in_for_the_reference() {
    let learner = Learner::new();
    let other = learner.write(
        "other.rs",
        edit(RUST, "lengths.sort();", "lengths.sort(); if rows == 7 { lengths.clear(); }"),
    );
    let report = learner.judge(&[
        "light-cycle",
        &learner.write("a.rs", RUST),
        "--against",
        &other,
        "--fail-fast",
    ]);
    assert_eq!((&report["counterexample"]["expected"], cells(&report)), (&json!([]), 7));
}
