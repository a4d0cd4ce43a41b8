//! The katas and the workspace that a released version wrote.

use super::*;
use crate::support::lacks_python;

#[test]
fn katas_that_the_released_version_wrote_pass_unchanged() {
    let gym = Gym::enter();
    support::copy_folder(&support::released(support::V0_1, "katas"), &gym.root);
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
fn this_program_works_in_a_workspace_that_the_released_init_wrote() {
    if lacks_python() {
        return;
    }
    // The build folder is kept from run to run.
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released gym");
    for folder in ["problems", "testdata"] {
        let _ = fs::remove_dir_all(root.join(folder));
    }
    let archive = fs::File::open(support::released(support::V0_1, "workspace.tar.gz")).unwrap();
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
