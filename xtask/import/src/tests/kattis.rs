//! Kattis packages, and the YAML of their settings.

use anyhow::Result;
use rstest::rstest;

use super::{assert_refused, assert_warns, folder_of, pairs};
use crate::{Imported, MAX_DEPTH, read};

const SAMPLE: [(&str, &str); 2] = [("data/sample/1.in", "4"), ("data/sample/1.ans", "0.5")];

fn package(settings: &str, files: &[(&str, &str)]) -> Result<Imported> {
    read(folder_of(&[&[("problem.yaml", settings)], &SAMPLE[..], files].concat()).path())
}

#[rstest]
#[case("name: Two Jugs # for now", Some("Two Jugs"))]
#[case("name: 'Jugs: #2'", Some("Jugs: #2"))]
#[case("\u{feff}---\r\nname: >\r\n  Two\r\n  Jugs\r\n", Some("Two Jugs"))]
#[case("name:\n  sv: Kannor\n  en: Jugs", Some("Jugs"))]
#[case("name: {en: Jugs, ko: 물통}", Some("물통"))]
#[case("name: {sv: Kannor}", Some("Kannor"))]
#[case("name: 2048", Some("2048"))]
#[case("credits:\n  name: Someone", None)]
#[case("", None)]
fn the_name_is_the_title(#[case] settings: &str, #[case] title: Option<&str>) {
    assert_eq!(package(settings, &[]).unwrap().title.as_deref(), title);
}

#[rstest]
#[case("limits:\n  time_limit: 1.5\n  memory: 512", &[], (Some(1500), Some(512)))]
#[case("limits: {time_multiplier: 3}", &[(".timelimit", "2\n")], (Some(2000), None))]
#[case("limits: {time_limit: -1, memory: much}", &[], (None, None))]
fn limits_are_read(
    #[case] settings: &str,
    #[case] files: &[(&str, &str)],
    #[case] limits: (Option<u64>, Option<u64>),
) {
    let problem = package(settings, files).unwrap();
    assert_eq!((problem.time_limit_ms, problem.memory_mib), limits);
}

#[rstest]
#[case("validator_flags: float_tolerance 1e-6", &[], Some(1e-6))]
#[case("validator_flags: float_absolute_tolerance 0.01 float_relative_tolerance 1E-4", &[], Some(0.01))]
#[case("", &[("data/testdata.yaml", "output_validator_flags: float_tolerance 1e-3")], Some(1e-3))]
#[case("", &[("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 1e-7]")], Some(1e-7))]
#[case("# validator_flags: float_tolerance 1e-6", &[], None)]
fn only_the_package_gives_a_tolerance(
    #[case] settings: &str,
    #[case] files: &[(&str, &str)],
    #[case] tolerance: Option<f64>,
) {
    assert_eq!(package(settings, files).unwrap().compare.tolerance, tolerance);
}

#[rstest]
#[case("", true)]
#[case("validator_flags: space_change_sensitive", false)]
fn the_layout_is_free_unless_spaces_count(#[case] settings: &str, #[case] is_free: bool) {
    assert_eq!(package(settings, &[]).unwrap().compare.any_layout, is_free);
}

#[test]
fn only_the_samples_are_examples() {
    let others = [
        "data/secret/1.in",
        "data/valid_output/1.in",
        "data/valid_output/1.out",
        "data/invalid_input/1.in",
        "attachments/big.in",
        "input_validators/tests/1.in",
    ];
    let problem = package("name: Jugs", &others.map(|file| (file, "9"))).unwrap();
    assert_eq!(pairs(&problem.examples), [("4\n", "0.5\n")]);
}

#[rstest]
#[case("data")]
#[case("data/sample")]
fn a_folder_of_data_finds_its_package(#[case] folder: &str) {
    let root = folder_of(&[("problem.yaml", "name: Jugs"), SAMPLE[0], SAMPLE[1]]);
    assert_eq!(read(&root.path().join(folder)).unwrap().title.as_deref(), Some("Jugs"));
}

#[rstest]
#[case("", &[], "0.5\n", &[])]
#[case("validation: custom", &[], "shown\n", &["checker of its own"])]
#[case("", &[("output_validator/check.py", "")], "shown\n", &["checker of its own"])]
fn with_a_validator_of_its_own_the_shown_output_is_the_answer(
    #[case] settings: &str,
    #[case] files: &[(&str, &str)],
    #[case] answer: &str,
    #[case] warnings: &[&str],
) {
    let problem = package(settings, &[files, &[("data/sample/1.out", "shown")]].concat()).unwrap();
    assert_eq!(pairs(&problem.examples), [("4\n", answer)]);
    assert_warns(&problem, warnings);
}

#[rstest]
#[case("statement/problem.en.md")]
#[case("problem_statement/problem.md")]
fn a_statement_in_markdown_is_kept(#[case] file: &str) {
    let problem = package("name: Jugs", &[(file, "Fill the `jug`.")]).unwrap();
    assert_eq!(problem.statement.as_deref(), Some("Fill the `jug`.\n"));
}

#[rstest]
#[case("validation: custom interactive", "interactive")]
#[case("type: [scoring, multi-pass]", "`multi-pass`")]
#[case("validation: custom multi-pass", "`multi-pass`")]
#[case("type: submit-answer", "`submit-answer`")]
#[case("name: [Jugs", "problem.yaml: it is not valid YAML")]
#[case("a: &a [1]\nb: [*a, *a, *a, *a, *a, *a, *a, *a, *a]", "8 aliases")]
fn a_package_that_cannot_be_judged_is_refused(#[case] settings: &str, #[case] cause: &str) {
    assert_refused(package(settings, &[]), cause);
}

#[test]
fn the_nesting_limit_is_exact() {
    let nested = |depth: usize| package(&format!("{}1", "- ".repeat(depth)), &[]);
    nested(MAX_DEPTH).unwrap();
    assert_refused(nested(MAX_DEPTH + 1), "64 levels");
    assert_refused(nested(50_000), "64 levels");
}
