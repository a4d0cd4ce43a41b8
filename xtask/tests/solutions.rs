//! Every bundled kata's solutions, starters and mistakes, judged as a learner's files.

mod support;

use std::path::PathBuf;
use std::sync::Mutex;
use std::{fs, thread};

use rstest::rstest;
use serde_json::Value;
use support::{Learner, lacks_python, mistakes};

const VERDICTS: [&str; 4] = ["accepted", "time-limit", "memory-limit", "stack-overflow"];
/// The most that a person would check by hand.
const MOST_CHARACTERS: usize = 330;

fn slug(manifest: &std::path::Path) -> &str {
    manifest.parent().unwrap().file_name().unwrap().to_str().unwrap()
}

#[rstest]
fn every_starter_is_not_implemented(
    #[values("python", "rust", "java", "cpp", "javascript")] language: &str,
) {
    let learner = Learner::outside_workspace();
    if support::lacks_tool_of(harness::toolchain::named(language).unwrap()) {
        return;
    }
    for slug in
        support::workspace().slugs().unwrap().iter().filter(|slug| support::is_bundled(slug))
    {
        learner.json(&["start", slug, "--lang", language]);
        let report = learner.judge(&[slug]);
        assert_eq!(report["verdict"], "not-implemented", "{slug}: {}", summary(&report));
        assert_eq!(report["language"], language);
    }
}

#[rstest]
fn the_solution_that_hint_shows_is_accepted(
    #[base_dir = "../problems"]
    #[files("*/kata.toml")]
    manifest: PathBuf,
) {
    let (slug, learner) = (slug(&manifest), Learner::outside_workspace());
    if !support::is_bundled(slug) || lacks_python() {
        return;
    }
    for language in ["python", "rust"] {
        let path = learner.json(&["start", slug, "--fresh", "--lang", language])["path"].clone();
        for _ in 0..3 {
            learner.json(&["hint", slug]);
        }
        let solution = learner.json(&["hint", slug, "--solution"]);
        assert_eq!(solution["language"], language);
        let explanation = solution["explanation"].as_str().unwrap();
        assert!(explanation.contains("Insight:") && explanation.contains("Cost:"), "{explanation}");
        fs::write(path.as_str().unwrap(), solution["code"].as_str().unwrap()).unwrap();
        let report = learner.judge(&[slug]);
        assert_eq!(report["verdict"], "accepted", "{language}: {}", summary(&report));
        assert_eq!(report["language"], language);
    }
}

/// A pitfall's name has no part in finding a line or a condition, so these are what an attempt
/// would get if the coach did not know its pitfall.
#[test]
fn each_mistake_gets_what_its_name_says_and_most_get_a_lead_too() {
    if lacks_python() {
        return;
    }
    let slugs = support::workspace().slugs().unwrap();
    let bundled = slugs.iter().filter(|slug| support::is_bundled(slug));
    let all =
        bundled.flat_map(|slug| mistakes(slug).into_iter().map(move |mistake| (slug, mistake)));
    let (pending, reports) = (Mutex::new(all.collect::<Vec<_>>()), Mutex::new(Vec::new()));
    let next = || pending.lock().unwrap().pop();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some((slug, (name, code))) = next() {
                    let learner = Learner::outside_workspace();
                    let report =
                        learner.judge(&[slug, &learner.write("a.py", code), "--fail-fast"]);
                    reports.lock().unwrap().push((name, report));
                }
            });
        }
    });

    let (mut surprises, mut wrong, mut unled) = (String::new(), 0, Vec::new());
    for (name, report) in reports.into_inner().unwrap() {
        let wanted = name.split('.').next().unwrap();
        let is_right = if VERDICTS.contains(&wanted) {
            // These have another method, which no small change mends.
            report["verdict"] == wanted
                && report["diagnosis"].is_null()
                && report["suspect"].is_null()
        } else {
            wrong += 1;
            if report["suspect"].is_null() && report["fails_when"][0].is_null() {
                unled.push(format!("{}/{name}", report["kata"].as_str().unwrap()));
            }
            let input = report["counterexample"]["input"].to_string();
            report["diagnosis"] == wanted && input.len() <= MOST_CHARACTERS
        };
        if !is_right {
            surprises += &format!("{} {name}: {}\n", report["kata"], summary(&report));
        }
    }
    let share = format!("{} of {wrong} get no lead: {unled:?}", unled.len());
    println!("{share}");
    assert!(surprises.is_empty(), "\n{surprises}");
    assert!(5 * unled.len() <= wrong, "{share}");
}

fn summary(report: &Value) -> String {
    let parts = ["verdict", "diagnosis", "suspect", "counterexample", "exhibit"]
        .map(|key| report[key].to_string());
    format!("{:.900}", parts.join(" "))
}
