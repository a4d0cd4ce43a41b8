use std::thread;

use serde_json::json;

use super::*;

const ATTEMPT: &str = "exams/1/light-cycle.rs";

/// Starts an hour's exam of every kata at 09:00, and returns light-cycle's place in its reports.
fn begin(gym: &Gym) -> usize {
    let refusal = gym.run("exam start --count 9999").stderr;
    let count = refusal.split(' ').find_map(|word| word.parse::<usize>().ok()).unwrap();
    let exam = gym.json(&format!("exam start --count {count} --minutes 60 --lang rust"));
    exam["katas"].as_array().unwrap().iter().position(|row| row["kata"] == "light-cycle").unwrap()
}

#[test]
fn the_report_scores_and_coaches_the_code_as_it_was_judged_in_time() {
    let mut gym = Gym::new();
    gym.write("light-cycle.rs", "// from practice");
    let place = begin(&gym);
    assert_eq!(gym.read(".exam-deadline"), "1893492000");
    assert_eq!(gym.json("start light-cycle")["path"], json!(gym.path(ATTEMPT)));
    assert_eq!(gym.json("judge light-cycle")["verdict"], "not-implemented");
    gym.write(ATTEMPT, unsorted());
    let score = gym.at("01-01T09:25").json("judge light-cycle")["score"]["total"].clone();

    gym.write(ATTEMPT, RIGHT);
    let late = gym.at("01-01T10:00").run("judge light-cycle");
    assert!(late.status == 0 && late.stderr.contains("Time is up"), "{}", late.stderr);
    assert!(!gym.path(".exam-deadline").exists());
    assert_eq!(gym.run("status").stderr, "", "it is said once");

    for command in ["exam finish", "exam report 1"] {
        let row = &gym.at("03-01T09:00").json(command)["katas"][place];
        assert!((row["score"].as_f64().unwrap() - score.as_f64().unwrap()).abs() < 0.1);
        assert_eq!((&row["seconds"], &row["runs"]), (&json!(1500), &json!(1)));
        assert_eq!(row["coaching"]["diagnosis"], "unsorted");
    }
    let report = gym.run("exam report").stdout;
    assert!(report.find("0:25:00").unwrap() < report.find("smallest failing input").unwrap());
    assert_eq!(gym.read("light-cycle.rs"), "// from practice");
}

#[test]
fn a_mistake_made_in_an_exam_counts_once_however_often_it_is_reported() {
    let gym = Gym::new();
    gym.write("light-cycle.rs", unsorted());
    gym.json("judge light-cycle --fail-fast");
    begin(&gym);
    gym.write(ATTEMPT, unsorted());
    for command in ["judge light-cycle --fail-fast", "exam finish", "exam report"] {
        gym.json(command);
    }
    let mistake = &gym.json("status")["mistakes"][0];
    assert_eq!((&mistake["name"], &mistake["times"]), (&json!("unsorted"), &json!(2)));
}

#[test]
fn the_editors_manifest_lists_an_exams_attempts_beside_the_others() {
    let gym = Gym::new();
    gym.json("start light-cycle --lang rust");
    begin(&gym);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(gym.path(""));
    Output::of(&mut cargo)
        .shows(0, &["\"name\":\"light-cycle\"", "\"name\":\"exam-1-light-cycle\"", ATTEMPT]);
}

#[test]
fn an_untouched_starter_does_not_hide_the_work_of_a_past_exam() {
    let gym = Gym::new();
    begin(&gym);
    gym.write(ATTEMPT, RIGHT);
    gym.json("start light-cycle --lang python");
    gym.json("exam finish");
    assert_eq!(gym.json("judge light-cycle")["verdict"], "accepted");
}

#[test]
fn nothing_leaks_during_an_exam() {
    let gym = Gym::new();
    gym.write("light-cycle.rs", unsorted());
    gym.json("judge light-cycle");
    gym.json("judge light-cycle");
    fs::rename(gym.path("counterexamples"), gym.path("elsewhere")).unwrap();
    begin(&gym);
    gym.write(ATTEMPT, unsorted());
    fs::remove_file(gym.path(".exam-deadline")).unwrap();

    let flags = ["--solution naive", "--seed 1", "--cases .", "--against x.py", "--stress 0"];
    let judges = flags.map(|flag| format!("judge light-cycle {flag}"));
    let others = ["hint light-cycle", "hint 86052 --solution", "trace light-cycle", "exam report"];
    for command in judges.iter().map(String::as_str).chain(others) {
        let refused = gym.run(command);
        assert!(refused.status == 2 && refused.stderr.contains("exam 1"), "{command}");
    }
    for command in
        ["judge light-cycle --sheet", "show light-cycle", "list", "status", "next", "exam"]
    {
        let shown = gym.run(command).stdout + &gym.json(command).to_string();
        for clue in ["unsorted", "needs-sorting", "all-left", "simulation", "\"expected\""] {
            assert!(!shown.contains(clue), "{command} shows {clue}");
        }
    }
    assert!(!gym.path("counterexamples").exists());
}

#[test]
fn a_failed_example_is_shown_in_full() {
    let gym = Gym::new();
    begin(&gym);
    gym.write(ATTEMPT, "fn solution(_: Vec<String>) -> Vec<usize> { vec![] }");
    let report = gym.json("judge light-cycle");
    assert_eq!(report["exhibit"]["expected"], json!([16]));
    assert_eq!((&report["counterexample"], &report["diagnosis"]), (&Value::Null, &Value::Null));
}

#[test]
fn exams_neither_overlap_nor_share_files() {
    let gym = Gym::new();
    let statuses = thread::scope(|scope| {
        let starts = [(); 4].map(|()| scope.spawn(|| gym.run("exam start --count 1").status));
        starts.map(|start| start.join().unwrap())
    });
    assert_eq!(statuses.iter().filter(|&&status| status == 0).count(), 1, "{statuses:?}");
    assert!(gym.json("exam finish")["ended"].is_number());
    assert!(!gym.path(".exam-deadline").exists());

    fs::remove_file(gym.path("history.jsonl")).unwrap();
    assert_eq!(gym.json("exam start --count 1")["folder"], json!(gym.path("exams/2")));
}

#[test]
fn the_kakao_round_sets_its_seven_katas_for_five_hours() {
    let gym = Gym::new();
    let exam = gym.json("exam start kakao-2020 --lang python");
    let rows = exam["katas"].as_array().unwrap();
    let slugs: Vec<&str> = rows.iter().map(|row| row["kata"].as_str().unwrap()).collect();
    assert_eq!(
        slugs.join(" "),
        "string-compression bracket-repair lock-and-key lyrics-search pillars-and-beams \
         wall-inspection block-move"
    );
    assert_eq!(exam["deadline"].as_i64().unwrap() - exam["started"].as_i64().unwrap(), 5 * 3600);
    assert!(slugs.iter().all(|slug| gym.path(&format!("exams/1/{slug}.py")).is_file()));
    assert_eq!(gym.run("hint light-cycle").status, 0, "other katas are practised as ever");
}
