//! Examples for standard input, in pages and in JSON.

use rstest::rstest;

use super::{assert_refused, assert_warns, pairs};
use crate::parse;

#[rstest]
#[case::pasted("예제 입력 1\n2\n예제 출력 1\n  @\n\n@@@\n출처\n글")]
#[case::unnumbered("예제 입력\n2\n예제 출력\n\u{a0} @\n\n@@@")]
#[case::gaps_and_buttons("예제 입력 1\n복사\n\n2\n\n예제 출력 1\n복사\n\n  @\n\n@@@\n\n")]
#[case::programmers("입출력 예\n입력 #1\n\n2\n출력 #1\n\n  @\n\n@@@\n입출력 예 설명\n글")]
#[case::all_indented("  예제 입력 1\n  2\n  예제 출력 1\n    @\n\n  @@@")]
#[case::above_the_editor("입력 #1\n2\n출력 #1\n  @\n\n@@@\nsolution.py\n1\nn = input()")]
#[case::above_a_notice("입력 #1\n2\n출력 #1\n  @\n\n@@@\n※ 글을 고쳤습니다.")]
#[case::above_other_limits("예제 입력 1\n2\n예제 출력 1\n  @\n\n@@@\n시간 제한\nJava: 2 초")]
#[case::above_the_footer("예제 입력 1\n2\n예제 출력 1\n  @\n\n@@@\n\nBaekjoon Online Judge\n소개")]
#[case::docstring("'''\n예제 입력 1\n2\n예제 출력 1\n  @\n\n@@@\n'''\nn = input()")]
#[case::block_comment("/* 글\n예제 입력 1\n2\n예제 출력 1\n  @\n\n@@@\n */\nfn main() {}")]
#[case::fenced_json(concat!("```json\n", r#"{"tests": [{"input": "2", "output": "  @\r\n\r\n@@@"}]}"#, "\n```"))]
#[case::english("Sample Input 1\n2\nSample Output 1\n  @\n\n@@@")]
#[case::fenced(
    "<p>글</p>\n\n## 예제 입력 1\n\n```text\n2\n```\n**예제 출력 1**\n~~~\n  @\n\n@@@\n~~~\n설명이다."
)]
#[case::indented("## 예제 입력 1\n\n    2\n\n## 예제 출력 1\n\n      @\n\n    @@@\n\n## 풀이\n글")]
#[case::pre_in_markdown(
    "## 예제 입력 1\n<pre>2</pre>\n## 예제 출력 1\n<pre>\n  &#64;\n\n@@@\n</pre>"
)]
#[case::saved_page(
    "<!DOCTYPE html><script>'<pre>'</script><h2>예제 입력 1\n<button>복사</button></h2><pre>2\n</pre><h2>예제 출력 1</h2><pre>  @<br><br>@@@</pre>"
)]
fn leading_spaces_and_inner_blank_lines_survive(#[case] text: &str) {
    assert_eq!(pairs(&parse(text).unwrap().examples), [("2\n", "  @\n\n@@@\n")]);
}

#[rstest]
#[case::empty("")]
#[case::leading_blank_line("\nx\n")]
#[case::html("<table>\n<p>&lt;</p>\n")]
#[case::table("n\tresult\n1\t2\n")]
#[case::drawing("~~~\n# a #\n---\n")]
#[case::leetcode("Input: n = 1\n")]
fn a_pasted_input_is_data_whatever_it_resembles(#[case] input: &str) {
    let problem = parse(&format!("예제 입력 1\n{input}예제 출력 1\nok")).unwrap();
    assert_eq!(pairs(&problem.examples), [(input, "ok\n")]);
}

#[rstest]
#[case("The first team has won.\nThe second team has won.\n")]
#[case("Case 1:\nYES\nCase 2:\nNo solution.\n")]
#[case("#...\n. . . . .\n")]
#[case("가능\n불가능\n")]
#[case("/*\n*/\n")]
fn an_output_in_words_is_no_explanation(#[case] answer: &str) {
    let problem = parse(&format!("Sample Input 1\n1\nSample Output 1\n{answer}")).unwrap();
    assert_eq!(pairs(&problem.examples), [("1\n", answer)]);
}

#[test]
fn a_fence_may_be_empty_or_hold_a_label() {
    let problem = parse("# 예제 입력 1\n```\n```\n# 예제 출력 1\n```\n예제 입력 2\n\n```").unwrap();
    assert_eq!(pairs(&problem.examples), [("", "예제 입력 2\n\n")]);
}

#[rstest]
#[case::empty_label("예제 입력 1 복사\n예제 출력 1 복사\nhi", &[])]
#[case::empty_pre("<h2>예제 입력 1</h2><pre></pre><h2>예제 출력 1</h2><pre>hi</pre>", &[])]
#[case::empty_heading("## 예제 입력 1\n\n## 예제 출력 1\n\n```\nhi\n```", &[])]
#[case::none("입력\n없음\n출력\n인사한다.\n예제 출력 1\nhi", &[])]
#[case::empty_section("<h2>입력</h2><h2>출력</h2><p>인사</p><h2>예제 출력 1</h2><pre>hi</pre>", &[])]
#[case::english("Input\nNo input is given.\nSample Output 1\nhi", &[])]
#[case::unmentioned("예제 출력 1\nhi", &["this output has no input"])]
#[case::programmers("입출력 예\n출력 #1\nhi", &["this output has no input"])]
fn an_output_may_have_no_input(#[case] text: &str, #[case] warnings: &[&str]) {
    let problem = parse(text).unwrap();
    assert_eq!(pairs(&problem.examples), [("", "hi\n")]);
    assert_warns(&problem, warnings);
}

#[test]
fn halves_pair_by_number() {
    let problem = parse("입력 #10\na\n입력 #2\nb\n출력 #10\nA\n출력 #2\nB").unwrap();
    assert_eq!(pairs(&problem.examples), [("b\n", "B\n"), ("a\n", "A\n")]);
}

#[rstest]
#[case(
    "입력\n입력이 없을 때까지 읽는다.\n예제 출력 1\n1",
    "line 3: 예제 출력 1 has no 예제 입력 1"
)]
#[case("예제 출력 2\n1", "line 1: 예제 출력 2 has no 예제 입력 2")]
#[case("예제 입력 1\n1\n예제 출력 1\n1\n예제 출력 2\n2", "line 5: 예제 출력 2 has no")]
#[case("예제 입력 1\n1\n예제 출력 1\n", "예제 출력 1 on line 3: it is empty")]
#[case("예제 입력 1\n1\n예제 입력 1\n2", "line 3: 예제 입력 1 already appears on line 1")]
#[case(
    "예제 입력 1\n1\n예제 출력 1\n2\n둘을 고르면 된다.",
    "line 5: `둘을 고르면 된다.` may be output"
)]
#[case("Sample Input 1\n1\nSample Output 1\n2\n\nTake both of the coins.", "line 6: `Take both")]
#[case("Sample Input 1\n1\nSample Output 1\n2\nExplanation\n1 + 1", "line 5: `Explanation` may be")]
#[case(
    "예제 입력 1\n1\n예제 출력 1\n가능\n둘을 고르면 된다.",
    "line 5: `둘을 고르면 된다.` may be"
)]
#[case("## 예제 입력 1\n```\n1", "line 2: the block is never closed")]
#[case("## 예제 입력 1\n글\n```\n1\n```", "unclear which")]
#[case("# 예제 입력 1\n# 1\n# 예제 출력 1\n# 2", "without comment marks")]
#[case("<p>입력 #1<pre>1</pre>출력 #1<pre>2", "never closed")]
#[case(r#"{"tests": []}"#, "no examples")]
#[case(r#"{"tests": [{"input": "1"}]}"#, "example 1: `output` is missing")]
#[case(r#"{"interactive": true, "tests": []}"#, "interactive")]
#[case("{\"tests\":\n[", "line 2")]
fn an_incomplete_example_is_refused(#[case] text: &str, #[case] cause: &str) {
    assert_refused(parse(text), cause);
}
