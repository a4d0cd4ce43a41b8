//! A kata's tests, snapshots and errors, as its files are edited.

use rstest::rstest;

use super::*;
use crate::support::lacks;

#[test]
fn a_dropped_in_case_is_tested_at_once() {
    let mut gym = Gym::enter();
    gym.cargo("test -p light-cycle examples").shows(0, &["6 passed"]);
    let relative = gym.root.join("target/relative home");
    fs::create_dir_all(&relative).unwrap();
    fs::write(relative.join("light-cycle.rs"), "fn solution(").unwrap();
    let mut cargo = gym.learner.program(env!("CARGO"), &["test", "-p", "light-cycle", "attempt"]);
    Output::of(cargo.env("KATA_HOME", "target/relative home")).shows(101, &["compile-error"]);
    gym.write(
        "testdata/light-cycle/내 사례.toml",
        "\u{feff}answer = [4]\r\n[input]\r\ngrid = ['L']\r\n",
    );
    gym.cargo("test -p light-cycle 사례").shows(0, &["2 passed"]).hides(&["Compiling"]);
    gym.edit("testdata/light-cycle/내 사례.toml", "[4]", "[5]");
    gym.cargo("test -p light-cycle 사례")
        .shows(101, &["2 failed", "expected [5] got [4]"])
        .hides(&["Compiling"]);
    gym.edit("testdata/light-cycle/내 사례.toml", "answer = [5]", "");
    gym.cargo("test -p light-cycle 사례")
        .shows(101, &["2 failed", "cargo xtask bless light-cycle"]);
    assert!(!gym.root.join("testdata/light-cycle/내 사례.snap").exists());
}

#[test]
fn a_wrong_naive_version_cannot_change_a_snapshot() {
    let mut gym = Gym::enter();
    let before = gym.files("testdata/light-cycle");
    gym.edit("problems/light-cycle/src/naive.rs", "lengths.sort_unstable();", "");
    gym.cargo("test -p light-cycle").shows(101, &["wrong-answer on efficiency/mixed"]);
    gym.kata("bless light-cycle").shows(2, &["the naive version gives"]);
    assert!(gym.files("testdata/light-cycle") == before);
}

#[test]
fn a_wrong_reference_is_not_blessed_even_where_nothing_can_check_it() {
    let mut gym = Gym::enter();
    let before = gym.files("testdata/light-cycle");
    gym.edit(
        "problems/light-cycle/src/reference.rs",
        "if length > 0",
        "if length > 0 && length < 700_000",
    );
    gym.kata("bless light-cycle").shows(2, &["one-long-loop: the reference's answer has changed"]);
    gym.edit("problems/light-cycle/src/reference.rs", "length > 0", "length > 1");
    gym.kata("bless light-cycle")
        .shows(2, &["examples/2: the reference gives [], but the case states [1, 1, 1, 1]"]);
    assert!(gym.files("testdata/light-cycle") == before);
}

#[test]
fn a_reference_that_crashes_as_the_oracle_is_an_error_that_names_the_kata() {
    let mut gym = Gym::enter();
    gym.edit(
        "problems/light-cycle/src/reference.rs",
        "lengths.sort_unstable();",
        "assert!(grid.rows != 7); lengths.sort_unstable();",
    );
    gym.kata("judge light-cycle --solution naive")
        .shows(2, &["the reference of light-cycle cannot give"]);
}

#[test]
fn a_reference_that_never_ends_hangs_neither_judge_nor_trace() {
    let mut gym = Gym::enter();
    let endless = "while std::hint::black_box(true) {} let cell = self.ahead(beam);";
    gym.edit("problems/light-cycle/src/model.rs", "let cell = self.ahead(beam);", endless);
    gym.kata("judge light-cycle --solution reference --cases testdata/light-cycle/examples")
        .shows(1, &["time-limit"]);
    gym.kata("trace light-cycle").shows(2, &["the picture of light-cycle fails"]);
}

#[rstest]
#[case::loops(
    "while std::hint::black_box(size == 3) {}",
    "ran for more than 5 s in the generator `random`"
)]
#[case::grows(
    "if size == 3 { let mut all = Vec::new(); for _ in 0..400 { all.push(vec![1_u8; 10 << 20]); } std::hint::black_box(all); loop {} }",
    "in the generator `random`"
)]
#[case::panics("assert!(size != 3);", "panicked, as shown above, in the generator `random`")]
fn a_generator_that_goes_wrong_is_named_and_the_verdict_so_far_is_kept(
    #[case] fault: &str,
    #[case] phrase: &str,
) {
    let mut gym = Gym::enter();
    let line = "let (rows, columns) =";
    gym.edit("problems/light-cycle/src/inputs.rs", line, &format!("{fault} {line}"));
    gym.kata("judge light-cycle --solution reference").shows(
        2,
        &[
            "accuracy/widest-row",
            phrase,
            "at size 3, for input 26 of seed 0",
            "Every case before this has passed",
        ],
    );
    let output = gym.kata("judge light-cycle --solution unsorted");
    output.shows(
        1,
        &[phrase, "the verdict stands", "wrong-answer · accuracy/crosses-its-start-cell"],
    );
}

#[test]
fn a_validator_that_never_ends_is_named_with_its_input_and_a_debug_print_is_shown() {
    let mut gym = Gym::enter();
    let line = "grid.iter().try_for_each";
    let fault = "print!(\"checking\"); while std::hint::black_box(grid.len() == 9) {}";
    gym.edit("problems/light-cycle/src/lib.rs", line, &format!("{fault} {line}"));
    let judge = |rows| {
        gym.kata(&format!(
            "judge light-cycle --solution naive --input grid=[{}]",
            "'S',".repeat(rows)
        ))
    };
    judge(1).shows(0, &["the kata printed: checking", "accepted"]);
    judge(9).shows(2, &["in the validator, on the input {\"grid\" = [\"S\","]);
}

#[test]
fn cargo_insta_finds_and_accepts_a_pending_snapshot() {
    let mut gym = Gym::enter();
    if lacks("cargo-insta", gym.cargo("insta --version").status == 0) {
        return;
    }
    let snapshot = "testdata/light-cycle/examples/1.snap";
    gym.edit(snapshot, "[16]", "[61]");
    let mut test = gym.learner.program(env!("CARGO"), &["test", "-p", "light-cycle", "reference"]);
    Output::of(test.env("INSTA_UPDATE", "new")).shows(101, &["1 failed"]);
    gym.cargo("insta pending-snapshots").shows(0, &["1.snap"]);
    gym.cargo("insta accept").shows(0, &["accepted"]);
    assert!(fs::read_to_string(gym.root.join(snapshot)).unwrap().ends_with("[16]\n"));
}

#[rstest]
#[case::loops("while std::hint::black_box(true) {}", "time-limit")]
#[case::sleeps("std::thread::sleep(std::time::Duration::from_secs(600));", "time-limit")]
#[case::grows("std::hint::black_box(vec![1_u8; 540 << 20]);", "memory-limit")]
#[case::aborts("if std::hint::black_box(true) { std::process::abort() }", "runtime-error on")]
#[case::panics("assert!(lengths.is_empty(), \"oops\");", "naive.rs")]
fn a_version_that_goes_wrong_fails_its_test_with_the_verdict(
    #[case] fault: &str,
    #[case] says: &str,
) {
    let mut gym = Gym::enter();
    let line = "lengths.sort_unstable();";
    gym.edit("problems/light-cycle/src/naive.rs", line, &format!("{fault} {line}"));
    gym.cargo("test -p light-cycle naive::examples/1").shows(101, &["1 failed", says]);
}

#[test]
fn a_checker_that_hangs_ends_with_the_grading() {
    let mut gym = Gym::enter();
    let path = gym.learner.write("lock", "");
    let checker = format!(
        "CHECKER = |_, _, _| {{
            let file = std::fs::File::open({path:?}).unwrap();
            file.lock().unwrap();
            std::thread::sleep(std::time::Duration::from_secs(400));
            Ok(())
        }}, PICTURE ="
    );
    gym.edit("problems/light-cycle/src/lib.rs", "PICTURE =", &checker);
    gym.cargo("build -p light-cycle").shows(0, &[]);
    let mut judge = gym.learner.command(&["judge", "light-cycle", "--solution=unsorted"]);
    let mut judge = judge.stdout(std::process::Stdio::null()).spawn().unwrap();
    let is_held = || fs::File::open(&path).unwrap().try_lock().is_err();
    support::eventually("the checker runs", is_held);
    judge.kill().and_then(|()| judge.wait()).unwrap();
    support::eventually("the checker has ended", || !is_held());
}

#[test]
fn a_checker_program_that_gives_up_catches_no_pitfall() {
    if crate::support::lacks_python() {
        return;
    }
    let mut gym = Gym::enter();
    let checker = "import sys\nprint('FAIL no idea', file=sys.stderr)\nsys.exit(3)";
    gym.write("problems/light-cycle/check.py", checker);
    let programs = "[programs]\nchecker = 'check.py'\n\n[limits]";
    gym.edit("problems/light-cycle/kata.toml", "[limits]", programs);
    gym.cargo("test -p light-cycle pitfall").shows(101, &["check.py gives no verdict"]);
}

#[test]
fn a_declared_failure_has_to_happen() {
    let mut gym = Gym::enter();
    gym.edit("problems/light-cycle/kata.toml", "efficiency/one-long-loop", "examples/1");
    let output = gym.cargo("test -p light-cycle naive");
    output.shows(
        101,
        &[
            "declares stack-overflow for the naive version on examples/1",
            "does not finish efficiency/one-long-loop",
        ],
    );
}

#[test]
fn a_timeout_is_waited_for_again_once_the_naive_version_has_changed() {
    let mut gym = Gym::enter();
    gym.cargo("test -p knapsack efficiency").shows(0, &["0 failed"]);
    gym.write("problems/knapsack/src/naive.rs", "pub use crate::reference::solve;");
    gym.cargo("test -p knapsack efficiency").shows(101, &["declares time-limit"]);
}

#[test]
fn cargo_test_grades_the_attempt_once_there_is_one() {
    let gym = Gym::enter();
    let test = || gym.cargo("test -p light-cycle attempt");
    test().shows(0, &["no attempt yet", "1 ignored"]);
    gym.kata("start light-cycle --lang rust").shows(0, &[]);
    test().shows(0, &["still the starter", "1 ignored"]);
    gym.learner.write("light-cycle.rs", "fn solution(");
    test().shows(101, &["compile-error", "1 failed"]);
    gym.cargo("test -p light-cycle examples").shows(0, &["6 passed"]);
    gym.learner.write("light-cycle.rs", support::RUST);
    test().shows(0, &["1 passed"]);
    gym.kata("exam start kakao-2020").shows(0, &[]);
    test().shows(0, &["1 passed"]);
    gym.cargo("test -p block-move attempt").shows(0, &["an exam is on", "1 ignored"]);
}

#[test]
fn mutate_writes_cases_that_catch_what_the_examples_miss() {
    if crate::support::lacks_python() {
        return;
    }
    let mut gym = Gym::enter();
    let accuracy = gym.root.join("testdata/visited-paths/accuracy");
    let stored = gym.files("testdata/visited-paths/accuracy");
    for (path, _) in &stored {
        gym.write(path.to_str().unwrap(), "");
        fs::remove_file(path).unwrap();
    }
    let first = gym.learner.json(&["mutate", "visited-paths"]);
    let blessed = gym.kata("bless visited-paths");
    let second = gym.learner.json(&["mutate", "visited-paths"]);
    fs::remove_dir_all(&accuracy).unwrap();
    fs::create_dir(accuracy).unwrap();

    assert!(first["wrong"].as_u64() >= Some(1) && first["written"][0]["catches"].is_string());
    let released = fs::read_to_string(support::released(support::V0_2, "mutate.json")).unwrap();
    support::assert_keeps_fields("mutate", &released.parse().unwrap(), &first);
    blessed.shows(0, &["accuracy/mutant-1"]);
    assert!(second["survivors"].as_u64() < first["survivors"].as_u64(), "{first} {second}");
    assert!(second["wrong"].as_u64() < first["wrong"].as_u64(), "{first} {second}");
}
