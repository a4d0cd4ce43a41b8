//! Job objects, and finding Python.

use std::process::{Command, Stdio};
use std::{env, fs};

use rstest::rstest;

use crate::judge_one;
use crate::support::{Learner, Output, Running, eventually, lacks, lacks_python};

/// An attempt whose detached child holds a file open, which then cannot be removed.
fn parent_of_holder(learner: &Learner, rest: &str) -> String {
    let (held, ready) = (learner.path("held"), learner.path("ready"));
    format!(
        "import os, subprocess, sys, time
HOLD = 'import sys, time; held = open(sys.argv[1], \"w\"); open(sys.argv[2], \"w\"); time.sleep(600)'
def solution(board):
    words = [sys.executable, '-c', HOLD, {held:?}, {ready:?}]
    subprocess.Popen(words, creationflags=subprocess.DETACHED_PROCESS)
    while not os.path.exists({ready:?}): time.sleep(0.01)
    {rest}
"
    )
}

#[rstest]
#[case::after_an_answer("return 7", 0)]
#[case::after_a_timeout("while True: pass", 1)]
fn no_process_is_left_behind(#[case] rest: &str, #[case] status: i32) {
    if !lacks_python() {
        let learner = Learner::outside_workspace();
        Output::of(&mut judge_one(&learner, &parent_of_holder(&learner, rest))).shows(status, &[]);
        eventually("the file is free", || fs::remove_file(learner.path("held")).is_ok());
    }
}

#[test]
fn a_killed_judge_takes_its_solutions_with_it() {
    if lacks_python() {
        return;
    }
    let learner = Learner::outside_workspace();
    let mut command = judge_one(&learner, &parent_of_holder(&learner, "while True: pass"));
    let judge = Running(command.stdout(Stdio::null()).spawn().unwrap());
    eventually("the child runs", || fs::exists(learner.path("ready")).unwrap());
    assert!(fs::remove_file(learner.path("held")).is_err());
    drop(judge);
    eventually("the file is free", || fs::remove_file(learner.path("held")).is_ok());
}

#[test]
fn a_python_that_is_none_is_passed_over_for_the_launcher() {
    if lacks("py", Command::new("py").arg("--version").output().is_ok()) {
        return;
    }
    let learner = Learner::outside_workspace();
    // Like the Store's stand-ins, these complain and end with a failure.
    for name in ["python.exe", "python3.exe"] {
        fs::copy(env!("CARGO_BIN_EXE_kata"), learner.write(&format!("store/{name}"), "")).unwrap();
    }
    let mut judge = judge_one(&learner, "def solution(board): return 7");
    judge.env("PATH", format!("{};{}", learner.path("store"), env::var("PATH").unwrap()));
    Output::of(judge.env_remove("KATA_PYTHON")).shows(0, &["score 100"]);
}
