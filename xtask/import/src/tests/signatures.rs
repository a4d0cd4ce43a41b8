//! Inferring types, and overriding them.

use anyhow::Result;
use rstest::rstest;
use serde_json::json;

use super::assert_refused;
use crate::{Examples, Imported, parse, signature};

#[rstest]
#[case("[]\t1\n[[], [2]]\t0.5", "x: Vec<Vec<i64>> -> f64")]
#[case("[]\ttrue\n[]\tTrue", "x: Vec<i64> -> bool")]
#[case("true\t1\nFalse\t2", "x: bool -> i64")]
#[case("[\"a\"]\t007\n[]\t7", "x: Vec<String> -> String")]
#[case("[0.5, 1]\t[[]]\n[2]\t[]", "x: Vec<f64> -> Vec<Vec<i64>>")]
fn types_are_inferred_over_all_examples(#[case] rows: &str, #[case] expected: &str) {
    let problem = parse(&format!("x\tresult\n{rows}")).unwrap();
    let Examples::Function { params, cases } = problem.examples else { panic!() };
    assert_eq!(signature::infer(&params, &cases).unwrap().to_string(), expected);
}

#[rstest]
#[case("grid:Vec< String >,k:i32,->Vec<usize>")]
#[case("pub fn solution(grid: &[&str], k: i32) -> Vec<usize>")]
fn a_signature_keeps_its_integer_types(#[case] text: &str) {
    let signature = signature::parse(text).unwrap();
    assert_eq!(signature.to_string(), "grid: Vec<String>, k: i32 -> Vec<usize>");
}

fn overridden(signature: &str) -> Result<Imported> {
    let mut problem = parse("a\tb\tresult\n12\t[1]\t3\n45\t[-300]\t6")?;
    signature::apply(&signature::parse(signature)?, &mut problem.examples)?;
    Ok(problem)
}

#[test]
fn an_override_renames_and_retypes_by_position() {
    let json = overridden("pin: String, moves: Vec<i16> -> f64").unwrap().to_json();
    assert_eq!(json["params"], json!(["pin", "moves"]));
    assert_eq!(json["cases"][1], json!({"input": {"pin": "45", "moves": [-300]}, "answer": 6.0}));
}

#[test]
fn an_override_with_the_same_names_reorders_them() {
    let json = overridden("b: Vec<i16>, a: u8 -> u8").unwrap().to_json();
    assert_eq!(json["params"], json!(["b", "a"]));
    assert_eq!(json["cases"][1], json!({"input": {"a": 45, "b": [-300]}, "answer": 6}));
}

#[rstest]
#[case("a: u8, b: Vec<i8> -> u8", "example 2, `b`: `-300` does not fit i8")]
#[case("a: u8, b: Vec<usize> -> u8", "example 2, `b`: `-300` does not fit usize")]
#[case("a: u8, b: Vec<i32> -> bool", "example 1, the answer: `3` does not fit bool")]
#[case("a: u8 -> u8", "the examples have 2 (a, b)")]
#[case("a: u8, a: u8 -> u8", "two parameters")]
#[case("a: u8, b -> u8", "`b` has no type")]
#[case("a: u8, b: Vec<char> -> u8", "`char` is not a supported type")]
#[case("a: u8, b: u8", "no `->`")]
fn an_override_that_does_not_fit_is_refused(#[case] signature: &str, #[case] cause: &str) {
    assert_refused(overridden(signature), cause);
}
