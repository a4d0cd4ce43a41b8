//! Folders that are laid out as testcase.ac's are. Their programs are listed, and never run.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_judge::model::manifest::Programs;
use rstest::rstest;

use super::{assert_refused, assert_warns, folder_of, pairs};
use crate::{Form, Imported, read};

const PROBLEM: &str = "testcase/boj/900007";
const INCLUDE: &str = "#include \"testlib.h\"";
const REFERENCE: (&str, &str) = ("correct_a.cpp", "");
const GENERATOR: (&str, &str) = ("generator_a.py", "");

/// Imports a problem with these files, from a clone that also has the files `above`.
fn in_clone(files: &[(&str, &str)], above: &[(&str, &str)]) -> Result<Imported> {
    let paths: Vec<_> = files.iter().map(|(name, _)| format!("{PROBLEM}/{name}")).collect();
    let files = paths.iter().zip(files).map(|(path, &(_, text))| (path.as_str(), text));
    let root = folder_of(&files.chain(above.iter().copied()).collect::<Vec<_>>());
    read(&root.path().join(PROBLEM))
}

fn import(files: &[(&str, &str)]) -> Result<Imported> {
    in_clone(files, &[])
}

fn names<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Vec<&'a str> {
    paths.into_iter().map(|path| path.file_name().unwrap().to_str().unwrap()).collect()
}

#[test]
fn the_settings_and_the_statement_are_read() {
    let metadata = "title: \"물통 \\\"둘\\\"\"\ntimeLimitMs: 1500\nmemoryLimitMb: 128";
    let statement = ("description.md", "물통을 채운다.");
    let problem = import(&[("metadata.yaml", metadata), statement, REFERENCE, GENERATOR]).unwrap();
    assert_eq!((problem.form, problem.title.as_deref()), (Form::TestcaseAc, Some("물통 \"둘\"")));
    assert_eq!(problem.source, Some(("Baekjoon".to_owned(), 900_007)));
    assert_eq!((problem.time_limit_ms, problem.memory_mib), (Some(1500), Some(128)));
    assert_eq!(problem.statement.as_deref(), Some("물통을 채운다.\n"));
}

#[test]
fn a_folder_that_was_moved_is_credited_by_its_link() {
    let metadata = ("metadata.yaml", "externalLink: https://www.acmicpc.net/problem/900008");
    let root = folder_of(&[metadata, REFERENCE, GENERATOR]);
    assert_eq!(read(root.path()).unwrap().source, Some(("Baekjoon".to_owned(), 900_008)));
}

#[test]
fn each_program_gets_its_role() {
    let files = [
        "correct_a.py",
        "correct_c.cpp",
        "correct_b.cpp",
        "rejected_a.cpp",
        "generator_b.py",
        "generator_a.cpp",
        "generator_c.go",
        "singlegen_big.py",
        "validator.cpp",
        "checker.cpp",
    ];
    let problem = import(&files.map(|name| (name, ""))).unwrap();
    let Programs { against, generators, shapes, validator, checker, include } = &problem.programs;
    assert_eq!(names(against), ["correct_b.cpp"]);
    assert_eq!(names(generators), ["generator_a.cpp", "generator_b.py"]);
    assert_eq!(names(shapes), ["singlegen_big.py"]);
    assert_eq!(names(validator.iter().chain(checker)), ["validator.cpp", "checker.cpp"]);
    assert_eq!(*include, None);
    assert!(problem.programs.paths().all(|path| Path::is_absolute(path)));
    assert_warns(&problem, &["generator_c.go is in a language"]);
}

#[test]
fn samples_with_an_output_are_examples_and_other_inputs_are_fixed_cases() {
    let files = [
        "sample_10.in",
        "sample_10.out",
        "sample_2.in",
        "sample_2.out",
        "sample_3.in",
        "additional_1.in",
        "additional_1.out",
        "singlegen_big.py",
        "singlegen_big.py.out",
        "testcase_edge.txt",
        "correct.in.cpp",
    ];
    let problem = import(&files.map(|name| (name, name))).unwrap();
    assert_eq!(
        pairs(&problem.examples),
        [("sample_2.in\n", "sample_2.out\n"), ("sample_10.in\n", "sample_10.out\n")]
    );
    let fixed = problem.fixed_cases.iter().map(|case| names(case.input.iter().chain(&case.answer)));
    assert_eq!(
        fixed.collect::<Vec<_>>(),
        [
            &["additional_1.in", "additional_1.out"][..],
            &["sample_3.in"],
            &["singlegen_big.py.out"],
            &["testcase_edge.txt"]
        ]
    );
}

#[test]
fn a_sample_that_has_lost_its_input_is_reported() {
    let problem = import(&[REFERENCE, GENERATOR, ("sample_1.out", "5")]).unwrap();
    assert_warns(&problem, &["sample_1.out has no input file"]);
}

#[test]
fn testlib_is_found_in_the_clone_or_beside_the_programs() {
    let files = [REFERENCE, GENERATOR, ("validator.cpp", INCLUDE)];
    let include = |problem: Result<Imported>| problem.unwrap().programs.include.unwrap();
    let header = [("third_party/testlib/testlib.h", "")];
    assert!(include(in_clone(&files, &header)).ends_with("third_party/testlib"));
    let with_own = [&files[..], &[("testlib.h", "")]].concat();
    assert!(include(in_clone(&with_own, &header)).ends_with(PROBLEM));
    assert_refused(import(&files), "validator.cpp includes testlib.h");
}

#[test]
fn a_problem_without_input_keeps_only_its_reference_and_its_answer() {
    let metadata = ("metadata.yaml", "outputOnly: true");
    let files = [metadata, REFERENCE, GENERATOR, ("validator.cpp", INCLUDE)];
    let problem = import(&files).unwrap();
    assert_eq!(names(problem.programs.paths()), ["correct_a.cpp"]);
    assert_eq!(pairs(&problem.examples), []);
    let sample = [("sample_1.in", ""), ("sample_1.out", "hi")];
    let problem = import(&[&files[..], &sample].concat()).unwrap();
    assert_eq!(pairs(&problem.examples), [("", "hi\n")]);
    let problem = import(&[&files[..], &sample[1..]].concat()).unwrap();
    assert_eq!(pairs(&problem.examples), [("", "hi\n")]);
}

#[rstest]
#[case::with_settings(&[("metadata.yaml", "timeLimitMs: 1000"), GENERATOR], &["--against"])]
#[case::alone(&[GENERATOR], &["--against"])]
#[case::unknown_language(&[("correct_a.go", ""), GENERATOR], &["correct_a.go", "--against"])]
fn without_a_reference_the_generator_is_kept(
    #[case] files: &[(&str, &str)],
    #[case] warnings: &[&str],
) {
    let problem = import(files).unwrap();
    assert_eq!(names(problem.programs.paths()), ["generator_a.py"]);
    assert_warns(&problem, warnings);
}

#[rstest]
#[case::without_checker(&[], Some(1e-5), &["checker of its own"])]
#[case::with_checker(&[("checker.cpp", "")], None, &[])]
fn a_special_judge_needs_its_checker(
    #[case] checker: &[(&str, &str)],
    #[case] tolerance: Option<f64>,
    #[case] warnings: &[&str],
) {
    let metadata = ("metadata.yaml", "isSpecialJudge: true");
    let files = [metadata, REFERENCE, ("sample_1.in", "1"), ("sample_1.out", "0.5")];
    let problem = import(&[&files[..], checker].concat()).unwrap();
    assert_eq!(problem.compare.tolerance, tolerance);
    assert_warns(&problem, warnings);
}

#[rstest]
#[case(&[("metadata.yaml", "outputOnly: true")], "no sample, fixed case or generator")]
#[case(&[REFERENCE, ("validator.cpp", "")], "no sample, fixed case or generator")]
#[case(&[REFERENCE, GENERATOR, ("metadata.yaml", "title: \"")], "not valid YAML")]
fn a_folder_that_cannot_judge_is_refused(#[case] files: &[(&str, &str)], #[case] cause: &str) {
    assert_refused(import(files), cause);
}

#[test]
fn a_file_named_correct_does_not_make_a_folder_one_of_these() {
    let problem = import(&[("correct.py", ""), ("1.in", "1"), ("1.out", "2")]).unwrap();
    assert_eq!((problem.form, problem.programs), (Form::Files, Programs::default()));
}
