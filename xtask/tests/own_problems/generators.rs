//! `--generator`, and `--remember`.

use std::fs::File;
use std::process::Stdio;

use rstest::rstest;
use serde_json::json;

use super::*;
use crate::support::{Running, cannot_run, eventually, lacks_python};

/// The sum of a line of numbers.
const SUM: &str = "예제 입력 1\n1 2\n예제 출력 1\n3\n";
const SEED: &str = "import sys\nseed = int(sys.argv[1])\n";

/// Each prints `[[50, 50, 48 + seed]]` with the seed at least 2, so `WRONG` fails from seed 3 on.
#[rstest]
#[case("gen.py", "import sys\nprint([[50, 50, 48 + max(2, int(sys.argv[1]))]])")]
#[case("gen.js", "console.log(JSON.stringify([[50, 50, 48 + Math.max(2, +process.argv[2])]]));")]
#[case(
    "Gen.java",
    r#"class Gen { public static void main(String[] a) {
        System.out.println("[[50, 50, " + (48 + Math.max(2, Integer.parseInt(a[0]))) + "]]"); } }"#
)]
#[case(
    "gen.cpp",
    "#include <cstdio>\n#include <cstdlib>\n\
     int main(int, char** a) { int s = atoi(a[1]); printf(\"[[50, 50, %d]]\", 48 + (s < 2 ? 2 : s)); }"
)]
#[case(
    "gen.rs",
    r#"fn main() { let seed: u32 = std::env::args().nth(1).unwrap().parse().unwrap();
        println!("[[50, 50, {}]]", 48 + seed.max(2)); }"#
)]
fn a_generator_in_any_language_gets_seeds_and_gives_a_function_its_arguments(
    #[case] name: &str,
    #[case] code: &str,
) {
    if lacks_python() || cannot_run(name) {
        return;
    }
    let learner = with_kata(TALLEST);
    learner.write("mine.py", WRONG);
    learner.write("brute.py", RIGHT);
    learner.write(name, code);
    let judge = |count| {
        learner.judge(&["mine", "--against=brute.py", "--generator", name, "--no-leads", count])
    };
    assert_eq!(judge("--stress=2")["verdict"], "accepted");
    assert_eq!(judge("--stress=3")["counterexample"]["input"], json!({"heights": [50, 50, 51]}));
}

#[test]
fn a_stdin_kata_remembers_its_programs_and_shows_the_smallest_of_many_failures() {
    if lacks_python() {
        return;
    }
    let learner = with_kata(SUM);
    learner.write("mine.py", "print(sum(map(int, input().split()[:2])))");
    learner.write("brute.py", "print(sum(map(int, input().split())))");
    // The first input has nine numbers, and the seventh has three.
    learner.write("gen.py", format!("{SEED}print(*[7] * (9 - (seed - 1) % 9))"));
    let flags = ["--against=brute.py", "--generator=gen.py", "--remember", "--no-leads"];
    let report = learner.judge(&[&["mine"], &flags[..]].concat());
    assert_eq!(report["counterexample"]["input"], "7 7 7\n");

    learner.write("mine.py", "print(sum(int(word) for word in input().split()))");
    let report = learner.judge(&["mine", "--stress=12"]);
    assert_eq!((&report["verdict"], &report["stress"]["cases"]), (&json!("accepted"), &json!(12)));

    fs::remove_file(learner.path("gen.py")).unwrap();
    learner.run(&["judge", "mine"]).shows(2, &["gen.py", "Put it back"]);
}

#[rstest]
#[case("print(1 // 0)", &["gen.py 1` fails", "ZeroDivisionError", "no verdict on the attempt"])]
#[case("print(50, 60)", &["one JSON array of the arguments: [heights]"])]
#[case("print([[49]])", &["breaks the limit `50 <= heights[i]"])]
fn a_faulty_generator_is_an_error_and_no_verdict(#[case] code: &str, #[case] phrases: &[&str]) {
    if lacks_python() {
        return;
    }
    let learner = with_kata(TALLEST);
    learner.write("mine.py", RIGHT);
    learner.write("gen.py", code);
    learner.run(&["judge", "mine", "--against=mine.py", "--generator=gen.py"]).shows(2, phrases);
}

#[test]
fn a_generator_with_nothing_to_give_the_answers_is_reported() {
    if lacks_python() {
        return;
    }
    let learner = with_kata(SUM);
    learner.write("mine.py", "print(3)");
    learner.write("gen.py", "print(1, 1)");
    let output = learner.run(&["judge", "mine", "--generator=gen.py"]);
    output.shows(0, &["only for a crash or a timeout", "only examples were checked"]);
}

#[test]
fn a_generator_that_repeats_itself_solves_nothing() {
    if lacks_python() {
        return;
    }
    let learner = with_kata(SUM);
    learner.write("gen.py", "print(1, 2)");
    let (flags, right) = (["--generator=gen.py", "--remember", "--stress=20"], "print(3)");
    let report = judge_against(&learner, right, &[right], &flags);
    assert_eq!(
        (&report["stress"]["distinct"], &report["score"]["total"]),
        (&json!(1), &json!(50.0))
    );
    assert_eq!(learner.json(&["status"])["solved"], 0);
    learner.run(&["judge", "mine", "--stress=20"]).shows(0, &["one input 20 times", "not solved"]);
}

#[test]
fn a_saved_example_brings_no_warning_and_a_count_that_cannot_be_met_does() {
    if lacks_python() {
        return;
    }
    let learner = with_kata(SUM);
    assert_eq!(judge_against(&learner, "print(2)", &[], &[])["verdict"], "wrong-answer");
    learner.write("mine.py", "print(3)");
    learner.run(&["judge", "mine"]).shows(0, &[]).hides(&["warning"]);
    learner.run(&["judge", "mine", "--stress=9"]).shows(0, &["has no generator"]);
}

#[rstest]
#[case::does_not_compile("--against", "print(", "compile-error")]
#[case::wrong_on_an_example("--against", "def solution(heights): return 75", "wrong on examples/1")]
#[case::never_finishes(
    "--against",
    "def solution(heights):\n    while True: pass",
    "not remembered"
)]
#[case::crashes("--generator", "1 // 0", "ZeroDivisionError")]
fn only_a_program_that_has_proved_itself_is_remembered(
    #[case] flag: &str,
    #[case] code: &str,
    #[case] why: &str,
) {
    if lacks_python() {
        return;
    }
    let learner = with_kata(TALLEST);
    // It fails the first example, so no case needs either program.
    learner.write("mine.py", "def solution(heights): return 0");
    learner.write("brute.py", RIGHT);
    learner.write("new.py", code);
    let manifest = || fs::read_to_string(learner.path("problems/mine/kata.toml")).unwrap();
    learner.judge(&["mine", "--against=brute.py", "--remember", "--no-leads"]);
    let before = manifest();
    learner.run(&["judge", "mine", flag, "new.py", "--remember"]).shows(2, &[why]);
    assert!(before.contains("brute.py") && manifest() == before);
}

#[test]
fn a_generator_that_does_not_end_is_reported_while_it_runs() {
    if lacks_python() {
        return;
    }
    let learner = with_kata(TALLEST);
    learner.write("mine.py", RIGHT);
    learner.write("gen.py", "while True: pass");
    let mut judge = learner.command(&["judge", "mine", "--against=mine.py", "--generator=gen.py"]);
    judge.stdout(Stdio::null()).stderr(File::create(learner.path("said")).unwrap());
    let mut judge = Running(judge.spawn().unwrap());
    let said = || fs::read_to_string(learner.path("said")).unwrap().replace('\n', " ");
    eventually("it is reported", || said().contains("has not ended"));
    assert!(judge.0.try_wait().unwrap().is_none() && !said().contains("fails"));
}

#[test]
fn a_python_checker_that_gives_up_with_exit_rejects_nothing() {
    if lacks_python() {
        return;
    }
    let learner = with_kata(SUM);
    learner.write("mine.py", "print(4)");
    learner.write("problems/mine/checker.py", "import sys\nsys.exit('FAIL no idea')");
    let manifest = fs::read_to_string(learner.path("problems/mine/kata.toml")).unwrap();
    learner.write("problems/mine/kata.toml", manifest + "\n[programs]\nchecker = 'checker.py'");
    learner.run(&["judge", "mine"]).shows(2, &["gives no verdict", "FAIL no idea"]);
}
