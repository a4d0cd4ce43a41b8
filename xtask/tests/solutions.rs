//! Python solutions to every bundled kata, each written apart from the kata's Rust.
//!
//! A file is named for what must become of it: `accepted.py`, a verdict such as `time-limit.py`, or
//! a pitfall such as `unsorted.py`. A second file for one outcome has a further part in its name, as
//! in `unsorted.by-heading.py`.

use std::path::PathBuf;
use std::process::Command;

use rstest::rstest;
use serde_json::Value;

const VERDICTS: [&str; 4] = ["accepted", "time-limit", "memory-limit", "stack-overflow"];
/// The most that a person would check by hand.
const MOST_CHARACTERS: usize = 330;

#[rstest]
fn a_solution_gets_what_its_name_says(
    #[base_dir = "tests/solutions"]
    #[files("*/*.py")]
    file: PathBuf,
) {
    let slug = file.parent().unwrap().file_name().unwrap();
    let wanted = file.file_name().unwrap().to_str().unwrap().split('.').next().unwrap();
    let home = tempfile::tempdir().unwrap();
    let mut judge = Command::new(env!("CARGO_BIN_EXE_kata"));
    judge
        .arg("judge")
        .arg(slug)
        .arg(&file)
        .args(["--json", "--fail-fast"])
        .env("KATA_HOME", home.path());
    let report: Value = serde_json::from_slice(&judge.output().unwrap().stdout).unwrap();
    let summary = format!(
        "{:.600}",
        format!("{} {} {}", report["error"], report["verdict"], report["counterexample"])
    );

    if VERDICTS.contains(&wanted) {
        assert_eq!(report["verdict"], wanted, "{summary}");
        assert_eq!(report["diagnosis"], Value::Null);
    } else {
        assert_eq!(report["diagnosis"], wanted, "{summary}");
        let input = report["counterexample"]["input"].to_string();
        assert!(input.len() <= MOST_CHARACTERS, "{input}");
    }
}
