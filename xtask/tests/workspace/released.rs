//! The katas and the workspace that a released version wrote.

use rstest::rstest;
use serde_json::json;

use super::*;
use crate::support::{V0_1, V0_2, copy_folder, lacks_python, released};

#[test]
fn katas_of_0_1_are_refused_until_update_has_rewritten_them_in_a_clone() {
    let mut gym = Gym::enter();
    gym.write(".kata-release", "");
    fs::remove_file(gym.root.join(".kata-release")).unwrap();
    copy_folder(&released(V0_1, "katas"), &gym.root);
    gym.kata("judge list-sum --solution reference").shows(2, &["layout of version 0.1", "update"]);
    gym.kata("list").shows(0, &["list-sum is in the layout of version 0.1"]);
    gym.cargo("xtask update").shows(0, &["rewritten", "list-sum tallest", "git pull"]);
    fs::remove_dir_all(gym.root.join("before-update")).unwrap();
    gym.kata("update").shows(0, &["None of your katas needs rewriting"]);

    check_katas_of_0_1(&gym.learner);
    gym.cargo("clippy -p list-sum -p tallest --all-targets -- -D warnings").shows(0, &[]);
    gym.cargo("fmt -p list-sum -p tallest --check").shows(0, &[]);
    gym.kata("bless list-sum").shows(0, &["3 snapshots unchanged, 0 written"]);
    let report = gym.learner.judge(&["list-sum", "--solution=skips-first"]);
    assert_eq!(report["diagnosis"], "skips-first");
    gym.learner.write("tallest.rs", "fn solution(h: Vec<i64>) -> i64 { h[h.len() / 2] }");
    gym.kata("judge tallest").shows(0, &["only examples were checked"]);
    gym.cargo("test -p tallest attempt").shows(0, &["1 passed"]);
}

/// The two that are ignored in list-sum are for an attempt and for traits.
fn check_katas_of_0_1(learner: &Learner) {
    cargo_test(learner, "list-sum").shows(0, &["8 passed; 0 failed; 2 ignored"]);
    cargo_test(learner, "tallest").shows(0, &["0 passed; 0 failed; 8 ignored"]);
}

fn cargo_test(learner: &Learner, slug: &str) -> Output {
    Output::of(&mut learner.program(env!("CARGO"), &["test", "-p", slug]))
}

#[test]
fn katas_of_0_2_pass_unchanged() {
    let mut gym = Gym::enter();
    copy_folder(&released(V0_2, "katas"), &gym.root);
    gym.cargo("test -p list-product").shows(0, &["0 passed; 0 failed; 6 ignored"]);
    gym.cargo("test -p stdin-sum").shows(0, &["3 passed; 0 failed; 3 ignored"]);
    // Its random inputs and the limits of its cases come from `[input]`.
    gym.cargo("test -p second-tallest").shows(0, &["7 passed; 0 failed; 3 ignored"]);
    gym.edit("problems/second-tallest/src/naive.rs", "(0..b)", "(0..b.min(2))");
    gym.cargo("test -p second-tallest random").shows(101, &["wrong-answer on a random input"]);
    gym.edit("testdata/second-tallest/examples/2.toml", "75", "251");
    gym.cargo("test -p second-tallest examples/2")
        .shows(101, &["2 failed", "breaks the limit `50 <= heights[i] <= 250`"]);
}

/// A workspace of 0.2 may still hold katas of 0.1.
#[rstest]
#[case::v0_1(V0_1)]
#[case::v0_2(V0_2)]
fn a_released_workspace_works_once_it_is_updated(#[case] release: &str) {
    if lacks_python() {
        return;
    }
    // The build folder is kept from run to run, and from release to release.
    static PLACE: Mutex<()> = Mutex::new(());
    let _turn = PLACE.lock().unwrap_or_else(PoisonError::into_inner);
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released gym");
    keeping_target(&root, || {
        let archive = fs::File::open(released(release, "workspace.tar.gz")).unwrap();
        tar::Archive::new(flate2::read::GzDecoder::new(archive)).unpack(&root).unwrap();
    });
    copy_folder(&released(V0_1, "katas"), &root);
    if release == V0_2 {
        copy_folder(&released(V0_2, "katas"), &root);
    }
    let learner = Learner::in_workspace(&root);
    let kata = |line: &str| learner.run(&line.split(' ').collect::<Vec<_>>());

    kata("list").shows(2, &["this workspace is from version", "Run `kata update`"]);
    assert_eq!(learner.json(&["update"])["migrated"], json!(["list-sum", "tallest"]));
    cargo_test(&learner, "light-cycle").shows(0, &["50 passed; 0 failed; 1 ignored"]);
    check_katas_of_0_1(&learner);
    if release == V0_2 {
        cargo_test(&learner, "stdin-sum").shows(0, &["3 passed; 0 failed; 3 ignored"]);
    }

    kata("list").shows(0, &["light-cycle"]);
    kata("start light-cycle").shows(0, &["Wrote"]);
    kata("judge light-cycle").shows(1, &["Nothing to judge yet"]);
    learner.write("light-cycle.py", edit(support::PYTHON, "sorted(lengths)", "lengths"));
    kata("judge light-cycle")
        .shows(1, &["mistake unsorted", "note Same items, other order.", "large cases ✓✓✗✗ 2/4"]);
    learner.write("light-cycle.py", "def solution(grid):\n    return [][0]");
    let report = learner.judge(&["light-cycle"]);
    assert_eq!(report["cases"][0]["name"], "saved/1");
    assert_eq!(report["counterexample"]["fault"]["message"], "IndexError: list index out of range");
    kata("judge block-move --solution naive").shows(1, &["growth Its time"]);
    kata("trace light-cycle").shows(0, &["saved/2"]);
    kata("bless light-cycle").shows(0, &["0 written"]);
    (0..3).for_each(|_| _ = kata("hint light-cycle"));
    kata("hint light-cycle --solution").shows(0, &["Insight:", "def solution"]);

    kata("new two-sum").shows(0, &["Wrote"]);
    learner.write("two-sum.py", "def solution(numbers): return sum(numbers)");
    kata("judge two-sum").shows(0, &["only examples were checked"]);
    fs::remove_file(learner.path("two-sum.py")).unwrap();
    cargo_test(&learner, "two-sum").shows(0, &["6 ignored"]);
}
