//! Every bundled kata's solutions, starters and mistakes, judged as a learner's files.

mod support;

use std::fs;
use std::path::PathBuf;

use rstest::rstest;
use serde_json::Value;
use support::{Learner, lacks_python, mistakes};

/// The most that a person would check by hand.
const MOST_CHARACTERS: usize = 330;
const SHORT_LIMIT_MS: u32 = 3_000;
/// No valid input that short overflows: it takes over a hundred dishes.
const NEEDS_LONG_INPUT: (&str, &str) = ("spicy-mix", "int-overflow");

/// All of them share one cache, or each would build its language's shim again. Windows lets few
/// users make a link.
fn learner() -> Learner {
    let (learner, cache) =
        (Learner::outside_workspace(), concat!(env!("CARGO_TARGET_TMPDIR"), "/solutions"));
    fs::create_dir_all(cache).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(cache, learner.path(".cache")).unwrap();
    learner
}

fn slug(manifest: &std::path::Path) -> &str {
    manifest.parent().unwrap().file_name().unwrap().to_str().unwrap()
}

#[rstest]
fn every_starter_is_not_implemented(
    #[values("python", "rust", "java", "cpp", "javascript")] language: &str,
) {
    let learner = learner();
    if support::lacks_tool_of(kata_judge::toolchain::named(language).unwrap()) {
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
    let (slug, learner) = (slug(&manifest), learner());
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
        // The Rust one is the reference itself, so random inputs can only test how it is called.
        let stress = if language == "rust" { &["--stress", "200"][..] } else { &[] };
        let report = learner.judge(&[&[slug], stress].concat());
        assert_eq!(report["verdict"], "accepted", "{language}: {}", summary(&report));
        assert_eq!(report["language"], language);
    }
}

#[rstest]
fn each_mistake_gets_what_its_name_says(
    #[base_dir = "../problems"]
    #[files("*/kata.toml")]
    manifest: PathBuf,
) {
    check_mistakes(slug(&manifest), false);
}

/// These wait out limits of up to 45 s. CI leaves them out, to end within its own time.
#[test]
fn each_slow_method_waits_out_a_long_limit() {
    support::workspace().slugs().unwrap().iter().for_each(|slug| check_mistakes(slug, true));
}

fn check_mistakes(slug: &str, waits_long: bool) {
    if !support::is_bundled(slug) || lacks_python() {
        return;
    }
    let is_long = support::workspace().manifest(slug).unwrap().limits.python_ms > SHORT_LIMIT_MS;
    let mut programs = mistakes(slug);
    programs.retain(|name, _| (is_long && name.starts_with("time-limit")) == waits_long);
    let mut surprises = String::new();
    for (name, code) in programs {
        let learner = learner();
        let file = learner.write(&mistakes::file_name(&name), code);
        if support::cannot_run(&file) {
            continue;
        }
        let (is_right, report);
        if let Some(pitfall) = mistakes::pitfall(&name) {
            report = learner.judge(&[slug, &file, "--fail-fast", "--no-leads"]);
            let input = report["counterexample"]["input"].to_string();
            is_right = report["diagnosis"] == pitfall
                && (input.len() <= MOST_CHARACTERS || (slug, pitfall) == NEEDS_LONG_INPUT);
        } else {
            // One that runs out of something has another method, so no line may be claimed.
            let is_slip = name.starts_with("wrong-answer") || name.starts_with("runtime-error");
            let leads = if is_slip { &["--no-leads"][..] } else { &[] };
            report = learner.judge(&[&[slug, &file, "--fail-fast"], leads].concat());
            let claims = [&report["diagnosis"], &report["suspect"]];
            is_right = report["verdict"] == name.split('.').next().unwrap()
                && claims.iter().all(|claim| claim.is_null());
        }
        if !is_right {
            surprises += &format!("{name}: {}\n", summary(&report));
        }
    }
    assert!(surprises.is_empty(), "{slug}:\n{surprises}");
}

fn summary(report: &Value) -> String {
    let parts = ["verdict", "diagnosis", "suspect", "counterexample", "exhibit"]
        .map(|key| report[key].to_string());
    format!("{:.900}", parts.join(" "))
}
