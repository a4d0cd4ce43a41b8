//! Nothing that the judge starts outlives it, and `watch` follows the saves.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use kata_judge::toolchain::PYTHON;
use rstest::rstest;

use crate::RUST;
use crate::support::{Learner, Running, edit, eventually, lacks_python, workspace};

/// An attempt that starts two sleepers, notes all three process ids, and then does `rest`.
fn parent_of_two(learner: &Learner, rest: &str) -> String {
    // Only on Linux can a supervisor adopt a process that has left its group.
    let escapes = if cfg!(target_os = "linux") { "True" } else { "False" };
    let code = format!(
        "import os, subprocess\ndef solution(board):\n    \
         ids = [subprocess.Popen(['sleep', '300'], start_new_session=new).pid for new in (False, {escapes})]\n    \
         print(os.getpid(), *ids, file=open({:?}, 'w'), flush=True)\n    {rest}\n",
        learner.path("ids")
    );
    learner.write("a.py", code)
}

fn noted_ids(learner: &Learner) -> Vec<String> {
    let text = fs::read_to_string(learner.path("ids")).unwrap_or_default();
    text.strip_suffix('\n').unwrap_or_default().split_whitespace().map(String::from).collect()
}

fn kill(arguments: &str) -> bool {
    Command::new("sh")
        .args(["-c", &format!("kill {arguments}")])
        .stderr(Stdio::null())
        .status()
        .unwrap()
        .success()
}

/// A shell ignores Ctrl-C for a job that it starts in the background, and children inherit that.
fn as_in_a_terminal(learner: &Learner, arguments: &[&str]) -> Command {
    let code = "import os, signal, sys; signal.signal(signal.SIGINT, signal.SIG_DFL); \
                os.execv(sys.argv[1], sys.argv[1:])";
    let python = PYTHON.find(&workspace()).unwrap().path;
    let words = [&["-c", code, env!("CARGO_BIN_EXE_kata")], arguments].concat();
    learner.program(python.to_str().unwrap(), &words)
}

fn is_alive(id: &String) -> bool {
    kill(&format!("-0 {id}"))
}

#[rstest]
#[case::after_an_answer("return 7", "accepted")]
#[case::after_a_timeout("while True: pass", "time-limit")]
fn no_process_is_left_behind(#[case] rest: &str, #[case] verdict: &str) {
    if lacks_python() {
        return;
    }
    let learner = Learner::new();
    let report = learner.judge(&[
        "block-move",
        &parent_of_two(&learner, rest),
        "--cases",
        "testdata/block-move/examples",
    ]);
    assert_eq!(report["verdict"], verdict);
    assert_eq!(noted_ids(&learner).iter().map(is_alive).collect::<Vec<_>>(), [false; 3]);
}

#[rstest]
#[case::ctrl_c("-INT -")]
#[case::killed_alone("-KILL ")]
fn an_interrupted_judge_takes_its_solutions_with_it(#[case] signal: &str) {
    if lacks_python() {
        return;
    }
    let learner = Learner::new();
    let attempt = parent_of_two(&learner, "while True: pass");
    let mut command = as_in_a_terminal(&learner, &["judge", "light-cycle", &attempt]);
    let mut judge = Running(command.stdout(Stdio::null()).process_group(0).spawn().unwrap());
    eventually("the attempt runs", || noted_ids(&learner).len() == 3);
    assert!(kill(&format!("{signal}{}", judge.0.id())));
    assert_eq!(judge.0.wait().unwrap().code(), None);
    eventually("all three have ended", || !noted_ids(&learner).iter().any(is_alive));
}

#[test]
fn a_flood_of_output_is_kept_only_as_an_excerpt() {
    let learner = Learner::new();
    let report =
        learner.judge(&["block-move", "--cases", "testdata/block-move/examples", "--", "yes"]);
    assert_eq!(report["verdict"], "output-limit");
    assert_eq!(report["exhibit"]["prints"]["stdout"].as_str().unwrap().len(), 256 << 10);
}

#[test]
fn a_small_programs_memory_is_its_own() {
    let learner = Learner::new();
    let case = learner.write("a.toml", "answer = 1\ngenerate = { shape = 'all-left', size = 500 }");
    let report = learner.judge(&["light-cycle", "--cases", &case, "--", "echo", "1"]);
    assert!((1..16 << 10).contains(&report["cases"][0]["peak_kib"].as_u64().unwrap()), "{report}");
}

#[test]
fn watch_follows_a_save_by_rename_and_drops_the_run_that_it_overtakes() {
    let learner = Learner::new();
    let started = learner.path("started");
    let endless = format!(
        "fn solution(_: Vec<String>) -> u8 {{ std::fs::write({started:?}, \"\"); loop {{ std::thread::park() }} }}"
    );
    let (attempt, log) =
        (learner.write("light-cycle.rs", edit(RUST, "lengths.sort();", "")), learner.path("log"));
    let mut command = learner.command(&["watch", "light-cycle", "--input", "grid = ['SS']"]);
    let _watch = Running(command.stdout(File::create(&log).unwrap()).spawn().unwrap());
    let shown = || fs::read_to_string(&log).unwrap();

    eventually("the first run ends", || shown().contains("Watching"));
    fs::write(&attempt, endless).unwrap();
    eventually("the second run begins", || fs::exists(&started).unwrap());
    fs::rename(learner.write(".swap", RUST), &attempt).unwrap();
    eventually("the third run ends", || shown().contains("score 100"));
    assert!(shown().contains("wrong-answer") && !shown().contains("time-limit"), "{}", shown());
}
