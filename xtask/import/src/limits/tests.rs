//! A reading is tested by the inputs that it lets through, and not by how its lines are written.

use kata_judge::Rng;
use kata_judge::model::constraints::{Constraint, Constraints};
use kata_judge::model::signature::Signature;
use kata_judge::sampler::{Reach, Sampler};
use rstest::rstest;
use serde_json::{Value, json};

use crate::signature;

struct ReadPage {
    signature: Signature,
    constraints: Constraints,
}

impl ReadPage {
    /// Each example is an array of arguments.
    fn new(parameters: &str, limits: &str, examples: &[Value]) -> Self {
        let signature = signature::parse(&format!("{parameters} -> i64")).unwrap();
        let lines: Vec<_> =
            ["제한사항"].into_iter().chain(limits.lines()).map(String::from).collect();
        let examples: Vec<_> = examples.iter().map(|it| named(&signature, it)).collect();
        let constraints = super::read(&lines, &signature, &examples);
        for line in constraints.all() {
            assert_eq!(Constraint::parse(&line.to_string()).unwrap().rules, line.rules, "{line}");
        }
        Self { signature, constraints }
    }

    fn keeps(&self, lines: &[Constraint], arguments: &Value) -> bool {
        lines.iter().all(|line| line.holds(&named(&self.signature, arguments)))
    }

    fn draws(&self) -> Vec<Value> {
        let sampler =
            Sampler { constraints: &self.constraints, parameters: &self.signature.params };
        let mut rng = Rng::new(1);
        (0..60).map(|at| sampler.draw(&mut rng, Reach::small(1 + at % 8)).ok().unwrap()).collect()
    }
}

fn named(signature: &Signature, arguments: &Value) -> Value {
    let names = signature.params.iter().map(|parameter| &parameter.name);
    names.zip(arguments.as_array().unwrap().iter().cloned()).collect()
}

const NUMBER: &str = "n: i64";
const TEXT: &str = "s: String";
const LIST: &str = "xs: Vec<i64>";
const TWO_LISTS: &str = "xs: Vec<i64>, ys: Vec<i64>";
const COUNTED: &str = "n: i64, xs: Vec<i64>";
const GRID: &str = "board: Vec<Vec<i64>>";
const WORDS: &str = "words: Vec<String>";

#[rstest]
#[case(NUMBER, "2 ≤ n ≤ 1,000", json!([1_000]), json!([1_001]))]
#[case(NUMBER, "0 < n < 10^9", json!([1]), json!([0]))]
#[case(NUMBER, "-2^31 <= n <= 2^31 - 1", json!([2_147_483_647]), json!([2_147_483_648_i64]))]
#[case(NUMBER, "n은 3 이상 50 미만인 정수입니다.", json!([49]), json!([50]))]
#[case(NUMBER, "n은 700 이하의 자연수입니다.", json!([1]), json!([0]))]
#[case(NUMBER, "상자의 수 n은 4 이상 9 이하입니다.", json!([4]), json!([3]))]
#[case(NUMBER, "n은 홀수입니다.", json!([7]), json!([8]))]
#[case(NUMBER, "n은 25의 배수입니다.", json!([75]), json!([80]))]
#[case(LIST, "50 ≤ xs[i] ≤ 250", json!([[50, 250]]), json!([[50, 49]]))]
#[case(LIST, "xs의 길이는 2 이상 3 이하입니다.", json!([[9, 9]]), json!([[9]]))]
#[case(LIST, "xs의 원소는 -5 이상 5 이하입니다.", json!([[-5, 5]]), json!([[-6]]))]
#[case(LIST, "1 <= xs.length <= 3", json!([[7, 7, 7]]), json!([[1, 1, 1, 1]]))]
#[case(LIST, "xs에는 중복된 원소가 없습니다.", json!([[2, 1]]), json!([[2, 1, 2]]))]
#[case(LIST, "All the integers of xs are unique.", json!([[2, 1]]), json!([[2, 2]]))]
#[case(LIST, "xs는 오름차순으로 정렬되어 있습니다.", json!([[1, 4]]), json!([[4, 1]]))]
#[case(LIST, "xs is sorted in non-decreasing order.", json!([[1, 1, 4]]), json!([[4, 1]]))]
#[case(LIST, "xs[i] is either 0 or 1.", json!([[0, 1]]), json!([[2]]))]
#[case(TEXT, "s는 알파벳 소문자로만 이루어져 있습니다.", json!(["az"]), json!(["aZ"]))]
#[case(TEXT, "s는 대문자와 공백으로 이루어져 있습니다.", json!(["A Z"]), json!(["A1"]))]
#[case(TEXT, "s는 'L', 'R'로만 이루어져 있습니다.", json!(["LRL"]), json!(["LM"]))]
#[case(TEXT, "s consists of lowercase English letters and digits.", json!(["a0"]), json!(["A"]))]
#[case(WORDS, "words의 원소는 \"HH:MM\" 꼴입니다.", json!([["23:59"]]), json!([["24:00"]]))]
#[case(WORDS, "words의 원소는 \"on\", \"off\" 중 하나입니다.", json!([["off"]]), json!([["of"]]))]
#[case(WORDS, "1 ≤ words의 원소의 길이 ≤ 2", json!([["ab", "c", "d"]]), json!([["abc"]]))]
#[case(TWO_LISTS, "xs와 ys의 길이는 같습니다.", json!([[1], [2]]), json!([[1], [2, 3]]))]
#[case(COUNTED, "xs의 길이 = n", json!([2, [5, 6]]), json!([3, [5, 6]]))]
#[case(COUNTED, "n == xs.length", json!([2, [5, 6]]), json!([3, [5, 6]]))]
#[case(COUNTED, "1 ≤ xs의 원소 ≤ n", json!([3, [3, 1]]), json!([2, [3, 1]]))]
#[case(COUNTED, "0 ≤ n < xs의 길이", json!([1, [5, 6]]), json!([2, [5, 6]]))]
#[case(GRID, "board는 정사각형입니다.", json!([[[1, 2], [3, 4]]]), json!([[[1, 2]]]))]
fn a_stated_limit_parts_an_input_that_keeps_it_from_one_that_does_not(
    #[case] parameters: &str,
    #[case] line: &str,
    #[case] keeping: Value,
    #[case] breaking: Value,
) {
    let page = ReadPage::new(parameters, line, std::slice::from_ref(&keeping));
    let Constraints { limits, unread, .. } = &page.constraints;
    assert!(page.keeps(limits, &keeping) && !page.keeps(limits, &breaking), "{limits:?}");
    assert!(!unread.iter().any(|it| it == line), "{unread:?}");
}

#[rstest]
#[case::unknown_words("xs의 원소는 모두 소수입니다.")]
#[case::a_promise("정답이 하나뿐인 경우만 입력으로 주어집니다.")]
#[case::a_condition("n이 짝수인 경우 xs의 길이는 3 이하입니다.")]
#[case::broken_by_the_example("5 ≤ n ≤ 9")]
#[case::an_infinite_bound("n ≤ 10^999")]
#[case::a_divisor_of_zero("n은 0의 배수입니다.")]
#[case::a_fractional_divisor("n은 0.5의 배수입니다.")]
#[case::the_remainder_of_a_formula("n + 2는 짝수입니다.")]
#[case::of_all_items("모든 상자는 서로 맞닿아 놓여 있습니다.")]
#[case::well_formed("xs는 올바른 괄호의 깊이입니다.")]
#[case::well_formed_in_english("xs is a valid heap.")]
#[case::an_exception("Each item of xs appears twice except for one which appears exactly once.")]
#[case::a_fixed_value("출발 칸과 도착 칸의 값은 3입니다.")]
#[case::an_end_that_is_not_understood("상자의 무게는 n! 이하의 자연수입니다.")]
#[case::in_english("It is guaranteed that some pair adds up to n.")]
fn a_line_that_is_not_understood_is_quoted_and_refuses_no_input(#[case] line: &str) {
    let page = ReadPage::new(COUNTED, line, &[json!([2, [3, 5]])]);
    let Constraints { limits, unread, .. } = &page.constraints;
    assert_eq!(*unread, [line]);
    assert!(page.keeps(limits, &json!([2, [4, 4, 4, 4]])), "{limits:?}");
}

const GRAPH: &str = "n: i64, roads: Vec<Vec<i64>>";
const NODES: &str = "2 ≤ n ≤ 9\nroads의 원소는 [a, b]입니다.\n1 ≤ a, b ≤ n\n";

#[rstest]
#[case::connected(GRAPH, format!("{NODES}어느 두 마을 사이에도 항상 경로가 존재합니다."), json!([3, [[1, 2], [3, 2]]]), json!([4, [[1, 2], [2, 3], [3, 1]]]))]
#[case::joined(GRAPH, format!("{NODES}모든 노드는 연결되어 있습니다."), json!([3, [[1, 2], [3, 2]]]), json!([3, [[1, 2]]]))]
#[case::no_edge_twice(GRAPH, format!("{NODES}두 마을을 잇는 길은 최대 1개입니다."), json!([3, [[1, 2], [3, 2]]]), json!([3, [[1, 2], [2, 1]]]))]
#[case::a_tree(GRAPH, format!("{NODES}트리인 경우만 주어집니다."), json!([3, [[1, 2], [3, 2]]]), json!([3, [[1, 2], [2, 1]]]))]
#[case::an_earlier_name("names: Vec<String>, bosses: Vec<String>", "bosses의 원소는 \"-\"이거나 names에서 먼저 나온 이름입니다.".into(), json!([["a", "b", "c"], ["-", "a", "a"]]), json!([["a", "b"], ["b", "-"]]))]
#[case::one_time_before_another("stays: Vec<Vec<String>>", "stays의 원소는 [\"HH:MM\", \"HH:MM\"] 꼴입니다.\n들어온 시각은 항상 나간 시각보다 빠릅니다.".into(), json!([[["09:00", "10:30"]]]), json!([[["10:30", "09:00"]]]))]
#[case::times_in_parts("h: i64, m: i64, H: i64, M: i64", "0 ≤ h, H ≤ 23\n0 ≤ m, M ≤ 59\nh시 m분 < H시 M분".into(), json!([1, 50, 2, 10]), json!([2, 10, 2, 10]))]
#[case::two_cells("x: i64, y: i64, r: i64, c: i64", "1 ≤ x, y, r, c ≤ 9\n(x, y) ≠ (r, c)".into(), json!([1, 2, 1, 3]), json!([1, 2, 1, 2]))]
#[case::a_number_in_a_string(WORDS, "words의 원소는 \"F X\", \"E\" 중 하나입니다.\nX는 1 이상 5,000 이하입니다.".into(), json!([["F 5000", "E"]]), json!([["F 5001"]]))]
#[case::a_power_of_two(NUMBER, "2 ≤ n ≤ 64\nn은 2의 거듭제곱입니다.".into(), json!([8]), json!([12]))]
#[case::ranges_without_names(COUNTED, "상자의 개수는 2개 이상 3개 이하입니다.\n각 무게는 50 이하의 자연수입니다.\n목표는 1 이상 900 이하입니다.".into(), json!([900, [50, 1]]), json!([9, [51, 1]]))]
fn a_promise_that_recurs_becomes_a_limit_and_leaves_nothing_unread(
    #[case] parameters: &str,
    #[case] lines: String,
    #[case] keeping: Value,
    #[case] breaking: Value,
) {
    let page = ReadPage::new(parameters, &lines, std::slice::from_ref(&keeping));
    let Constraints { limits, unread, .. } = &page.constraints;
    let texts = Vec::from_iter(limits.iter().map(ToString::to_string));
    assert!(page.keeps(limits, &keeping) && !page.keeps(limits, &breaking), "{texts:?}");
    assert_eq!(*unread, [""; 0]);
    assert_eq!(page.draws().len(), 60);
}

#[rstest]
#[case("xs[i]는 i시 ~ i+1시 사이에 온 손님의 수를 나타냅니다.")]
#[case("xs[i]는 번호가 i인 상자에 든 사과의 무게입니다.")]
#[case("모든 상자는 넉넉하게 있다고 가정합니다.")]
#[case("모든 이동은 순서대로 이루어집니다.")]
#[case("무게가 같은 상자는 하나로 간주합니다.")]
#[case("예를 들어 n이 2 이상이면 상자를 나눕니다.")]
fn a_line_that_only_describes_is_no_limit(#[case] line: &str) {
    assert_eq!(ReadPage::new(COUNTED, line, &[json!([2, [3, 5]])]).constraints.unread, [""; 0]);
}

#[test]
fn a_bound_that_only_a_large_input_can_pass_is_kept_apart() {
    let line = "정답이 1,000,000 이하인 경우만 주어집니다.";
    let page = ReadPage::new(NUMBER, &format!("1 ≤ n ≤ 9,000\n{line}"), &[json!([3])]);
    assert_eq!(
        (page.constraints.unread, page.constraints.unread_if_large),
        (vec![], vec![line.into()])
    );
}

#[test]
fn a_line_about_the_answer_is_no_limit() {
    let limits = "1 ≤ n ≤ 9\n답이 없으면 -1을 return 합니다.";
    assert_eq!(ReadPage::new(NUMBER, limits, &[json!([3])]).constraints.unread, [""; 0]);
}

#[rstest]
#[case::equal_lengths(TWO_LISTS, json!([[[1, 2], [3, 4]], [[5], [6]], [[1, 2, 3], [3, 2, 1]]]), json!([[1], [2, 3]]))]
#[case::a_count(COUNTED, json!([[2, [7, 8]], [3, [7, 9, 8]]]), json!([2, [7, 8, 9]]))]
#[case::a_square(GRID, json!([[[[1, 0], [0, 1]]], [[[1, 0, 0], [0, 0, 1], [1, 1, 1]]]]), json!([[[1, 0], [0]]]))]
#[case::a_clock(WORDS, json!([[["01:10", "00:05"]], [["12:00"]]]), json!([["1:1:"]]))]
#[case::keywords(WORDS, json!([[["up", "down", "up"]], [["down", "down", "up"]]]), json!([["own"]]))]
#[case::commands(WORDS, json!([[["in a1 Kim", "in b2 Lee", "out a1", "in a1 Lee", "name b2 Yun"]]]), json!([["Kim out"]]))]
#[case::keys("names: Vec<String>, xs: Vec<i64>", json!([[["fig", "pear", "lime"], [1, 2, 1]], [["yam", "nut"], [4, 4]]]), json!([["fig", "fig"], [1, 2]]))]
fn what_every_example_keeps_is_guessed_and_refuses_no_case(
    #[case] parameters: &str,
    #[case] examples: Value,
    #[case] unlike: Value,
) {
    let examples = examples.as_array().unwrap();
    let page = ReadPage::new(parameters, "", examples);
    let Constraints { limits, guessed, .. } = &page.constraints;
    assert!(examples.iter().all(|example| page.keeps(guessed, example)), "{guessed:?}");
    assert!(page.keeps(limits, &unlike) && !page.keeps(guessed, &unlike), "{guessed:?}");
}

#[test]
fn words_that_no_form_can_hold_are_given_an_alphabet() {
    let example = json!([["a|b {", "1..3 }", "a|b }"]]);
    let page = ReadPage::new(WORDS, "", std::slice::from_ref(&example));
    let guessed = &page.constraints.guessed;
    assert!(page.keeps(guessed, &example) && !page.keeps(guessed, &json!([["#"]])), "{guessed:?}");
}

#[test]
fn a_width_that_one_example_shares_with_a_number_of_another_range_is_not_tied_to_it() {
    let limits = "1 ≤ board의 원소의 길이 ≤ 50\n1 ≤ n ≤ 900";
    let page =
        ReadPage::new(&format!("{GRID}, n: i64"), limits, &[json!([[[1, 2, 3], [4, 5, 6]], 3])]);
    let draws = page.draws();
    assert!(draws.iter().any(|it| it["n"] != it["board"][0].as_array().unwrap().len()));
}

#[test]
fn strings_that_join_quoted_words_are_drawn_from_those_words() {
    let limits = "s는 \"do\", \"re\", \"mi\"를 이어 붙여 만든 악보입니다.";
    let page = ReadPage::new(TEXT, limits, &[json!(["doremi"]), json!(["mido"])]);
    for input in page.draws() {
        let notes = input["s"].as_str().unwrap().as_bytes().chunks(2);
        assert!(notes.clone().all(|note| [&b"do"[..], b"re", b"mi"].contains(&note)), "{input}");
    }
}

#[test]
fn linked_limits_leave_the_sampler_many_inputs() {
    let limits =
        "2 ≤ n ≤ 100\n1 ≤ xs의 길이 ≤ n\n1 ≤ xs의 원소 ≤ n\nxs의 원소는 중복되지 않습니다.";
    let page = ReadPage::new(COUNTED, limits, &[json!([5, [2, 4]]), json!([3, [3, 1, 2]])]);
    let mut draws = page.draws();
    for input in &draws {
        let n = input["n"].as_i64().unwrap();
        let xs: Vec<i64> = serde_json::from_value(input["xs"].clone()).unwrap();
        let is_fit = |(at, x): (usize, &i64)| (1..=n).contains(x) && !xs[..at].contains(x);
        assert!(n >= 2 && !xs.is_empty() && xs.iter().enumerate().all(is_fit), "{input}");
    }
    draws.sort_by_key(Value::to_string);
    draws.dedup();
    assert!(draws.len() > 20, "{draws:?}");
}

#[test]
fn any_cut_of_a_line_is_read_or_quoted_and_keeps_the_example() {
    let line = "1 ≤ xs[i] ≤ min(n, 10^9) - 1, xs의 길이는 [2, (n + 1) × 2] 범위의 \"짝수\"입니다.";
    let example = json!([5, [1, 4]]);
    for (at, _) in line.char_indices() {
        for part in [&line[..at], &line[at..]] {
            let page = ReadPage::new(COUNTED, part, std::slice::from_ref(&example));
            let Constraints { limits, guessed, .. } = &page.constraints;
            assert!(page.keeps(limits, &example) && page.keeps(guessed, &example), "{part}");
        }
    }
}
