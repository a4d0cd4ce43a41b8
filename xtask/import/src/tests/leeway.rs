//! The error and the free order that a statement allows.

use kata_judge::model::manifest::Compare;
use rstest::rstest;

use super::folder_of;
use crate::{parse, read};

fn of_program(statement: &str, output: &str) -> Compare {
    parse(&format!("{statement}\n\n예제 입력 1\n1\n예제 출력 1\n{output}")).unwrap().compare
}

fn of_function(statement: &str, answer: &str) -> Compare {
    parse(&format!("{statement}\n\nn\tresult\n1\t{answer}")).unwrap().compare
}

#[rstest]
#[case("오차는 10^-6까지 괜찮다.", "0.5", Some(1e-6))]
#[case("오차가 10-9 이하이면 맞는다.", "0.5", Some(1e-9))]
#[case("오차가 10⁻³ 이하이면 맞는다.", "2", Some(1e-3))]
#[case("The relative error may reach $10^{-4}$.", "0.5", Some(1e-4))]
#[case("An answer within 0.01 of ours is accepted.", "0.5", Some(0.01))]
#[case("Keep the absolute error below 1e-7.", "0.5", Some(1e-7))]
#[case::unstated("넓이를 출력한다.", "3 -0.25", Some(1e-5))]
#[case::enough_digits("소수점 아래 여섯째 자리까지, 또는 그 이상 출력한다.", "0.5", Some(1e-5))]
#[case::fixed_digits("반올림하여 둘째 자리까지 출력한다.", "0.50", None)]
#[case::fixed_places("Print it with two decimal places.", "0.50", None)]
#[case::integers("넓이를 출력한다.", "12", None)]
#[case::no_numbers("주소를 출력한다.", "1.2.3.4 a.b 5.", None)]
fn printed_reals_get_a_tolerance(
    #[case] statement: &str,
    #[case] output: &str,
    #[case] tolerance: Option<f64>,
) {
    assert_eq!(of_program(statement, output).tolerance, tolerance);
}

#[rstest]
#[case("[[0.5]]", Some(1e-3))]
#[case("4", None)]
fn a_function_gets_the_stated_error_only_for_reals(
    #[case] answer: &str,
    #[case] tolerance: Option<f64>,
) {
    assert_eq!(of_function("오차는 0.001까지 괜찮습니다.", answer).tolerance, tolerance);
}

#[rstest]
#[case("You may return the names in any order.", true)]
#[case("The pairs can be printed in any order.", true)]
#[case("The output may be in any order.", true)]
#[case("The order of the output does not matter.", true)]
#[case("이름을 아무 순서로나 출력한다.", true)]
#[case("출력하는 순서는 상관없다.", true)]
#[case("You may open the boxes in any order. Return their weights.", false)]
#[case("Return the best scores if you can play the cards in any order.", false)]
#[case("Print the costs. The order of the moves does not matter.", false)]
#[case("상자는 아무 순서로나 열 수 있다.", false)]
#[case("상자를 여는 순서는 상관없다.", false)]
fn only_the_order_of_the_answer_is_freed(#[case] statement: &str, #[case] is_free: bool) {
    assert_eq!(of_function(statement, "[1, 2]").any_order, is_free);
    assert_eq!(of_program(statement, "1\n2").any_order, is_free);
}

#[test]
fn one_value_has_no_order() {
    assert!(!of_function("Return it in any order.", "3").any_order);
    assert!(!of_program("Print it in any order.", "3").any_order);
}

#[test]
fn files_and_json_get_a_tolerance_too() {
    let readme = ("README.md", "The absolute error may be 1e-3.");
    let root = folder_of(&[("1.in", "1"), ("1.out", "0.5"), readme]);
    assert_eq!(read(root.path()).unwrap().compare.tolerance, Some(1e-3));
    let json = r#"{"tests": [{"input": "1", "output": "0.5"}]}"#;
    assert_eq!(parse(json).unwrap().compare.tolerance, Some(1e-5));
}
