//! What a released version printed and stored still holds.

use serde_json::json;

use super::*;
use crate::support::{assert_keeps_fields, copy_folder, lacks_python, released};

#[test]
fn every_command_keeps_its_json() {
    if lacks_python() {
        return;
    }
    let mut gym = Gym::new();
    let steps = fs::read_to_string(released("commands.jsonl")).unwrap();
    assert_eq!(steps.lines().count(), 31);
    for step in steps.lines().map(|line| line.parse::<Value>().unwrap()) {
        for (name, text) in step["write"].as_object().into_iter().flatten() {
            gym.write(name, text.as_str().unwrap());
        }
        gym.now = step["now"].as_str().unwrap().to_owned();
        let home = gym.home.path().to_str().unwrap();
        let words = step["arguments"].as_array().unwrap().iter();
        let words = words.map(|word| word.as_str().unwrap().replace("HOME", home));
        let output = Output::of(gym.command("--json").args(words));
        let command = step["arguments"].to_string();
        assert_eq!(output.status, step["status"], "{command}: {}", output.stderr);
        assert_keeps_fields(&command, &step["output"], &output.stdout.parse().unwrap());
    }
}

#[test]
fn an_attempts_folder_opens_whole() {
    if lacks_python() {
        return;
    }
    let mut gym = Gym::new();
    copy_folder(&released("attempts"), gym.home.path());
    let history = gym.read("history.jsonl");
    assert_eq!(gym.at("01-03T09:00").run("status").stderr, "");
    let status = gym.json("status");
    assert_eq!(
        json!([
            status["solved"],
            status["due"],
            status["unfinished"],
            status["mistakes"][0]["name"]
        ]),
        json!([1, ["light-cycle"], ["string-compression", "knapsack"], "unsorted"])
    );

    let exam = gym.json("exam report 1");
    let row = &exam["katas"][0];
    assert_eq!(
        json!([exam["score"], exam["ended"], row["seconds"], row["coaching"]["diagnosis"]]),
        json!([65.0, 1_893_578_400, 1_500, "one-digit-count"])
    );
    let saved = fs::read_dir(gym.path("counterexamples/string-compression")).unwrap();
    assert_eq!(saved.count(), 1, "the same counterexample is not stored twice");

    let cases = gym.json("judge light-cycle")["cases"].clone();
    assert_eq!(json!([cases[0]["name"], cases[1]["name"]]), json!(["saved/2", "saved/1"]));
    let knapsack = gym.json("judge knapsack");
    assert_eq!(
        json!([knapsack["verdict"], knapsack["cases"][0]["name"]]),
        json!(["not-implemented", "saved/1"])
    );
    assert!(gym.read("history.jsonl").starts_with(&history));
}
