//! What a released version printed still holds.

use std::fs;

use rstest::rstest;
use serde_json::Value;

use crate::support::{Learner, Output, V0_1, V0_2, assert_keeps_fields, lacks_python, released};

#[rstest]
#[case::v0_1(V0_1, "commands.jsonl", 31)]
#[case::v0_2(V0_2, "commands.jsonl", 39)]
#[case::v0_2_installed(V0_2, "commands-without-workspace.jsonl", 8)]
fn every_command_keeps_its_json(#[case] release: &str, #[case] file: &str, #[case] count: usize) {
    if lacks_python() {
        return;
    }
    let learner = Learner::new();
    let steps = fs::read_to_string(released(release, file)).unwrap();
    assert_eq!(steps.lines().count(), count);
    for step in steps.lines().map(|line| line.parse::<Value>().unwrap()) {
        for (name, text) in step["write"].as_object().into_iter().flatten() {
            learner.write(name, text.as_str().unwrap());
        }
        let home = learner.home.path().to_str().unwrap();
        let words = step["arguments"].as_array().unwrap().iter();
        let words = words.map(|word| word.as_str().unwrap().replace("HOME", home));
        let mut kata = learner.command(&["--json"]);
        kata.args(words).env("KATA_NOW", step["now"].as_str().unwrap());
        if file.contains("without-workspace") {
            kata.current_dir(home);
        }
        let output = Output::of(&mut kata);
        let command = step["arguments"].to_string();
        assert_eq!(output.status, step["status"], "{command}: {}", output.stderr);
        assert_keeps_fields(&command, &step["output"], &output.stdout.parse().unwrap());
    }
}
