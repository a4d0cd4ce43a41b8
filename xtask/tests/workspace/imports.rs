//! Katas that are imported from a pasted problem.

use serde_json::{Value, json};

use super::*;
use crate::support::{cannot_run, lacks_python};

#[test]
fn every_import_scaffolds_a_kata_that_passes_clippy() {
    let gym = Gym::enter();
    let awkward = "type\tN\tn\t개수\trng\tcube\tok\tpairs\tresult\n\
        \"\\\"{{slug}}\\\\ */\"\t9223372036854775807\t-3.14\t[true]\t[\"가나\",\"다라\"]\t[[[1,2],[3,4]],[[5,6],[7,8]]]\ttrue\t[[1,2],[3,4],[5,6]]\t[]\n";
    let mut sources = vec![PathBuf::from(gym.learner.write("awkward.txt", awkward))];
    for sample in fs::read_dir(checkout().join("xtask/import/samples")).unwrap().flatten() {
        let files =
            fs::read_dir(sample.path()).into_iter().flatten().flatten().map(|file| file.path());
        sources.extend(files.filter(|file| file.file_stem().unwrap() == "source"));
    }
    assert_eq!(sources.len(), 33);

    let mut packages = String::from("-p blank -p input");
    gym.kata("new blank --stdin").shows(0, &[]);
    gym.learner.run(&["new", "input", "--signature", "on: bool -> f64"]).shows(0, &[]);
    for (number, source) in sources.iter().enumerate() {
        let slug = format!("imported-{number}");
        let output = gym.learner.run(&["new", &slug, "--json", "--from", source.to_str().unwrap()]);
        let expected = fs::read(source.with_file_name("expected.json")).ok();
        let expected: Option<Value> = expected.map(|json| serde_json::from_slice(&json).unwrap());
        if let Some(why) = expected.as_ref().and_then(|expected| expected["refuse"].as_str()) {
            output.shows(2, &[why.split(':').next().unwrap()]);
            assert!(
                gym.files(&format!("problems/{slug}")).is_empty()
                    && gym.files(&format!("testdata/{slug}")).is_empty()
            );
            continue;
        }
        let read: Value = serde_json::from_str(&output.shows(0, &[]).stdout).unwrap();
        assert!(expected.is_none_or(|expected| expected == read), "{source:?}: {read}");
        let shown: Value =
            serde_json::from_str(&gym.kata(&format!("show {slug} --json")).stdout).unwrap();
        assert_eq!(
            shown["examples"].as_array().unwrap().len(),
            read["cases"].as_array().unwrap().len()
        );
        assert!(number == 0 || shown["examples"] == read["cases"], "{source:?}: {shown}");
        packages += &format!(" -p {slug}");
    }
    gym.cargo(&format!("clippy {packages} --all-targets -- -D warnings")).shows(0, &[]);
    gym.cargo(&format!("fmt {packages} --check")).shows(0, &[]);

    gym.kata("start imported-0 --lang rust").shows(0, &[]);
    assert_eq!(gym.learner.judge(&["imported-0"])["verdict"], "not-implemented");
    let starter = fs::read_to_string(gym.learner.path("imported-0.rs")).unwrap();
    let attempt = gym.learner.write("imported-0.rs", edit(&starter, "todo!()", "vec![]"));
    let report = gym.learner.judge(&["imported-0", "--against", &attempt, "--stress=1000"]);
    assert_eq!(report["stress"]["cases"], 1_000);
}

/// Each attempt returns one of its parameters, so every type is read and written.
#[test]
fn every_type_reaches_java_cpp_and_javascript_and_comes_back() {
    let gym = Gym::enter();
    let values = [
        ("flag", json!(true), json!(false)),
        ("small", json!(-2_147_483_648), json!(1)),
        ("large", json!([[9_007_199_254_740_991_i64], []]), json!([[], [1]])),
        ("reals", json!([-0.1, 1e-21]), json!([0.1])),
        ("flags", json!([false, true]), json!([true, true])),
        ("text", json!("\\u \"가\"\n\u{1}😀"), json!("가")),
        ("words", json!([["a,b", "]"], [""]]), json!([["a", "b"]])),
    ];
    let row = |cells: Vec<String>| cells.join("\t");
    let names = row(values.iter().map(|(name, ..)| name.to_string()).collect());
    let cells = row(values.iter().map(|(_, value, _)| value.to_string()).collect());
    let page = format!("{names}\tresult\n{cells}\t7\n");
    gym.learner.run(&["new", "echo", "--from", &gym.learner.write("echo.txt", page)]).shows(0, &[]);
    let example = fs::read_to_string(gym.root.join("testdata/echo/examples/1.toml")).unwrap();

    let java = ["boolean", "int", "long[][]", "double[]", "boolean[]", "String", "String[][]"];
    for end in ["java", "cpp", "js"].into_iter().filter(|end| !cannot_run(&format!("a.{end}"))) {
        gym.kata(&format!("start echo --lang {end}")).shows(0, &[]);
        assert_eq!(gym.learner.judge(&["echo"])["verdict"], "not-implemented");
        let starter = fs::read_to_string(gym.learner.path(&format!("echo.{end}"))).unwrap();
        let placeholder = starter.lines().find(|line| line.contains("not implemented")).unwrap();
        for ((name, right, wrong), java) in values.iter().zip(java) {
            let code = edit(&starter, placeholder, &format!("return {name};"));
            let code = match end {
                "java" => edit(&code, "public int solution(", &format!("public {java} solution(")),
                "cpp" => edit(&code, "int solution(", "auto solution("),
                _ => code,
            };
            for (case, answer) in [("cases/1.toml", right), ("cases/2.toml", wrong)] {
                gym.learner
                    .write(case, edit(&example, "answer = 7", &format!("answer = {answer}")));
            }
            let file = gym.learner.write(&format!("a.{end}"), code);
            let report = gym.learner.judge(&["echo", &file, "--cases", &gym.learner.path("cases")]);
            let verdicts = [0, 1].map(|case| report["cases"][case]["verdict"].clone());
            assert_eq!(verdicts, ["accepted", "wrong-answer"], "{name} in {end}: {report}");
        }
    }
}

#[test]
fn an_imported_starter_has_long_where_the_sites_solution_does() {
    let gym = Gym::enter();
    gym.learner.write("page/README.md", "n\ttimes\tresult\n6\t[7, 10]\t28\n");
    gym.learner.write("page/풀이.cpp", "long long solution(int n, vector<int> times) {");
    gym.learner.run(&["new", "queue", "--from", &gym.learner.path("page")]).shows(0, &[]);
    gym.kata("start queue --lang java").shows(0, &[]);
    let starter = fs::read_to_string(gym.learner.path("queue.java")).unwrap();
    assert!(starter.contains("public long solution(int n, int[] times)"), "{starter}");
}

#[test]
fn an_imported_kata_is_useful_before_any_rust_is_written() {
    if lacks_python() {
        return;
    }
    let gym = Gym::enter();
    let limits = "제한사항\n1 ≤ heights의 길이 ≤ 10\n1 ≤ heights[i] ≤ 10\n입출력 예\n";
    let table =
        gym.learner.write("table.txt", format!("{limits}heights\tresult\n[3, 8, 5]\t8\n[2]\t2\n"));
    gym.learner.run(&["new", "tallest", "--from", &table]).shows(0, &["heights: Vec<i64> -> i64"]);
    let fast = gym.learner.write("tallest.py", "def solution(h): return h[len(h) // 2]");
    gym.kata("judge tallest").shows(0, &["only examples were checked"]);

    let brute = gym.learner.write("brute.py", "def solution(h): return max(h)");
    let report = gym.learner.judge(&["tallest", &fast, "--against", &brute]);
    assert_eq!(report["counterexample"]["input"], json!({"heights": [2, 1]}));

    let wrong = gym.learner.write("wrong.py", "def solution(h): return min(h)");
    let blamed = gym.learner.run(&["judge", "tallest", &brute, "--against", &wrong]);
    blamed.shows(2, &["`--against` file is wrong on examples/1"]).hides(&["wrong-answer"]);
    let wrong = gym.learner.write("wrong.py", "def solution(h): return max(h) + (h == [1])");
    let blamed = gym.learner.run(&["judge", "tallest", &brute, "--against", &wrong]);
    blamed.shows(1, &["tried first next time"]);
    // What the wrong file answered was saved, and must not be held against a right one.
    gym.learner
        .run(&["judge", "tallest", &brute])
        .shows(0, &["saved/2 is not tried", "Add `--against`"]);

    let before = gym.files("testdata/tallest");
    let fewer = gym.learner.write("table.txt", "heights\tresult\n[1]\t1\n");
    gym.learner.run(&["new", "tallest", "--from", &fewer]).shows(2, &["is taken"]);
    assert!(gym.files("testdata/tallest") == before);
}

#[test]
fn an_imported_stdin_kata_gets_a_tolerance_and_can_ask_for_free_order() {
    if lacks_python() {
        return;
    }
    let mut gym = Gym::enter();
    gym.learner.write("[연습] a.b-c/1.in", "");
    gym.learner.write("[연습] a.b-c/1.out", "0.2500000\n1\n");
    gym.learner
        .run(&["new", "reals", "--from", &gym.learner.path("[연습] a.b-c")])
        .shows(0, &["may be off by 1e-5"]);
    gym.learner.write("reals.py", "print(1)\nprint(0.25)");
    gym.kata("judge reals").shows(1, &["wrong-answer"]);
    gym.edit("problems/reals/kata.toml", "[compare]", "[compare]\nany_order = true");
    gym.kata("judge reals").shows(0, &["only examples were checked"]);
    let against = gym.learner.run(&["judge", "reals", "--against", &gym.learner.path("reals.py")]);
    assert!(
        against.stderr.starts_with("warning: only the examples are checked"),
        "{}",
        against.stderr
    );
    against.shows(0, &["give `--cases` a folder"]);
}

#[test]
fn an_imported_function_may_differ_from_the_rounded_reals_of_its_examples() {
    let gym = Gym::enter();
    let page = gym.learner.write("page.txt", "Input: n = 3\nOutput: 0.33333");
    gym.learner.run(&["new", "inverse", "--from", &page]).shows(0, &["may be off by 1e-5"]);
    for (answer, status) in [("1.0 / n", 0), ("1.001 / n", 1)] {
        gym.learner.write("inverse.rs", format!("fn solution(n: f64) -> f64 {{ {answer} }}"));
        gym.kata("judge inverse").shows(status, &[]);
    }
}
