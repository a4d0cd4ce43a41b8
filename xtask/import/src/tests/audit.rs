//! Examples that contradict each other, and examples that may have been missed.

use rstest::rstest;

use super::{assert_refused, assert_warns, folder_of, pairs, rows};
use crate::{parse, read};

#[rstest]
#[case::table("n\tresult\n1\t2\n5\t6\n1\t3")]
#[case::labels("입력 #1\n1\n출력 #1\n2\n입력 #2\n5\n출력 #2\n6\n입력 #3\n1\n출력 #3\n3")]
fn one_input_with_two_answers_is_refused(#[case] text: &str) {
    assert_refused(parse(text), "example 3 has the input of example 1");
}

#[test]
fn files_that_contradict_each_other_are_refused() {
    let root = folder_of(&[("1.in", "1"), ("1.out", "2"), ("2.in", "1\r\n"), ("2.out", "3")]);
    assert_refused(read(root.path()), "example 2 has the input of example 1");
}

#[test]
fn a_repeated_example_is_kept() {
    let problem = parse("입력 #1\n1\n출력 #1\n2 3\n입력 #2\n1\n출력 #2\n2 3 ").unwrap();
    assert_eq!(pairs(&problem.examples), [("1\n", "2 3\n"), ("1\n", "2 3 \n")]);
}

#[test]
fn two_answers_may_both_be_right_in_a_free_order() {
    let text = "Return them in any order.\n\nn\tresult\n2\t[1, 2]\n2\t[2, 1]";
    assert_eq!(rows(text), serde_json::json!([["n"], [2, [1, 2]], [2, [2, 1]]]));
}

#[rstest]
#[case::all_read("입출력 예\nn\tresult\n1\t2\n3\t4\n입출력 예 설명\n입출력 예 #2\n글입니다.", &[])]
#[case::explained_only(
    "입출력 예\nn\tresult\n1\t2\n입출력 예 설명\n입출력 예 #2\n글입니다.",
    &["line 5: the page speaks of example 2"]
)]
#[case::cut_short(
    "Example 1:\nInput: n = 1\nOutput: 2\n\nExample 2:\n",
    &["line 5: the page speaks of example 2"]
)]
#[case::first_left_behind(
    "예제 입력 2\n1\n예제 출력 2\n2",
    &["line 1: the page speaks of example 2"]
)]
#[case::gap(
    "입력 #1\n1\n출력 #1\n2\n입력 #3\n3\n출력 #3\n4",
    &["line 5: the page speaks of example 3"]
)]
#[case::output_alone("출력 예시\n```\nhi\n```", &["this output has no input"])]
fn an_example_that_may_be_missing_is_reported(#[case] text: &str, #[case] warnings: &[&str]) {
    assert_warns(&parse(text).unwrap(), warnings);
}
