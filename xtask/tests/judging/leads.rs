//! When an attempt fails, on which line, and with which values.

use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Learner, Output, edit, lacks_python, mistakes};
use crate::{PYTHON, RUST};

const STUCK_SEARCH: &str = "def solution(n, times):
    left, right, rounds = 1, max(times) * n, 0
    while left < right:
        rounds += 1
        middle = (left + right) // 2
        if sum(middle // time for time in times) >= n:
            right = middle
        else:
            left = middle
    return left
";
const SHARED_ROWS: &str = "def solution(m, n, puddles):
    ways = [[0] * (m + 1)] * (n + 1)
    ways[1][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if [x, y] not in puddles and (x, y) != (1, 1):
                ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1000000007
    return ways[n][m]
";
const MARKS_WHEN_TAKEN: &str = "from collections import deque
def solution(maps):
    queue = deque([(0, 0, 1)])
    while queue:
        y, x, steps = queue.popleft()
        if (y + 1, x + 1) == (len(maps), len(maps[0])):
            return steps
        maps[y][x] = 0
        for b, a in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
            if 0 <= b < len(maps) and 0 <= a < len(maps[0]) and maps[b][a]:
                queue.append((b, a, steps + 1))
    return -1
";
const ROUNDS_BADLY: &str = "def solution(lines):
    spans = []
    for line in lines:
        _, clock, took = line.split()
        hours, minutes, seconds = clock.split(':')
        whole = int(hours) * 3600 + int(minutes) * 60
        end = whole + float(seconds)
        spans.append((end - float(took[:-1]) + 0.001, end))
    return max(sum(start < at + 1 and at <= end for start, end in spans) for _, at in spans)
";
const FIXED_CACHE: &str = "def solution(size: int, cities: list):
    cache, cost = [], 0
    for city in map(str.lower, cities):
        cost += 1 if city in cache else 5
        cache = ([it for it in cache if it != city] + [city])[-3:]
    return cost
";

/// At 80 × 24. `None` without Python.
pub fn judge(slug: &str, code: &str, flags: &[&str]) -> Option<Output> {
    let learner = Learner::outside_workspace();
    let file = learner.write(&format!("{slug}.py"), code);
    let mut judge = learner.command(&[&["judge", slug, &file, "--fail-fast"], flags].concat());
    (!lacks_python()).then(|| Output::of(judge.env("COLUMNS", "80").env("LINES", "24")))
}

pub fn report(slug: &str, code: &str) -> Option<Value> {
    judge(slug, code, &["--json"]).map(|output| output.stdout.parse().unwrap())
}

pub fn solution(slug: &str) -> String {
    fs::read_to_string(crate::support::workspace().problem(slug).join("solution.py")).unwrap()
}

#[track_caller]
pub fn assert_fits(output: &Output) {
    let coaching = &output.stdout[output.stdout.find(" · the smallest").unwrap()..];
    let height: usize = coaching.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
    assert!(height < 24, "{height} lines:\n{coaching}");
}

#[test]
fn a_condition_is_found_in_any_language_with_counts_that_bear_it_out() {
    let learner = Learner::outside_workspace();
    let code =
        edit(RUST, "lengths.sort();", "lengths.sort(); if rows != columns { lengths.pop(); }");
    let report = learner.judge(&["light-cycle", &learner.write("a.rs", code), "--fail-fast"]);
    let when = &report["fails_when"][0];
    assert_eq!((&when["name"], &when["failed"]), (&json!("not-square"), &when["of"]), "{report}");
    let (of, others) = (&when["of"], &when["passed_without"]);
    let counts = format!("{of} of {of} such inputs, and none of {others} others.");
    assert_eq!(when["sentence"], format!("Fails only when `grid` is not square: {counts}"));
    assert!(others.as_u64() > Some(100));
    assert!(report["suspect"]["code"].as_str().unwrap().contains("lengths.pop()"));
    let brief = learner.judge(&["light-cycle", &learner.path("a.rs"), "--fail-fast", "--no-leads"]);
    assert_eq!(brief["fails_when"], json!([]));
}

#[test]
fn a_failure_that_follows_no_condition_gets_none_and_no_line() {
    let code =
        edit(PYTHON, "return sorted(lengths)", "return sorted(lengths)[hash(str(grid)) % 2 :]");
    let code = edit(&code, "    lengths = []", "    lengths = [9999] * (hash(tuple(grid)) % 2)");
    let Some(report) = report("light-cycle", &code) else { return };
    assert_eq!(
        json!([report["verdict"], report["fails_when"], report["suspect"]]),
        json!(["wrong-answer", [], null])
    );
}

#[test]
fn an_attempt_that_fails_where_a_pitfall_does_is_only_like_it() {
    let code = &mistakes("maze-run")["right-and-down-only"];
    let code = edit(
        code,
        "def solution(",
        "def solution(maps):\n    return search(maps) if search(maps) == right(maps) else 0\n\n\ndef search(",
    );
    let right = edit(&solution("maze-run"), "from __future__ import annotations", "");
    let right = right
        .replace("solution", "right")
        .replace("floor_beside", "beside")
        .replace("STEPS", "WAYS");
    let Some(report) = report("maze-run", &(code + &right)) else { return };
    assert!(report["diagnosis"].is_null());
    assert!(
        report["fails_when"].to_string().contains("like the known mistake `right-and-down-only`"),
        "{report}"
    );
}

#[rstest]
#[case::one_answer("maze-run", "def solution(maps):\n    return 11".into(), "It gave 11 for every one of")]
#[case::never_filled("light-cycle", "def solution(grid):\n    answer = []\n    print(len(grid))\n    return answer".into(), "`answer`, which nothing changes after line 2")]
#[case::never_filled_and_crashing_on_wide_grids("light-cycle", "def solution(grid):\n    answer = []\n    print([0, 1, 2, 3, 4][len(grid[0]) % 7])\n    return answer".into(), "`answer`, which nothing changes after line 2")]
#[case::printed(
    "light-cycle",
    edit(PYTHON, "return sorted(lengths)", "print(sorted(lengths))"),
    "prints the right answer and returns nothing"
)]
#[case::debug_prints("knapsack", edit(&solution("knapsack"), "    print(", "    print(count, capacity)\n    print("), "remove the debug prints")]
#[case::only_the_example("immigration", "def solution(n, times):\n    return 4 * times[0] + n - 6".into(), "It passes the examples, but fails")]
#[case::shared_rows("school-route", SHARED_ROWS.into(), "On line 2, `*` repeats one list")]
#[case::list_of_all_rooms("hotel-rooms", edit(&solution("hotel-rooms"), "    return [check_in(", "    assert k < 10**11 or [0 for _ in range(2) if [0] * k]\n    return [check_in("), "`k` is far too large")]
#[case::circle("light-cycle", "def walk(row, grid):\n    print(row)\n    return walk((row + 1) % 2, grid)\ndef solution(grid):\n    return walk(0, grid)".into(), "walk(row=0, grid) is called again and again")]
#[case::unread("city-cache", FIXED_CACHE.into(), "It never reads `size`")]
#[case::endless("immigration", STUCK_SEARCH.into(), "values left = 1, right = 2 note The loop on line 3 is endless: these values no longer change")]
fn a_plain_thing_is_said_on_one_screen(
    #[case] slug: &str,
    #[case] code: String,
    #[case] says: &str,
) {
    judge(slug, &code, &[]).inspect(assert_fits).map(|output| output.shows(1, &[says]));
}

#[rstest]
#[case::rows_that_do_no_harm("maze-run", edit(&solution("maze-run"), "return NO_WALK", "return [[0] * 2] * 2 and 0"), "repeats one list")]
#[case::a_loop_that_is_only_long("maze-run", "def solution(maps):\n    left = 10**10\n    while maps:\n        left -= 1\n        if left == 0:\n            return 0".into(), "endless")]
fn what_the_evidence_does_not_show_is_not_said(
    #[case] slug: &str,
    #[case] code: String,
    #[case] unsaid: &str,
) {
    judge(
        slug,
        &code,
        &["--cases", &format!("{}/testdata/{slug}/examples", crate::support::checkout().display())],
    )
    .map(|output| output.shows(1, &[]).hides(&[unsaid]));
}

#[test]
fn a_search_that_explodes_is_shown_what_it_repeats_and_no_hot_line() {
    let Some(report) = report("maze-run", MARKS_WHEN_TAKEN) else { return };
    assert!(report["notes"].to_string().contains("`queue` holds ("), "{report}");
    assert_eq!(report["hot_lines"], json!([]));
}

#[test]
fn a_sound_line_is_not_blamed_for_the_rounding_of_another() {
    let Some(report) = report("peak-traffic", ROUNDS_BADLY) else { return };
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(!report["suspect"]["lines"].to_string().contains('6'), "{report}");
}

#[test]
fn a_parameter_that_only_repeats_a_length_may_stay_unread() {
    let code =
        "def solution(n, computers):\n    return sum(sum(row) == 1 for row in computers) or 1";
    judge("count-networks", code, &[]).map(|output| output.shows(1, &[]).hides(&["never reads"]));
}

#[test]
fn a_slip_is_pointed_to_and_its_change_is_shown_only_on_request() {
    if lacks_python() {
        return;
    }
    let (learner, code) =
        (Learner::outside_workspace(), edit(&solution("maze-run"), "row < rows", "row <= rows"));
    let line = code.lines().position(|line| line.contains("row <= rows")).unwrap() + 1;
    learner.run(&["hint", "maze-run", "--fix"]).shows(2, &["no change to show"]);
    let file = learner.write("maze-run.py", &code);
    let report = learner.judge(&["maze-run"]);
    assert_eq!(report["suspect"]["lines"][0], line);
    let variables = &report["counterexample"]["fault"]["variables"];
    assert_eq!([&variables["row"], &variables["len(maps)"]], ["1", "1"]);
    assert!(!report.to_string().contains("row < rows"));
    let pointed = format!("One small change on line {line} makes every test pass");
    learner.run(&["judge", "maze-run"]).shows(1, &[&pointed]).hides(&["row < rows"]);

    for _ in 0..2 {
        learner
            .run(&["hint", "maze-run", "--fix"])
            .shows(0, &["- if 0 <= row <= rows", "+ if 0 <= row < rows"]);
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), code);
    let history = fs::read_to_string(learner.path("history.jsonl")).unwrap();
    assert_eq!(history.matches(r#""kind":"hint""#).count(), 1);
    learner.run(&["hint", "maze-run"]).shows(0, &["Hint 1 of 3"]).hides(&["Hint 2"]);
    learner.write("maze-run.py", solution("maze-run"));
    learner.run(&["hint", "maze-run", "--fix"]).shows(2, &["has changed since it was judged"]);
}

#[test]
fn an_exam_holds_the_leads_back_until_its_report() {
    if lacks_python() {
        return;
    }
    let learner = Learner::outside_workspace();
    learner.run(&["exam", "start", "kakao-2020"]).shows(0, &[]);
    let code = solution("bracket-repair");
    learner.write(
        "exams/1/bracket-repair.py",
        edit(&code, "-> str:\n", "-> str:\n    p[len(p) + 9]\n"),
    );
    let leads = ["values", "One small change", "replay"];
    learner.run(&["judge", "bracket-repair"]).shows(1, &["runtime-error"]).hides(&leads);
    learner.run(&["replay", "bracket-repair"]).shows(2, &["not allowed"]);
    learner.run(&["hint", "bracket-repair", "--fix"]).shows(2, &["not allowed"]);
    learner.run(&["exam", "finish"]).shows(0, &leads);
    learner.run(&["hint", "bracket-repair", "--fix"]).shows(0, &["- p[len(p) + 9]"]);
}

/// Without its pruning, the search gives right answers and never ends on a large board.
#[test]
fn no_edit_is_offered_that_makes_a_case_run_away() {
    let code = "def solution(board):
    n, least, answer = len(board), {}, 10**9
    ways = [(0, 0, 0, None, [(0, 0)])]
    for row, column, cost, last, path in ways:
        if least.get((row, column), cost) < cost:
            continue
        least[row, column] = cost
        if row == column == n - 1:
            answer = min(answer, cost)
            continue
        for way in (0, 1), (1, 0), (0, -1), (-1, 0):
            cell = r, c = row + way[0], column + way[1]
            if 0 <= r < n and 0 <= c < n and board[r][c] == 0 and cell not in path and cost < answer:
                ways.append((r, c, cost + (100 if last in (None, way) else 600), way, path + [cell]))
    return answer";
    let Some(report) = report("race-track", code) else { return };
    assert_eq!(json!([report["verdict"], report["suspect"]]), json!(["wrong-answer", null]));
}
