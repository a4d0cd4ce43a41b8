//! Examples of a function that leave some of their arguments, or all, without a name.

use rstest::rstest;
use serde_json::{Value, json};

use super::{assert_refused, assert_warns, rows};
use crate::parse;

fn examples([first, second]: [&str; 2]) -> String {
    format!("Input: {first}\nOutput: 1\n\nInput: {second}\nOutput: 2")
}

#[rstest]
#[case::named_first(["a = [1]", "[3]"], json!([["a"], [[1], 1], [[3], 2]]), &[])]
#[case::named_last(["[1]", "a = [3]"], json!([["a"], [[1], 1], [[3], 2]]), &[])]
#[case::number(["-1", "n = 3"], json!([["n"], [-1, 1], [3, 2]]), &[])]
#[case::equals_sign(["\"a=b\"", "s = \"c\""], json!([["s"], ["a=b", 1], ["c", 2]]), &[])]
#[case::several(["[1], 5", "a = [3], k = 6"], json!([["a", "k"], [[1], 5, 1], [[3], 6, 2]]), &["order a, k"])]
#[case::in_part(["a = [1], k = 5", "[3], k = 6"], json!([["a", "k"], [[1], 5, 1], [[3], 6, 2]]), &["line 4"])]
fn one_example_names_the_arguments_of_all(
    #[case] inputs: [&str; 2],
    #[case] wanted: Value,
    #[case] warnings: &[&str],
) {
    assert_eq!(rows(&examples(inputs)), wanted);
    assert_warns(&parse(&examples(inputs)).unwrap(), warnings);
}

#[rstest]
#[case::too_few(["a = [1], k = 5", "[3]"], "line 4: `[3]` is not `name = value`")]
#[case::too_many(["[1], 5", "a = [3]"], "line 1: `[1], 5` is not")]
#[case::out_of_place(["a = 1, k = 5", "k = 6, 3"], "line 4: `k = 6, 3` is not")]
#[case::prose(["s = \"a\"", "nothing"], "line 4: `nothing` is not")]
#[case::only_numbers(["1", "3"], "line 1: `1` is not")]
fn arguments_that_cannot_be_placed_are_refused(#[case] inputs: [&str; 2], #[case] cause: &str) {
    assert_refused(parse(&examples(inputs)), cause);
}

#[rstest]
#[case::before_its_noun("함수에 전달하는 `socks` 배열의 길이는 N, 색은 C이다.", "socks")]
#[case::after_its_noun("색은 RED 하나다.\n배열 socks가 주어지면 배열 answer를 만든다.", "socks")]
#[case::beside_an_item("문자열 color를 담은 배열 socks가 주어진다.", "socks")]
#[case::two_lists("배열 socks와 배열 shoes가 함께 주어진다.", "value")]
#[case::a_size("색 C를 담은 n x n 배열이 주어진다.", "value")]
#[case::a_type("길이가 N이고 합이 S인 int 배열이 주어진다.", "value")]
#[case::not_passed("N개를 골라 배열 picked에 담는다.", "value")]
fn the_statement_names_a_lone_argument_if_it_is_clear(#[case] statement: &str, #[case] name: &str) {
    let text = format!("{statement}\n입출력 예제\n입력: [1]\n출력: 2");
    assert_eq!(rows(&text), json!([[name], [[1], 2]]));
}
