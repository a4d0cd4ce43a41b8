//! Running on several cores changes nothing but the time.

use rstest::rstest;
use serde_json::{Value, json};

use crate::PYTHON;
use crate::support::{Learner, Output, edit, lacks_python};

fn report(learner: &Learner, jobs: &str, arguments: &[&str]) -> Value {
    let mut judge = learner.command(&[&["judge", "--json"], arguments].concat());
    Output::of(judge.env("KATA_JOBS", jobs)).stdout.parse().unwrap()
}

#[rstest]
#[case::wrong_on_stored_cases("return lengths")]
#[case::crashes_on_some("return sorted(lengths[: 9**9 // (rows - 2) ** 2])")]
#[case::wrong_on_a_late_random_input(
    "return [] if (rows, columns, grid[0][:3]) == (7, 5, 'RRL') else sorted(lengths)"
)]
fn every_verdict_comes_as_on_one_core(#[case] ending: &str) {
    if lacks_python() {
        return;
    }
    let [one, four] = ["1", "4"].map(|jobs| {
        let learner = Learner::outside_workspace();
        let file = learner.write("a.py", edit(PYTHON, "return sorted(lengths)", ending));
        let report = report(&learner, jobs, &["light-cycle", &file, "--stress=20000"]);
        let cases = report["cases"].as_array().unwrap().iter();
        let cases: Vec<_> = cases.map(|case| json!([case["name"], case["verdict"]])).collect();
        json!([report["verdict"], cases, report["counterexample"]["input"], report["score"]])
    });
    assert_ne!(one[0], "accepted");
    assert_eq!(one, four);
}

/// A folder of cases for knapsack, the answer to each of which is its one item's value.
fn write_cases(learner: &Learner) -> String {
    for value in 0..32 {
        learner.write(&format!("cases/{value}.in"), format!("1 1\n1 {value}\n"));
        learner.write(&format!("cases/{value}.out"), format!("{value}\n"));
    }
    learner.path("cases")
}

#[cfg(unix)]
#[rstest]
#[case("1", 1..=1)]
#[case("3", 2..=3)]
fn cases_are_shared_among_as_many_lanes_as_are_allowed(
    #[case] jobs: &str,
    #[case] lanes: std::ops::RangeInclusive<usize>,
) {
    let learner = Learner::outside_workspace();
    let script = "sleep 0.05; mkdir -p lanes/$PPID; read _; read _ value; echo $value";
    let arguments = ["knapsack", "--cases", &write_cases(&learner), "--", "sh", "-c", script];
    assert_eq!(report(&learner, jobs, &arguments)["verdict"], "accepted");
    assert!(lanes.contains(&std::fs::read_dir(learner.path("lanes")).unwrap().count()));
}

#[cfg(unix)]
#[test]
fn a_command_whose_runs_share_a_file_is_still_accepted() {
    let learner = Learner::outside_workspace();
    let script = "tail -n 1 >shared; sleep 0.02; cut -d ' ' -f 2 shared";
    let arguments = ["knapsack", "--cases", &write_cases(&learner), "--", "sh", "-c", script];
    assert_eq!(report(&learner, "4", &arguments)["verdict"], "accepted");
}

#[test]
fn a_shared_file_fails_no_case_whose_answer_is_stored_as_a_digest() {
    if lacks_python() {
        return;
    }
    let learner = Learner::new();
    let (shared, staged) = (learner.path("shared"), learner.path("staged"));
    let ending = format!(
        "import json, os, sys, time
with open({staged:?} + str(os.getpid()), 'w') as file: file.write(sys.stdin.read())
os.replace(file.name, {shared:?})
time.sleep(0.5)
print(json.dumps(solution(*json.load(open({shared:?})))))"
    );
    let file = learner.write("a.py", format!("{PYTHON}\n{ending}\n"));
    let python = kata_judge::toolchain::PYTHON.find(&crate::support::workspace()).unwrap().path;
    let cases = "testdata/light-cycle/efficiency";
    let arguments = ["light-cycle", "--cases", cases, "--", python.to_str().unwrap(), &file];
    assert_eq!(report(&learner, "2", &arguments)["verdict"], "accepted");
}

#[test]
fn a_bad_number_of_jobs_is_refused() {
    let learner = Learner::outside_workspace();
    let cases = write_cases(&learner);
    let mut judge =
        learner.command(&["judge", "knapsack", "--solution=reference", "--cases", &cases]);
    Output::of(judge.env("KATA_JOBS", "0")).shows(2, &["KATA_JOBS is `0`", "such as 2"]);
}
