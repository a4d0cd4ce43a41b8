//! Random inputs, shrinking, names and growth in each language, and the notes that only it needs.

use rstest::rstest;
use serde_json::json;

use crate::support::{Learner, edit};
use crate::{CPP, JAVA, JAVASCRIPT, Source, report, run};

#[rstest]
#[case::java(("a.java", JAVA), "Collections.sort(lengths);")]
#[case::cpp(("a.cpp", CPP), "std::sort(lengths.begin(), lengths.end());")]
#[case::js(("a.js", JAVASCRIPT), ".sort((left, right) => left - right)")]
fn a_mistake_is_shrunk_drawn_and_named(
    #[case] (name, right): (&'static str, &str),
    #[case] sort: &str,
) {
    let Some(passed) = report("light-cycle", &(name, right.into()), &["--stress=2000"]) else {
        return;
    };
    assert_eq!(
        (&passed["verdict"], &passed["stress"]["cases"]),
        (&json!("accepted"), &json!(2_000))
    );

    let failed = report("light-cycle", &(name, edit(right, sort, "")), &["--fail-fast"]).unwrap();
    assert_eq!(failed["diagnosis"], "unsorted");
    assert!(failed["counterexample"]["input"].to_string().len() < 25, "{failed}");
    assert!(failed["picture"].is_object());
    assert_eq!(failed["notes"], json!(["Same items, other order."]));
}

#[rstest]
#[case::java("a.java", "class Solution { static int ways; int solution(int[] n, int t) { walk(n, 0, t); return ways; }
    void walk(int[] n, int i, int t) { if (i < n.length) { walk(n, i + 1, t - n[i]); walk(n, i + 1, t + n[i]); } else if (t == 0) ways++; } }")]
#[case::cpp("a.cpp", "#include <vector>\nint ways; void walk(std::vector<int>& n, int i, int t) { if (i < n.size()) { walk(n, i + 1, t - n[i]); walk(n, i + 1, t + n[i]); } else ways += !t; }
    int solution(std::vector<int> n, int t) { walk(n, 0, t); return ways; }")]
#[case::js("a.js", "let ways = 0; function walk(n, i, t) { if (i < n.length) { walk(n, i + 1, t - n[i]); walk(n, i + 1, t + n[i]); } else ways += !t; }
    function solution(n, t) { walk(n, 0, t); return ways; }")]
fn each_random_input_starts_with_fresh_globals(#[case] name: &'static str, #[case] code: &str) {
    let Some(report) = report("target-number", &(name, code.into()), &["--stress=500"]) else {
        return;
    };
    assert_eq!((&report["verdict"], &report["notes"]), (&json!("accepted"), &json!([])));
}

#[test]
fn what_fails_only_in_a_warm_runtime_is_no_failure() {
    let remembers = "if (System.setProperty(\"called\", \"\") != null) { return null; }\n";
    let source = ("a.java", edit(JAVA, "int rows", &format!("{remembers} int rows")));
    run("light-cycle", &source, &["--cases", "testdata/light-cycle/examples"])
        .map(|output| output.shows(0, &["accuracy 100"]));
}

#[rstest]
#[case::java("a.java", "import java.util.*; class Solution { long[] solution(long k, long[] rooms) { Set<Long> taken = new HashSet<>();
    for (int i = 0; i < rooms.length; i++) while (!taken.add(rooms[i])) rooms[i]++; return rooms; } }")]
#[case::cpp("a.cpp", "#include <bits/stdc++.h>\nusing namespace std; vector<long long> solution(long long k, vector<long long> rooms) {
    unordered_set<long long> taken; for (auto& room : rooms) while (!taken.insert(room).second) room++; return rooms; }")]
#[case::js("a.js", "function solution(k, rooms) { const taken = new Set();
    return rooms.map((room) => { while (taken.has(room)) room++; taken.add(room); return room; }); }")]
fn a_slow_idea_runs_out_of_time_and_is_told_its_growth(
    #[case] name: &'static str,
    #[case] code: &str,
) {
    let Some(report) = report("hotel-rooms", &(name, code.into()), &["--stress=100"]) else {
        return;
    };
    assert_eq!(report["verdict"], "time-limit");
    assert!(report["growth"]["summary"].is_string(), "{report}");
}

/// immigration, with the upper bound left open.
fn search_in_java(bound: &str) -> Source {
    let code = format!(
        "class Solution {{ long solution(int n, int[] times) {{\njava.util.Arrays.sort(times);\n\
         long low = 1, high = {bound};\nwhile (low < high) {{ long middle = (low + high) / 2, done = 0;\n\
         for (int time : times) done = Math.min(n, done + middle / time);\n\
         if (done >= n) high = middle; else low = middle + 1; }} return low; }} }}"
    );
    ("a.java", code)
}

fn compression_in_java(same: &str) -> Source {
    let code = format!(
        "class Solution {{ int solution(String s) {{ int best = s.length(), hash = 7;\n\
         for (int i = 0; i < 9; i++) hash = hash * 31337 + (s.substring(0, 1) == \"a\" ? 1 : 0);\n\
         for (int size = 1; size <= s.length(); size++) {{ int length = 0, count = 0; String last = \"\";\n\
         for (int at = 0; at < s.length() + size; at += size) {{\n\
         String part = s.substring(Math.min(at, s.length()), Math.min(at + size, s.length()));\n\
         if ({same}) {{ count++; continue; }}\n\
         length += last.length() + (count > 1 ? (\"\" + count).length() : 0); last = part; count = 1; }}\n\
         best = Math.min(best, length); }} return best; }} }}"
    );
    ("a.java", code)
}

fn signs_in_java() -> Source {
    let code = "class Solution { int solution(int[] numbers, int target) { Integer goal = target + 200; int ways = 0;\n\
        for (int signs = 0; signs < 1 << numbers.length; signs++) { Integer sum = 200;\n\
        for (int i = 0; i < numbers.length; i++) sum += (signs >> i & 1) * 2 * numbers[i] - numbers[i];\n\
        if (sum == goal) ways++; } return ways; } }";
    ("a.java", code.into())
}

#[rstest]
#[case::java_overflow("immigration", search_in_java("times[0] * n"), "line 3 works out")]
#[case::java_strings(
    "string-compression",
    compression_in_java("part == last"),
    "On lines 2 and 6, =="
)]
#[case::java_boxed_integers("target-number", signs_in_java(), "On line 4, ==")]
#[case::js_sort("light-cycle", ("a.js", edit(JAVASCRIPT, "(left, right) => left - right", "")), "orders numbers as text")]
fn a_trap_of_the_language_gets_its_note(
    #[case] slug: &str,
    #[case] source: Source,
    #[case] note: &str,
) {
    run(slug, &source, &["--fail-fast"]).map(|output| output.shows(1, &[note]));
}

#[rstest]
#[case::java_harmless_hash_and_identity(
    "string-compression",
    compression_in_java("part.equals(last) && count < 11")
)]
#[case::js_harmless_sort("light-cycle", ("a.js", edit(&edit(JAVASCRIPT, "let length = 0;", "let length = 0; [10, 9].sort();"), "length > 0", "length > 1")))]
fn a_trap_that_has_no_part_in_the_failure_gets_none(#[case] slug: &str, #[case] source: Source) {
    run(slug, &source, &["--fail-fast"]).map(|output| {
        output.shows(1, &["wrong-answer"]).hides(&["overflow", "equals()", "as text"])
    });
}

fn search_in_js(number: &str, answer: &str) -> Source {
    let code = format!(
        "function solution(n, times) {{ const [zero, one, two] = [0, 1, 2].map({number});\n\
         const divide = (a, b) => (a - (a % b)) / b; times = times.map({number});\n\
         let low = one, high = times[0] * {number}(n);\n\
         while (low < high) {{ const middle = divide(low + high, two);\n\
         if (times.reduce((sum, time) => sum + divide(middle, time), zero) >= n) high = middle; else low = middle + one; }}\n\
         return {answer}; }}"
    );
    ("a.js", code)
}

#[rstest]
#[case::numbers(search_in_js("Number", "low"), "accepted", true)]
#[case::big_integers(search_in_js("BigInt", "low"), "accepted", false)]
#[case::big_integers_returned_as_a_number(search_in_js("BigInt", "Number(low)"), "accepted", true)]
#[case::big_integers_that_are_one_off(
    search_in_js("BigInt", "low + BigInt(low > 2 ** 54)"),
    "wrong-answer",
    false
)]
fn an_answer_beyond_a_number_is_exact_or_passed_over(
    #[case] source: Source,
    #[case] verdict: &str,
    #[case] is_passed_over: bool,
) {
    let Some(report) = report("immigration", &source, &["--stress=300"]) else { return };
    assert_eq!(report["verdict"], verdict, "{report}");
    assert_eq!(report["notes"].to_string().contains("passed over"), is_passed_over);
    assert!(verdict != "accepted" || report["score"]["total"] == 100.0);
}

#[test]
fn a_mistake_that_needs_a_sign_in_the_code_is_not_named_for_an_unfinished_attempt() {
    let learner = Learner::outside_workspace();
    let stub =
        "class Solution { public int solution(String a, String b, String[] c) { return 0; } }";
    let file = learner.write("a.java", stub);
    if !crate::support::cannot_run(&file) {
        let report = learner.judge(&["word-ladder", &file, "--fail-fast"]);
        assert_eq!(
            (&report["verdict"], report["diagnosis"].is_null()),
            (&"wrong-answer".into(), true)
        );
    }
}
