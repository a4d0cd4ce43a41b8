//! The checker accepts every right line, and says what is wrong with any other.

use harness::{Kata, Value};
use line_up::{Input, LineUp};
use rstest::rstest;

fn check(printed: &str) -> Result<(), String> {
    let input = Input { students: 3, pairs: vec![[1, 3], [2, 3]] };
    LineUp::CHECKER.unwrap()(&input, &Value::from("1 2 3\n"), &Value::from(printed))
}

#[rstest]
fn any_right_line_is_accepted(#[values("1 2 3", "2 1 3 \n", "2\r\n1\n\t3\n")] printed: &str) {
    assert_eq!(check(printed), Ok(()));
}

#[rstest]
#[case::nothing("", "Student 1 is missing")]
#[case::too_few("1 3", "Student 2 is missing")]
#[case::too_many("1 2 3 3", "Student 3 stands in the line twice")]
#[case::counted_from_zero("0 1 2", "\"0\" is not a student")]
#[case::beyond_the_last("1 2 3 4", "\"4\" is not a student")]
#[case::python_list("[1, 2, 3]", "\"[1,\" is not a student")]
#[case::broken_pair("1 3 2", "Student 2 must stand in front of student 3")]
fn a_wrong_line_gets_its_reason(#[case] printed: &str, #[case] reason: &str) {
    let complaint = check(printed).unwrap_err();
    assert!(complaint.starts_with(reason), "{complaint}");
}
