//! Nothing is lost or left half done, whatever happens to the screen, the clock or the disk.

use std::process::Stdio;

use rstest::rstest;
use serde_json::json;

use super::*;
use crate::support::{Running, eventually, lacks_python};

#[test]
fn a_grading_is_recorded_though_nobody_reads_it() {
    let gym = Gym::new();
    gym.write("light-cycle.rs", RIGHT);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Output::of(gym.command("judge light-cycle").stdout(writer));
    assert_eq!((output.status, &*output.stderr), (2, ""));
    assert_eq!(gym.records()[0]["verdict"], "accepted");
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_an_error() {
    let full = fs::File::options().write(true).open("/dev/full");
    if !support::lacks("/dev/full", full.is_ok()) {
        Output::of(Gym::new().command("list --json").stdout(full.unwrap()))
            .shows(2, &["cannot write the output"]);
    }
}

/// Runs where no file may grow, as on a full disk.
#[cfg(unix)]
fn on_a_full_disk(gym: &Gym, words: &str) -> Output {
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_kata")]);
    Output::of(shell.args(words.split(' ')).env("KATA_HOME", gym.home.path()))
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_half_of_a_starter_or_a_workspace() {
    let gym = Gym::new();
    let init = format!("init {}", gym.home.path().display());
    for words in ["start light-cycle", &init] {
        on_a_full_disk(&gym, words).shows(2, &["cannot write"]);
        assert_eq!(fs::read_dir(gym.home.path()).unwrap().count(), 0, "{words}");
    }
}

#[test]
fn an_init_that_was_killed_can_be_repeated() {
    let gym = Gym::new();
    fs::create_dir_all(gym.path("gym/.kata-init/harness")).unwrap();
    gym.json(&format!("init {}", gym.path("gym").display()));
    assert!(gym.path("gym/Cargo.toml").exists() && !gym.path("gym/.kata-init").exists());
}

#[test]
fn watch_follows_its_folder_when_that_is_replaced() {
    let gym = Gym::new();
    let save = |code: &str| {
        fs::create_dir_all(gym.path("work")).unwrap();
        gym.write("work/a.rs", code);
    };
    save(&unsorted());
    let mut command =
        gym.command(&format!("watch light-cycle {}", gym.path("work/a.rs").display()));
    command.env("COLUMNS", "80").env("LINES", "24").stderr(Stdio::null());
    let _watch =
        Running(command.stdout(fs::File::create(gym.path("log")).unwrap()).spawn().unwrap());
    eventually("the first run ends", || gym.read("log").contains("Watching"));
    let screen = gym.read("log");
    let lines: Vec<&str> = screen.trim_start().lines().collect();
    assert!(lines.len() < 24 && lines.iter().all(|line| line.chars().count() <= 80), "{screen}");

    fs::rename(gym.path("work"), gym.path("old")).unwrap();
    save(RIGHT);
    eventually("the new folder's file is judged", || gym.read("log").contains("score 100"));
}

fn solved(kata: &str, at: i64) -> String {
    let record = json!({"v": 1, "at": at, "kind": "judge", "kata": kata, "verdict": "accepted", "score": 100, "scope": "full"});
    format!("{record}\n")
}

#[test]
fn a_solve_that_is_dated_years_ahead_is_reviewed_in_good_time() {
    let mut gym = Gym::new();
    gym.write("history.jsonl", solved("light-cycle", 2_082_758_400));
    assert_eq!(gym.listed("light-cycle")["review_on"], "2030-01-16");
    // It came before the next record, so its date stops moving.
    gym.json("start snake");
    assert_eq!(gym.at("01-20T09:00").json("status")["due"], json!(["light-cycle"]));
}

#[test]
fn a_records_day_is_that_of_its_own_season() {
    let gym = Gym::new();
    // 23:30 on 2020-01-15 and 00:30 on 2020-07-15, in New York.
    gym.write(
        "history.jsonl",
        solved("light-cycle", 1_579_149_000) + &solved("snake", 1_594_787_400),
    );
    let mut list = gym.command("list --json");
    let list = Output::of(list.env_remove("KATA_NOW").env("TZ", "EST5EDT,M3.2.0,M11.1.0"));
    list.shows(0, &["\"review_on\":\"2020-01-30\"", "\"review_on\":\"2020-07-30\""]);
}

#[test]
fn the_time_left_is_read_after_the_grading() {
    if !lacks_python() {
        let gym = Gym::new();
        gym.json("exam start kakao-2020");
        gym.write("exams/1/bracket-repair.py", "import time\ndef solution(p): time.sleep(1.1)");
        gym.run("judge bracket-repair --fail-fast").shows(1, &["Exam 1: 4:5"]);
    }
}

#[rstest]
#[case::wrong("return p", 0, "got \")(\"")]
#[case::crash("return p[9]", 1, "IndexError")]
fn in_an_exam_an_input_shows_the_learners_answer_alone(
    #[case] body: &str,
    #[case] status: i32,
    #[case] phrase: &str,
) {
    if lacks_python() {
        return;
    }
    let gym = Gym::new();
    gym.json("exam start kakao-2020");
    gym.write("exams/1/bracket-repair.py", format!("def solution(p): {body}"));
    let command = "judge bracket-repair --input p=')('";
    gym.run(command).shows(status, &[phrase]).hides(&[
        "expected",
        "accepted",
        "wrong-answer",
        "score",
    ]);
    assert_eq!(gym.json(command)["exhibit"]["expected"], Value::Null);
    assert_eq!(gym.json("exam")["katas"][1]["runs"], 0);
}

#[cfg(unix)]
#[test]
fn sigterm_in_a_trace_leaves_the_terminal_as_it_was() {
    if lacks_python() {
        return;
    }
    let code = "import os, pty, subprocess, sys, termios, time\n\
        ours, theirs = pty.openpty()\n\
        echoes = lambda: bool(termios.tcgetattr(theirs)[3] & termios.ECHO)\n\
        kata = subprocess.Popen([sys.argv[1], 'trace', 'light-cycle'], stdin=theirs, stdout=theirs)\n\
        for _ in range(9000):\n    if not echoes(): break\n    time.sleep(0.02)\n\
        before = echoes(); time.sleep(0.2); kata.terminate()\n\
        try: print(before, kata.wait(60), echoes())\n\
        finally: kata.kill()";
    let python = kata_judge::toolchain::PYTHON.find(&support::workspace()).unwrap().path;
    let mut python = Command::new(python);
    python.args(["-c", code, env!("CARGO_BIN_EXE_kata")]).env("KATA_HOME", Gym::new().home.path());
    Output::of(&mut python).shows(0, &["False -15 True"]);
}
