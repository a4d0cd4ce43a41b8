//! What a released version stored still holds.

use serde_json::json;

use super::*;
use crate::support::{V0_1, V0_2, copy_folder, lacks_python, released};

#[test]
fn an_attempts_folder_opens_whole() {
    if lacks_python() {
        return;
    }
    let mut gym = Gym::new();
    copy_folder(&released(V0_1, "attempts"), gym.home.path());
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

#[test]
fn a_folder_with_a_kata_that_is_data_opens_whole() {
    if lacks_python() {
        return;
    }
    let learner = support::Learner::outside_workspace();
    copy_folder(&released(V0_2, "home"), learner.home.path());
    let history = || fs::read_to_string(learner.path("history.jsonl")).unwrap();
    let before = history();
    let status = learner.json(&["status"]);
    assert_eq!(json!([status["solved"], status["examples_only"]]), json!([1, 1]));

    // Its saved counterexample, its limits and its remembered brute force all take part.
    let report = learner.judge(&["second-tallest"]);
    assert_eq!(
        json!([report["cases"][0]["name"], report["verdict"], report["examples_only"]]),
        json!(["saved/1", "wrong-answer", false])
    );
    learner.run(&["judge", "second-tallest", "--input=heights=[1,60]"]).shows(2, &["50 <="]);
    assert_eq!(learner.judge(&["light-cycle", "--no-leads"])["diagnosis"], "unsorted");
    assert!(history().starts_with(&before));
}
