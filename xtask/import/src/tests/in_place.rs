//! Which argument, if any, holds the answer of a LeetCode problem.

use rstest::rstest;

use crate::parse;

const ONE_LIST: &str = "Input: pots = [1,2,3], k = 1\nOutput: [3,1,2]";
const TWO_LISTS: &str = "Input: left = [1,2], right = [5,6]\nOutput: [6,8]";

fn changed(statement: &str, example: &str, starter: &str) -> Option<String> {
    parse(&format!("{statement}\n\nExample 1:\n{example}\n\n{starter}")).unwrap().in_place
}

#[rstest]
#[case("Turn the pots in-place.", ONE_LIST, Some("pots"))]
#[case("Turn the pots. Do not return anything.", ONE_LIST, Some("pots"))]
#[case("Flip it in place.", "Input: tray = [[1,2],[3,4]]\nOutput: [[2,1],[4,3]]", Some("tray"))]
#[case("Add them, and modify right in-place.", TWO_LISTS, Some("right"))]
#[case::unclear_which("Add them in-place.", TWO_LISTS, None)]
#[case::not_asked("Turn the pots.", ONE_LIST, None)]
#[case::also_returned("Turn the pots in-place and return them.", ONE_LIST, None)]
#[case::shorter("Drop the odd pots in-place.", "Input: pots = [1,2,3]\nOutput: [2]", None)]
#[case::other_items("Mark them in-place.", "Input: pots = [1,2]\nOutput: [true,false]", None)]
fn the_statement_asks_for_it(
    #[case] statement: &str,
    #[case] example: &str,
    #[case] wanted: Option<&str>,
) {
    assert_eq!(changed(statement, example, "").as_deref(), wanted);
}

#[rstest]
#[case("class Solution:\n    def turn(self, pots: List[int], k: int) -> None:", true)]
#[case("class Solution:\n    def turn(self, pots: List[int], k: int) -> List[int]:", false)]
#[case("class Solution {\npublic:\n    void turn(vector<int>& pots, int k) {", true)]
#[case("class Solution {\n    public int[] turn(int[] pots, int k) {", false)]
#[case("impl Solution {\n    pub fn turn(pots: &mut Vec<i32>, k: i32) {", true)]
#[case("impl Solution {\n    pub fn turn(pots: Vec<i32>, k: i32) -> Vec<i32> {", false)]
fn a_starter_decides_whatever_the_statement_says(#[case] starter: &str, #[case] is_void: bool) {
    for statement in ["Turn the pots.", "Turn the pots in-place."] {
        assert_eq!(changed(statement, ONE_LIST, starter).as_deref(), is_void.then_some("pots"));
    }
}

#[test]
fn a_table_of_programmers_always_returns_its_answer() {
    let problem = parse("Turn the pots in-place.\n\npots\tresult\n[1, 2]\t[2, 1]").unwrap();
    assert_eq!(problem.in_place, None);
}
