//! What a page says beside its examples: its source, its level and its statement.

use rstest::rstest;

use crate::parse;

const TABLE: &str = "### 입출력 예\n\n|n|result|\n|-|-|\n|1|2|\n";
const PROGRAMMERS: &str = "https://school.programmers.co.kr/learn/courses/30/lessons/900005";
const BAEKJOON: &str = "https://www.acmicpc.net/problem/900005";

#[rstest]
#[case("unrated", PROGRAMMERS, Some("Programmers"), None)]
#[case("Unrated", BAEKJOON, Some("Baekjoon"), None)]
#[case("unrated", "", None, None)]
#[case("level 0", "", Some("Programmers"), Some(0))]
#[case("level\u{2005}3", PROGRAMMERS, Some("Programmers"), Some(3))]
#[case("level 9", "", Some("Programmers"), None)]
#[case("Silver IV", BAEKJOON, Some("Baekjoon"), Some(2))]
#[case("Ruby I", "", Some("Baekjoon"), Some(5))]
fn the_rank_gives_the_level_and_else_the_link_gives_the_site(
    #[case] rank: &str,
    #[case] link: &str,
    #[case] site: Option<&str>,
    #[case] level: Option<u8>,
) {
    let text = format!("# [{rank}] 물통 - 900005\n\n[문제 링크]({link})\n\n{TABLE}");
    let problem = parse(&text).unwrap();
    assert_eq!(problem.title.as_deref(), Some("물통"));
    assert_eq!((problem.source, problem.level), (site.map(|it| (it.to_owned(), 900_005)), level));
}

#[rstest]
#[case("7. Jugs\nMedium\nFill them.", Some(2))]
#[case("<h2>7. Jugs</h2><h3>Hard</h3><hr><p>Fill them.</p>", Some(3))]
#[case("**Difficulty:** Easy", Some(1))]
#[case("Hard jugs are filled first.", None)]
fn a_grade_of_leetcode_is_a_level(#[case] head: &str, #[case] level: Option<u8>) {
    let problem = parse(&format!("{head}\n\nExample 1:\nInput: n = 1\nOutput: 2\n\nEasy")).unwrap();
    assert_eq!(problem.level, level);
}

#[rstest]
#[case::pasted(
    "물통\n문제 설명\n물통을 채웁니다.\n제한사항\n- n은 9 이하입니다.\n  - 홀수입니다.\n\
     입출력 예\nn\tresult\n1\t2\nsolution.py\ndef solution(n):"
)]
#[case::markdown(
    "# 물통\n\n물통을 채웁니다.\n\n## 제한사항\n\n- n은 9 이하입니다.\n  - 홀수입니다.\n\n\
     ## 입출력 예\n\n|n|result|\n|-|-|\n|1|2|"
)]
#[case::baekjoon_hub(
    "# [level 1] 물통 - 900005\n\n### 성능 요약\n\n메모리: 9 MB\n\n### 구분\n\n연습 > 해시\n\n\
     ### 문제 설명\n\n<p>물통을 채웁니다.</p>\n\n<h5>제한사항</h5>\n\n\
     <ul>\n<li>n은 9 이하입니다.\n\n<ul>\n<li>홀수입니다.</li>\n</ul></li>\n</ul>\n\n\
     <h5>입출력 예</h5>\n<table><tr><th>n<th>result<tr><td>1<td>2</table>\n\n\
     > 출처: 프로그래머스 코딩 테스트 연습"
)]
fn the_statement_is_kept_without_its_title_and_examples(#[case] text: &str) {
    let problem = parse(text).unwrap();
    assert_eq!(
        problem.lines,
        ["물통을 채웁니다.", "제한사항", "n은 9 이하입니다.", "  홀수입니다."]
    );
    assert_eq!(
        problem.statement.unwrap(),
        "물통을 채웁니다.\n\n## 제한사항\n\n- n은 9 이하입니다.\n  - 홀수입니다.\n"
    );
}

#[test]
fn explanations_and_constraints_below_an_example_are_kept() {
    let text = "<p>Fill the jugs.</p>\n<p><strong>Example 1:</strong></p>\n\
                <pre>Input: n = 1\nOutput: 2\nExplanation: Both are full.</pre>\n\
                <p><strong>Example 2:</strong></p>\n<pre>Input: n = 2\nOutput: 4</pre>\n\
                <p><strong>Constraints:</strong></p>\n<ul><li>n &lt;= 10<sup>5</sup></li></ul>";
    assert_eq!(
        parse(text).unwrap().lines,
        [
            "Fill the jugs.",
            "Example 1:",
            "Explanation: Both are full.",
            "Constraints:",
            "n <= 10^5"
        ]
    );
}

#[test]
fn the_method_is_not_given_away() {
    let text = "문제\n물통을 채운다.\n예제 입력 1\n1\n예제 출력 1\n2\n알고리즘 분류\n그리디";
    assert_eq!(parse(text).unwrap().lines, ["물통을 채운다."]);
}

#[test]
fn pasted_text_is_neither_markup_nor_a_command_to_the_terminal() {
    let problem = parse("a*b*c < d_1 이다.\u{1b}[2J\n\nn\tresult\n1\t2").unwrap();
    assert_eq!(problem.statement.unwrap(), "a\\*b\\*c \\< d\\_1 이다.\\[2J\n");
}

#[test]
fn examples_alone_have_no_statement() {
    assert_eq!(parse("n\tresult\n1\t2").unwrap().statement, None);
}
