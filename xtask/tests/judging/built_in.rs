//! An installed `kata`: no workspace, and neither cargo nor rustc on the PATH.

use std::fs;

use kata_judge::toolchain;
use rstest::rstest;

use crate::support::{Learner, Output, edit, lacks_python, workspace};
use crate::{PYTHON, RUST};

/// Runs as a new user, whose home folder is the learner's and who has set nothing.
fn run(learner: &Learner, line: &str) -> Output {
    let mut command = learner.command(&line.split(' ').collect::<Vec<_>>());
    command.env_clear().env("PATH", "").env("HOME", learner.home.path());
    Output::of(
        command
            .envs(toolchain::PYTHON.find(&workspace()).map(|python| ("KATA_PYTHON", python.path))),
    )
}

#[test]
fn a_first_day_needs_no_rust_and_no_init() {
    if lacks_python() {
        return;
    }
    let learner = Learner::outside_workspace();
    run(&learner, "list").shows(0, &["light-cycle", "wall-inspection"]);
    run(&learner, "show 86052").shows(0, &["1 to 500 rows", "answer [16]"]);
    run(&learner, "trace light-cycle needs-sorting").shows(0, &["Loops and their lengths"]);
    assert_eq!(fs::read_dir(learner.home.path()).unwrap().count(), 0, "looking writes nothing");

    run(&learner, "start light-cycle").shows(0, &["Wrote kata-gym/light-cycle.py"]);
    learner.write("kata-gym/light-cycle.py", edit(PYTHON, "sorted(lengths)", "lengths"));
    run(&learner, "judge light-cycle").shows(
        1,
        &["input grid = [\"L\", \"S\"]", "←a L a→", "mistake unsorted", "saved kata-gym/"],
    );
    run(&learner, "trace light-cycle").shows(0, &["saved/1"]);
    for _ in 0..3 {
        run(&learner, "hint light-cycle").shows(0, &["Hint"]);
    }
    run(&learner, "hint light-cycle --solution").shows(0, &["STEPS = [", "def solution("]);
    run(&learner, "hint light-cycle --solution --lang rust").shows(0, &["mod model {"]);
    learner.write("kata-gym/light-cycle.py", PYTHON);
    run(&learner, "judge light-cycle").shows(0, &["saved ✓ 1/1", "score 100"]);

    run(&learner, "exam start kakao-2020").shows(0, &["kata-gym/exams/1"]);
    learner.write("kata-gym/exams/1/bracket-repair.py", "def solution(p): return p");
    run(&learner, "judge bracket-repair").shows(1, &["Exam 1"]).hides(&["smallest"]);
    run(&learner, "exam finish").shows(0, &["the smallest failing input"]);
}

#[rstest]
fn what_does_need_rust_says_so_and_how_to_get_it(
    #[values("new two-sum", "bless light-cycle", "bench", "dist", "judge light-cycle a.rs")]
    line: &str,
) {
    let learner = Learner::outside_workspace();
    learner.write("a.rs", RUST);
    run(&learner, line).shows(2, &["Rust", "rustup.rs"]);
}
