//! The life of a workspace: tests that edit katas and run cargo, in a copy that `init` writes.

mod support;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use rstest::rstest;
use serde_json::{Value, json};
use support::{Learner, Output, checkout, edit, lacks, lacks_python};
use walkdir::WalkDir;

/// One copy serves all the tests in turn, and keeps its build folder from run to run.
static COPY: LazyLock<Mutex<PathBuf>> = LazyLock::new(|| {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (root, parked) = (scratch.join("코테 gym"), scratch.join("parked-target"));
    let _ = fs::rename(root.join("target"), &parked);
    let _ = fs::remove_dir_all(&root);
    Learner::new().run(&["init", root.to_str().unwrap()]).shows(0, &["Wrote"]);
    let _ = fs::rename(parked, root.join("target"));
    Mutex::new(root)
});

/// The copy, with every changed file put back afterwards.
struct Gym {
    root: MutexGuard<'static, PathBuf>,
    learner: Learner,
    originals: Vec<(PathBuf, Option<Vec<u8>>)>,
}

impl Gym {
    fn enter() -> Self {
        let root = COPY.lock().unwrap_or_else(PoisonError::into_inner);
        Self { learner: Learner::in_workspace(&root), root, originals: Vec::new() }
    }

    fn write(&mut self, file: &str, text: &str) {
        let path = self.root.join(file);
        self.originals.push((path.clone(), fs::read(&path).ok()));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn edit(&mut self, file: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.root.join(file)).unwrap();
        self.write(file, &edit(&text, from, to));
    }

    fn kata(&self, line: &str) -> Output {
        self.learner.run(&line.split(' ').collect::<Vec<_>>())
    }

    /// With `INSTA_UPDATE=always`, the setting under which a snapshot is most at risk.
    fn cargo(&self, line: &str) -> Output {
        let mut cargo = self.learner.program(env!("CARGO"), &line.split(' ').collect::<Vec<_>>());
        Output::of(cargo.env("INSTA_UPDATE", "always"))
    }

    fn files(&self, folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
        let walk = WalkDir::new(self.root.join(folder)).sort_by_file_name().into_iter().flatten();
        walk.filter_map(|entry| Some((entry.path().to_owned(), fs::read(entry.path()).ok()?)))
            .collect()
    }
}

impl Drop for Gym {
    fn drop(&mut self) {
        for (path, original) in self.originals.drain(..).rev() {
            let _ =
                original.map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes));
        }
        for parent in ["problems", "testdata"] {
            let entries = fs::read_dir(self.root.join(parent)).unwrap().flatten();
            for added in
                entries.filter(|entry| !checkout().join(parent).join(entry.file_name()).exists())
            {
                fs::remove_dir_all(added.path()).unwrap();
            }
        }
    }
}

#[test]
fn init_refuses_a_folder_that_is_not_empty() {
    let learner = Learner::new();
    learner.write("mine/notes.txt", "mine");
    learner.run(&["init", &learner.path("mine")]).shows(2, &["is not empty"]);
    assert_eq!(fs::read_dir(learner.path("mine")).unwrap().count(), 1);
}

#[test]
fn init_refuses_a_path_that_cargo_would_misread() {
    let learner = Learner::new();
    learner.run(&["init", &learner.path("[연습]/gym")]).shows(2, &["square brackets"]);
    assert!(!fs::exists(learner.path("[연습]")).unwrap());
}

#[test]
fn a_dropped_in_case_is_tested_at_once() {
    let mut gym = Gym::enter();
    gym.cargo("test -p light-cycle examples").shows(0, &["6 passed"]);
    gym.write(
        "testdata/light-cycle/내 사례.toml",
        "\u{feff}answer = [4]\r\n[input]\r\ngrid = ['L']\r\n",
    );
    gym.cargo("test -p light-cycle 사례").shows(0, &["2 passed"]);
    gym.edit("testdata/light-cycle/내 사례.toml", "[4]", "[5]");
    gym.cargo("test -p light-cycle 사례").shows(101, &["2 failed", "expected [5] got [4]"]);
    gym.edit("testdata/light-cycle/내 사례.toml", "answer = [5]", "");
    gym.cargo("test -p light-cycle 사례")
        .shows(101, &["2 failed", "cargo xtask bless light-cycle"]);
    assert!(!gym.root.join("testdata/light-cycle/내 사례.snap").exists());
}

#[test]
fn a_wrong_naive_version_cannot_change_a_snapshot() {
    let mut gym = Gym::enter();
    let before = gym.files("testdata/light-cycle");
    gym.edit("problems/light-cycle/src/naive.rs", "lengths.sort_unstable();", "");
    gym.cargo("test -p light-cycle").shows(101, &["wrong-answer on efficiency/mixed"]);
    gym.kata("bless light-cycle").shows(2, &["the naive version gives"]);
    assert!(gym.files("testdata/light-cycle") == before);
}

#[test]
fn a_wrong_reference_is_not_blessed_even_where_nothing_can_check_it() {
    let mut gym = Gym::enter();
    let before = gym.files("testdata/light-cycle");
    gym.edit(
        "problems/light-cycle/src/reference.rs",
        "if length > 0",
        "if length > 0 && length < 700_000",
    );
    gym.kata("bless light-cycle").shows(2, &["one-long-loop: the reference's answer has changed"]);
    gym.edit("problems/light-cycle/src/reference.rs", "length > 0", "length > 1");
    gym.kata("bless light-cycle")
        .shows(2, &["examples/2: the reference gives [], but the case states [1, 1, 1, 1]"]);
    assert!(gym.files("testdata/light-cycle") == before);
}

#[test]
fn a_reference_that_crashes_as_the_oracle_is_an_error_that_names_the_kata() {
    let mut gym = Gym::enter();
    gym.edit(
        "problems/light-cycle/src/reference.rs",
        "lengths.sort_unstable();",
        "assert!(grid.rows != 7); lengths.sort_unstable();",
    );
    gym.kata("judge light-cycle --solution naive")
        .shows(2, &["the reference of light-cycle cannot give"]);
}

#[test]
fn a_reference_that_never_ends_hangs_neither_judge_nor_trace() {
    let mut gym = Gym::enter();
    let endless = "while std::hint::black_box(true) {} let cell = self.ahead(beam);";
    gym.edit("problems/light-cycle/src/model.rs", "let cell = self.ahead(beam);", endless);
    gym.kata("judge light-cycle --solution reference --cases testdata/light-cycle/examples")
        .shows(1, &["time-limit"]);
    gym.kata("trace light-cycle").shows(2, &["the picture of light-cycle fails"]);
}

#[rstest]
#[case::loops(
    "while std::hint::black_box(size == 3) {}",
    "ran for more than 5 s in the generator `random`"
)]
#[case::grows(
    "if size == 3 { let mut all = Vec::new(); for _ in 0..400 { all.push(vec![1_u8; 10 << 20]); } std::hint::black_box(all); loop {} }",
    "in the generator `random`"
)]
#[case::panics("assert!(size != 3);", "panicked, as shown above, in the generator `random`")]
fn a_generator_that_goes_wrong_is_named_and_the_verdict_so_far_is_kept(
    #[case] fault: &str,
    #[case] phrase: &str,
) {
    let mut gym = Gym::enter();
    let line = "let (rows, columns) =";
    gym.edit("problems/light-cycle/src/inputs.rs", line, &format!("{fault} {line}"));
    gym.kata("judge light-cycle --solution reference").shows(
        2,
        &[
            "accuracy/widest-row",
            phrase,
            "at size 3, for input 26 of seed 0",
            "Every case before this has passed",
        ],
    );
    let output = gym.kata("judge light-cycle --solution unsorted");
    output.shows(
        1,
        &[phrase, "the verdict stands", "wrong-answer · accuracy/crosses-its-start-cell"],
    );
}

#[test]
fn a_validator_that_never_ends_is_named_with_its_input_and_a_debug_print_is_shown() {
    let mut gym = Gym::enter();
    let line = "grid.iter().try_for_each";
    let fault = "print!(\"checking\"); while std::hint::black_box(grid.len() == 9) {}";
    gym.edit("problems/light-cycle/src/lib.rs", line, &format!("{fault} {line}"));
    let judge = |rows| {
        gym.kata(&format!(
            "judge light-cycle --solution naive --input grid=[{}]",
            "'S',".repeat(rows)
        ))
    };
    judge(1).shows(0, &["the kata printed: checking", "accepted"]);
    judge(9).shows(2, &["in the validator, on the input {\"grid\" = [\"S\","]);
}

#[test]
fn an_interrupted_new_leaves_nothing() {
    let gym = Gym::enter();
    let rustfmt = gym.learner.write("bin/rustfmt", "#!/bin/sh\nkill -TERM $PPID");
    fs::set_permissions(rustfmt, fs::Permissions::from_mode(0o755)).unwrap();
    let count = || {
        ["", "problems", "testdata"]
            .map(|folder| fs::read_dir(gym.root.join(folder)).unwrap().count())
    };
    let before = count();
    let status =
        gym.learner.command(&["new", "two-sum"]).env("PATH", gym.learner.path("bin")).status();
    assert_eq!((status.unwrap().signal(), count()), (Some(15), before));
}

#[test]
fn cargo_insta_finds_and_accepts_a_pending_snapshot() {
    let mut gym = Gym::enter();
    if lacks("cargo-insta", gym.cargo("insta --version").status == 0) {
        return;
    }
    let snapshot = "testdata/light-cycle/examples/1.snap";
    gym.edit(snapshot, "[16]", "[61]");
    let mut test = gym.learner.program(env!("CARGO"), &["test", "-p", "light-cycle", "reference"]);
    Output::of(test.env("INSTA_UPDATE", "new")).shows(101, &["1 failed"]);
    gym.cargo("insta pending-snapshots").shows(0, &["1.snap"]);
    gym.cargo("insta accept").shows(0, &["accepted"]);
    assert!(fs::read_to_string(gym.root.join(snapshot)).unwrap().ends_with("[16]\n"));
}

#[test]
fn a_declared_failure_has_to_happen() {
    let mut gym = Gym::enter();
    gym.edit("problems/light-cycle/kata.toml", "efficiency/one-long-loop", "examples/1");
    let output = gym.cargo("test -p light-cycle naive");
    output.shows(
        101,
        &[
            "declares stack-overflow for the naive version on examples/1",
            "does not finish efficiency/one-long-loop",
        ],
    );
}

#[test]
fn a_timeout_is_waited_for_again_once_the_naive_version_has_changed() {
    let mut gym = Gym::enter();
    gym.cargo("test -p knapsack efficiency").shows(0, &["0 failed"]);
    gym.write("problems/knapsack/src/naive.rs", "pub use crate::reference::solve;");
    gym.cargo("test -p knapsack efficiency").shows(101, &["declares time-limit"]);
}

#[test]
fn cargo_test_grades_the_attempt_once_there_is_one() {
    let gym = Gym::enter();
    let test = || gym.cargo("test -p light-cycle attempt");
    test().shows(0, &["no attempt yet", "1 ignored"]);
    gym.kata("start light-cycle --lang rust").shows(0, &[]);
    test().shows(0, &["still the starter", "1 ignored"]);
    gym.learner.write("light-cycle.rs", "fn solution(");
    test().shows(101, &["compile-error", "1 failed"]);
    gym.cargo("test -p light-cycle examples").shows(0, &["6 passed"]);
    gym.learner.write("light-cycle.rs", support::RUST);
    test().shows(0, &["1 passed"]);
    gym.kata("exam start kakao-2020").shows(0, &[]);
    test().shows(0, &["1 passed"]);
    gym.cargo("test -p block-move attempt").shows(0, &["an exam is on", "1 ignored"]);
}

#[test]
fn a_new_kata_turns_green_as_it_is_written_and_breaks_no_other() {
    let mut gym = Gym::enter();
    gym.kata("new two-sum").shows(0, &["cargo test -p two-sum"]);
    gym.cargo("test -p two-sum")
        .shows(0, &["ignored, not written yet", "0 passed; 0 failed; 5 ignored"]);

    gym.kata("hint two-sum --solution").shows(2, &["two-sum has no reference yet"]);

    gym.edit(
        "problems/two-sum/src/reference.rs",
        "todo!(\"not written yet\")",
        "_input.numbers.iter().sum(",
    );
    gym.kata("judge two-sum --solution reference").shows(2, &["two-sum does not compile"]);
    gym.kata("judge light-cycle --solution reference").shows(0, &["score 100"]);
    gym.cargo("xtask list").shows(0, &["two-sum"]);

    gym.edit("problems/two-sum/src/reference.rs", "sum(", "sum()");
    gym.kata("hint two-sum --solution").shows(0, &["fn solution(numbers: Vec<i64>) -> i64"]);
    gym.cargo("test -p two-sum").shows(0, &["1 passed; 0 failed; 4 ignored"]);
    gym.edit(
        "problems/two-sum/src/naive.rs",
        "todo!(\"not written yet\")",
        "_input.numbers.iter().rev().sum()",
    );
    gym.kata("bless two-sum").shows(0, &["1 written"]);
    gym.cargo("test -p two-sum -- --nocapture").shows(0, &["3 passed; 0 failed; 2 ignored"]);

    // What is written is asked of the kata, whatever its functions are called.
    gym.edit("problems/two-sum/src/inputs.rs", "pub fn random", "pub fn any");
    gym.edit("problems/two-sum/src/lib.rs", "inputs::random", "inputs::any");
    gym.cargo("test -p two-sum random").shows(0, &["1 passed; 0 failed; 0 ignored"]);
    gym.edit(
        "problems/two-sum/src/naive.rs",
        "_input.numbers.iter()",
        "if _input.numbers.len() == 1 { todo!() } _input.numbers.iter()",
    );
    gym.cargo("test -p two-sum random").shows(101, &["not-implemented on a random input"]);

    for line in ["// Pitfall::new", "//     crate::reference", "// }),"] {
        gym.edit("problems/two-sum/src/pitfalls.rs", line, &line[3..]);
    }
    gym.cargo("test -p two-sum pitfall").shows(101, &["no example or accuracy case catches"]);

    gym.edit("problems/two-sum/kata.toml", "returns = \"i64\"", "returns = \"Vec<i64>\"");
    gym.cargo("test -p two-sum").shows(101, &["`returns = \"Vec<i64>\"` does not fit examples/1"]);
}

#[test]
fn every_import_scaffolds_a_kata_that_passes_clippy() {
    let gym = Gym::enter();
    let awkward = "type\tN\tn\t개수\trng\tcube\tok\tpairs\tresult\n\
        \"\\\"{{slug}}\\\\ */\"\t9223372036854775807\t-3.14\t[true]\t[\"가나\",\"다라\"]\t[[[1,2],[3,4]],[[5,6],[7,8]]]\ttrue\t[[1,2],[3,4],[5,6]]\t[]\n";
    let mut sources = vec![PathBuf::from(gym.learner.write("awkward.txt", awkward))];
    for sample in fs::read_dir(checkout().join("xtask/tests/import-samples")).unwrap().flatten() {
        let files =
            fs::read_dir(sample.path()).into_iter().flatten().flatten().map(|file| file.path());
        sources.extend(files.filter(|file| file.file_stem().unwrap() == "source"));
    }
    assert_eq!(sources.len(), 21);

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

#[test]
fn an_imported_kata_is_useful_before_any_rust_is_written() {
    if lacks_python() {
        return;
    }
    let gym = Gym::enter();
    let table = gym.learner.write("table.txt", "heights\tresult\n[3, 8, 5]\t8\n[2]\t2\n");
    gym.learner.run(&["new", "tallest", "--from", &table]).shows(0, &["heights: Vec<i64> -> i64"]);
    let fast = gym.learner.write("tallest.py", "def solution(h): return h[len(h) // 2]");
    gym.kata("judge tallest").shows(0, &["only examples were checked"]);

    let brute = gym.learner.write("brute.py", "def solution(h): return max(h)");
    let report = gym.learner.judge(&["tallest", &fast, "--against", &brute]);
    assert_eq!(report["counterexample"]["input"], json!({"heights": [2, 1]}));

    let wrong = gym.learner.write("wrong.py", "def solution(h): return min(h)");
    let blamed = gym.learner.run(&["judge", "tallest", &brute, "--against", &wrong]);
    blamed.shows(1, &["`--against` file is wrong on examples/1", "tried first next time"]);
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
fn an_imported_stdin_kata_can_ask_for_tolerance_and_free_order() {
    if lacks_python() {
        return;
    }
    let mut gym = Gym::enter();
    gym.learner.write("[연습] a.b-c/1.in", "");
    gym.learner.write("[연습] a.b-c/1.out", "0.2500000\n1\n");
    gym.learner.run(&["new", "reals", "--from", &gym.learner.path("[연습] a.b-c")]).shows(0, &[]);
    gym.learner.write("reals.py", "print(1)\nprint(0.25)");
    gym.kata("judge reals").shows(1, &["wrong-answer"]);
    gym.edit(
        "problems/reals/kata.toml",
        "[limits]",
        "[compare]\ntolerance = 1e-6\nany_order = true\n[limits]",
    );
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

#[test]
fn katas_that_the_released_version_wrote_pass_unchanged() {
    let gym = Gym::enter();
    support::copy_folder(&support::released("katas"), &gym.root);
    gym.cargo("test -p list-sum").shows(0, &["8 passed; 0 failed; 0 ignored"]);
    gym.cargo("test -p tallest").shows(0, &["0 passed; 0 failed; 6 ignored"]);
    gym.cargo("clippy -p list-sum -p tallest --all-targets -- -D warnings").shows(0, &[]);
    gym.kata("bless list-sum").shows(0, &["3 snapshots unchanged, 0 written"]);
    let report = gym.learner.judge(&["list-sum", "--solution=skips-first"]);
    assert_eq!(report["diagnosis"], "skips-first");
    gym.learner.write("tallest.rs", "fn solution(h: Vec<i64>) -> i64 { h[h.len() / 2] }");
    gym.kata("judge tallest").shows(0, &["only examples were checked"]);
    gym.cargo("test -p tallest --test attempt").shows(0, &["1 passed"]);
}

#[test]
fn bench_keeps_its_json() {
    if !lacks_python() {
        let old = fs::read_to_string(support::released("bench.json")).unwrap();
        let new = Learner::new().run(&["bench", "history", "--rounds=1", "--json"]).stdout;
        support::assert_keeps_fields("bench", &old.parse().unwrap(), &new.parse().unwrap());
    }
}

#[test]
fn this_program_works_in_a_workspace_that_the_released_init_wrote() {
    if lacks_python() {
        return;
    }
    // The build folder is kept from run to run.
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released gym");
    for folder in ["problems", "testdata"] {
        let _ = fs::remove_dir_all(root.join(folder));
    }
    let archive = fs::File::open(support::released("workspace.tar.gz")).unwrap();
    tar::Archive::new(flate2::read::GzDecoder::new(archive)).unpack(&root).unwrap();
    let learner = Learner::in_workspace(&root);
    let kata = |line: &str| learner.run(&line.split(' ').collect::<Vec<_>>());

    kata("list").shows(0, &["light-cycle"]);
    kata("start light-cycle").shows(0, &["Wrote"]);
    kata("judge light-cycle").shows(1, &["Nothing to judge yet"]);
    learner.write("light-cycle.py", edit(support::PYTHON, "sorted(lengths)", "lengths"));
    kata("judge light-cycle")
        .shows(1, &["mistake unsorted", "note Same items, other order.", "efficiency ✓✓✗✗ 2/4"]);
    learner.write("light-cycle.py", "def solution(grid):\n    return [][0]");
    let report = learner.judge(&["light-cycle"]);
    assert_eq!(report["cases"][0]["name"], "saved/1");
    assert_eq!(report["counterexample"]["fault"]["message"], "IndexError: list index out of range");
    kata("judge block-move --solution naive").shows(1, &["growth Its time"]);
    kata("trace light-cycle").shows(0, &["saved/2"]);
    kata("bless light-cycle").shows(0, &["0 written"]);
    (0..3).for_each(|_| _ = kata("hint light-cycle"));
    kata("hint light-cycle --solution").shows(0, &["Insight:", "pub fn solve"]);

    kata("new two-sum").shows(0, &["Wrote"]);
    learner.write("two-sum.py", "def solution(numbers): return sum(numbers)");
    kata("judge two-sum").shows(0, &["only examples were checked"]);
    Output::of(&mut learner.program(env!("CARGO"), &["test", "-p", "two-sum"]))
        .shows(0, &["4 ignored"]);
}
