//! Problems that ask for a query, and those that only speak of one.

use rstest::rstest;

use super::assert_refused;
use crate::parse;

#[rstest]
#[case::html(
    "<table><tr><th>NAME<th>TYPE<tr><td>ID<td>INT</table><p>화분을 세는 SQL 문을 작성하라."
)]
#[case::with_a_result_column("화분을 세는 SQL문을 작성하라.\n\n예시\nID\tRESULT\n1\t2")]
#[case::schema(
    "Table: Pots\n| Column Name | Type |\n| id | int |\n\nInput:\nPots table:\nOutput:\n| id |"
)]
#[case::schema_in_html("<pre>| Column Name | Type |</pre><pre><b>Input:</b>\nPots table:</pre>")]
#[case::request("Write an SQL query that counts the pots.")]
fn a_query_is_refused_as_one(#[case] text: &str) {
    assert_refused(parse(text), "asks for an SQL query");
}

#[rstest]
#[case::mention("SQL 데이터베이스의 테이블에 화분이 있다.\n\nn\tresult\n1\t2")]
#[case::story("민수는 SQL문을 작성하다 지쳤다.\n입출력 예\nn\tresult\n1\t2")]
#[case::no_heading("SQL문을 작성하는 solution 함수를 만든다.\n\nn\tresult\n1\t2")]
#[case::stdin("SQL문을 작성해 출력한다.\n예제 입력 1\n1\n예제 출력 1\nSELECT 1")]
#[case::schema("| Column Name | Type |\n\nInput: n = 1\nOutput: 2")]
fn a_program_about_databases_is_imported(#[case] text: &str) {
    parse(text).unwrap();
}
