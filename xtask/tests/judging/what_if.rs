//! The nearest input that passes, what would mend an attempt, pairs of mistakes, and their ranking.

use rstest::rstest;
use serde_json::json;

use crate::PYTHON;
use crate::leads::{assert_fits, judge, report, solution};
use crate::support::{Learner, edit, lacks_python, mistakes};

/// It takes both lists in the order that they come in.
const AS_THEY_COME: &str = "def solution(n, lost, reserve):
    needy = [it for it in lost if it not in reserve]
    for lender in reserve:
        for student in needy:
            if lender not in lost and abs(lender - student) == 1:
                needy = [it for it in needy if it != student]
                break
    return n - len(needy)
";
const KEEPS_A_TALLY: &str = "tally = []
def solution(participant, completion):
    tally.extend(participant)
    for name in completion:
        tally.remove(name)
    return tally[0]

print(solution(['zed'], []))
";

#[rstest]
#[case::sorted("gym-clothes", AS_THEY_COME.into(), "sorted-input", "Once `lost` and `reserve` are sorted")]
#[case::test_call("missing-runner", KEEPS_A_TALLY.into(), "no-test-call", "`tally` keeps what the file's own test call, on line 8,")]
#[case::prints("knapsack", edit(&solution("knapsack"), "    print(", "    print(count)\n    print("), "no-prints", "Without what is printed on line")]
#[case::own_loop("gym-clothes", mistakes("gym-clothes")["removes-while-iterating"].clone(), "loop-over-copy", "The loop on line 4 skips items")]
#[case::unused_result(
    "light-cycle",
    edit(PYTHON, "return sorted(lengths)", "sorted(lengths)\n    return lengths"),
    "result-kept",
    "`sorted` gives a new value"
)]
fn a_change_that_mends_every_failure_is_named(
    #[case] slug: &str,
    #[case] code: String,
    #[case] name: &str,
    #[case] says: &str,
) {
    let Some(report) = report(slug, &code) else { return };
    let what_if = &report["what_if"][0];
    assert!(what_if["name"] == name && what_if["sentence"].to_string().contains(says), "{report}");
}

#[rstest]
#[case::sorted("gym-clothes", edit(AS_THEY_COME, "return n - ", "return n - (n == 9) - "))]
#[case::prints("knapsack", edit(&solution("knapsack"), "    print(", "    print(count)\n    print(0 if count == 3 else "))]
fn a_change_that_leaves_a_failure_is_not(#[case] slug: &str, #[case] code: String) {
    let Some(report) = report(slug, &code) else { return };
    assert_eq!(json!([report["verdict"], report["what_if"]]), json!(["wrong-answer", []]));
}

#[test]
fn a_print_that_other_inputs_need_is_not_called_a_leftover() {
    let code = "n, most = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
if all(weight > most for weight, _ in items):
    print(0)
best = {0: 0}
for weight, value in items:
    for used, worth in list(best.items()):
        if used + weight <= most:
            best[used + weight] = max(best.get(used + weight, 0), worth + value)
print(max(best.values()) * (n != 7))
";
    let output = judge("knapsack", code, &["--full"]);
    output.map(|it| it.shows(1, &["what is printed on line 4"]).hides(&["printed on line 10"]));
}

#[test]
fn a_trap_beside_a_second_fault_is_a_note() {
    let code = edit(
        PYTHON,
        "return sorted(lengths)",
        "sorted(lengths)\n    return lengths[len(grid) == 7 :]",
    );
    let says = "With that value assigned, this input passes, though others still fail.";
    judge("light-cycle", &code, &[]).map(|it| it.shows(1, &[says]).hides(&["every small test"]));
}

#[rstest]
#[case::reversed("feature-releases", "return releases", "return releases[::-1]", "Always reversed")]
#[case::one_too_high_or_impossible(
    "maze-run",
    "def solution(",
    "def solution(maps):\n    steps = right(maps)\n    return -1 if steps in (-1, 5) else steps + 1\n\n\ndef right(",
    "is 1 too high"
)]
fn what_holds_for_every_answer_is_said_alone(
    #[case] slug: &str,
    #[case] from: &str,
    #[case] to: &str,
    #[case] says: &str,
) {
    let output = judge(slug, &edit(&solution(slug), from, to), &["--full"]);
    output.map(|it| it.shows(1, &[says]).hides(&["where the answer is", "the answer is not"]));
}

#[test]
fn the_near_miss_passes_and_stands_beside_the_counterexample() {
    let Some(report) = report("gym-clothes", AS_THEY_COME) else { return };
    let [near, failing] = ["near_miss", "counterexample"].map(|key| &report[key]);
    assert_eq!(near["answer"], failing["expected"]);
    let differing = ["n", "lost", "reserve"].map(|it| near["input"][it] != failing["input"][it]);
    assert_eq!(differing.iter().filter(|&&it| it).count(), 1, "{report}");
    let typed = ["n", "lost", "reserve"].map(|it| format!("{it} = {}", near["input"][it]));
    judge("gym-clothes", AS_THEY_COME, &["--input", &typed.join("\n")]).unwrap().shows(0, &[]);

    assert_fits(&judge("gym-clothes", AS_THEY_COME, &[]).unwrap());
    let output = judge("gym-clothes", AS_THEY_COME, &["--full"]).unwrap();
    let rows =
        Vec::from_iter(output.stdout.lines().skip_while(|it| !it.contains("right on")).take(3));
    let start = rows[2].find('^').unwrap();
    let [right, wrong] = [rows[0], rows[1]].map(|row| &row[start..rows[2].len()]);
    assert_eq!(right.replace(", ", "").chars().rev().collect::<String>(), wrong.replace(", ", ""));
}

#[test]
fn replay_goes_to_where_the_two_runs_part() {
    if lacks_python() {
        return;
    }
    let learner = Learner::outside_workspace();
    let code = "def solution(n, lost, reserve):\n    ready = n\n    if n == 5:\n        ready = 0\n    return ready\n";
    let replay = |input| ["replay", "gym-clothes", "--input", input];
    let [failing, passing] =
        ["n = 5\nlost = [1]\nreserve = [1]", "n = 4\nlost = [1]\nreserve = [1]"];
    learner.write("gym-clothes.py", code);
    let replayed = learner.json(&replay(failing));
    let (parting, steps) = (&replayed["parting"], &replayed["steps"]);
    let line = &steps[parting["step"].as_u64().unwrap() as usize]["line"];
    assert_eq!(
        json!([line, parting["other_line"], parting["near_miss"]["input"]["n"]]),
        json!([4, 5, 4])
    );
    learner
        .run(&replay(failing))
        .shows(0, &["ready = 0 With n = 4, which it gets right, line 5 runs here"]);
    assert_eq!(learner.json(&replay(passing))["parting"], json!(null));
}

#[test]
fn two_pitfalls_at_once_are_named_as_a_pair() {
    let code = edit(&mistakes("dart-game")["first-star-wraps"], "digits += ", "digits = ");
    let Some(report) = report("dart-game", &code) else { return };
    assert_eq!(
        json!([report["diagnosis"], report["diagnoses"]]),
        json!([null, ["ten-as-two-digits", "first-star-wraps"]])
    );
}

#[test]
fn two_leads_are_shown_and_the_rest_on_request() {
    let code = edit(PYTHON, "return sorted(lengths)", "sorted(lengths)\n    return lengths");
    let Some(full) = judge("light-cycle", &code, &["--full"]) else { return };
    let labels = ["  mistake ", "  line ", "  what if ", "  right on "];
    assert!(
        labels.map(|label| full.stdout.find(label).expect(label)).is_sorted(),
        "{}",
        full.stdout
    );
    let learner = Learner::outside_workspace();
    let brief = learner.run(&["judge", "light-cycle", &learner.write("a.py", code), "--fail-fast"]);
    assert_eq!(labels.map(|label| brief.stdout.contains(label)), [true, true, false, false]);
    brief.shows(1, &["more leads"]);
}
