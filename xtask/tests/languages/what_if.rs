//! The traps of each language, and where a replay parts from that of its near miss.

use rstest::rstest;
use serde_json::json;

use crate::support::{self, Learner, edit};
use crate::{Source, cpp, java, js, report, run, rust, solution};

const DAYS: &str = "(100 - progresses[feature] + speed - 1) / speed";
const HASHED: &str = "import java.util.*;
class Solution { int solution(int n, int[] lost, int[] reserve) {
    Set<Integer> needy = new HashSet<>(), spares = new TreeSet<>();
    for (int student : lost) needy.add(student);
    for (int student : reserve) if (!needy.remove(student)) spares.add(student);
    for (int student : needy) if (!spares.remove(student - 1) && !spares.remove(student + 1)) n--;
    return n;
} }";
const NEVER_CLEARED: &str = "#include <vector>
using namespace std;
vector<int> solution(vector<int> progresses, vector<int> speeds) {
    vector<int> sizes, batch;
    for (size_t at = 0; at < speeds.size(); at++) {
        int days = (99 - progresses[at]) / speeds[at];
        if (at > 0 && days > batch[0]) { sizes.push_back(batch.size()); batch.empty(); }
        batch.push_back(days);
    }
    sizes.push_back(batch.size());
    return sizes;
}";

fn days(how: &str) -> Source {
    ("a.java", edit(&solution("feature-releases", "java"), DAYS, how))
}

#[rstest]
#[case::division(
    "feature-releases",
    days("(int) Math.ceil((100 - progresses[feature]) / speed)"),
    "real-division",
    12
)]
#[case::cast("feature-releases", days(&format!("(int) (({DAYS}) / 49.0 * 49)")), "rounding", 12)]
#[case::hash_order("gym-clothes", ("a.java", HASHED.into()), "ordered-set", 3)]
#[case::empty_for_clear("feature-releases", ("a.cpp", NEVER_CLEARED.into()), "clear-for-empty", 7)]
fn a_trap_is_named_with_its_line(
    #[case] slug: &str,
    #[case] source: Source,
    #[case] name: &str,
    #[case] line: usize,
) {
    let Some(report) = report(slug, &source, &["--fail-fast"]) else { return };
    let what_if = &report["what_if"][0];
    assert_eq!(json!([what_if["name"], what_if["line"]]), json!([name, line]), "{report}");
}

#[test]
fn a_method_that_is_exponential_on_any_shape_is_called_so() {
    let code = "const best = (s, k) => k === 0 ? s : s.length === k ? '' :
        [s[0] + best(s.slice(1), k), best(s.slice(1), k - 1)].sort()[1];
    function solution(number, k) { return best(number, k); }";
    let flags = ["--fail-fast", "--no-leads"];
    run("erase-digits", &("a.js", code.into()), &flags).map(|it| it.shows(1, &["exponentially"]));
}

#[rstest]
#[case::java(java("if (board[2][0] == 1)\nreturn 0;\nreturn 7;"))]
#[case::cpp(cpp("if (board[2][0] == 1)\nreturn 0;\nreturn 7;"))]
#[case::javascript(js("if (board[2][0] == 1)\nreturn 0;\nreturn 7;"))]
#[case::rust(rust("if board[2][0] == 1 {\nreturn 0; }\n7"))]
fn a_replay_parts_from_that_of_its_near_miss(#[case] source: Source) {
    let (learner, (name, code)) = (Learner::new(), source);
    if support::cannot_run(name) {
        return;
    }
    let input = "board = [[0,0,0,0,0], [0,0,0,0,0], [1,0,0,0,0], [0,0,0,0,0], [0,0,0,0,0]]";
    let file = learner.write(name, code);
    let replayed = learner.json(&["replay", "block-move", &file, "--input", input]);
    let parting = &replayed["parting"];
    let line = &replayed["steps"][parting["step"].as_u64().unwrap() as usize]["line"];
    assert_eq!(json!([line, parting["other_line"]]), json!([4, 5]), "{parting}");
}

/// The warning is on line 4, which runs only if `when` holds. No small edit mends either.
#[rstest]
#[case::cpp(|when| cpp(&format!("int seconds = 0; if ({when})\nseconds + board.size() * 2 - 3;\nreturn seconds * 1000;")))]
#[case::rust(|when| rust(&format!("let seconds = 0_i32; if {when} {{\nseconds.max(board.len() as i32); }}\nseconds * 1000")))]
#[case::rust_2024(|when| rust(&format!("let seconds = 0_i32; if let Some(_) = board.first() && {when} {{\nseconds.max(board.len() as i32); }}\nseconds * 1000")))]
fn a_compilers_warning_is_told_only_if_its_line_ran(#[case] source: fn(String) -> Source) {
    for (when, line) in [("board[0][0] == 0", json!(4)), ("board[0][0] == 1", json!(null))] {
        let Some(report) = report("block-move", &source(when.into()), &["--fail-fast"]) else {
            return;
        };
        assert_eq!(report["verdict"], "wrong-answer");
        assert_eq!(report["compiler_warning"]["line"], line, "{report}");
    }
}
