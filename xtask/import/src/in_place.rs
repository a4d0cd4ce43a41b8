//! LeetCode's functions that return nothing, and leave their answer in an argument.

use std::mem::discriminant;

use serde_json::Value;

use super::{Examples, Form, Imported};

/// The parameter that is the answer, if the page asks for that and every output can be all of it.
pub(super) fn parameter(problem: &Imported, text: &str) -> Option<String> {
    let (Form::LeetCode, Examples::Function { params, cases }) = (problem.form, &problem.examples)
    else {
        return None;
    };
    let statement = problem.lines.join("\n").to_lowercase();
    let fits = |index: usize| cases.iter().all(|case| is_like(&case.args[index], &case.answer));
    let fitting: Vec<_> = (0..params.len()).filter(|&index| fits(index)).collect();
    let is_named = |index: &&usize| {
        let name = &params[**index];
        ["modify", "inside the array"].iter().any(|words| {
            text.contains(&format!("{words} {name} "))
                || statement.contains(&format!("{words} {}", name.to_lowercase()))
        })
    };
    let index = if let [only] = &fitting[..] { only } else { fitting.iter().find(is_named)? };
    let name = &params[*index];
    let returns_nothing = starter_is_void(text, name).unwrap_or_else(|| {
        let says = |words: &str| statement.contains(words);
        says("do not return anything")
            || says("should not be returned")
            || ((says("in-place") || says("in place")) && !says("return"))
    });
    returns_nothing.then(|| name.clone())
}

/// Whether the starter's function of `param` returns nothing, if the page has a starter.
fn starter_is_void(text: &str, param: &str) -> Option<bool> {
    let mut starter = text.lines().skip_while(|line| {
        !["class Solution", "impl Solution", "def "].iter().any(|start| line.contains(start))
    });
    let line = starter.find(|line| line.split_once('(').is_some_and(|it| it.1.contains(param)))?;
    match line.split_once("->") {
        Some((_, answer)) => Some(answer.trim_start().starts_with("None")),
        // Python without annotations does not tell.
        None if line.contains("def ") => None,
        None => Some(line.contains("void ") || line.contains("fn ")),
    }
}

/// Whether both are lists of one length, with the same kind of items.
fn is_like(argument: &Value, answer: &Value) -> bool {
    let (Value::Array(before), Value::Array(after)) = (argument, answer) else {
        return false;
    };
    before.len() == after.len()
        && before.iter().zip(after).all(|(old, new)| match old {
            Value::Array(_) => is_like(old, new),
            _ => discriminant(old) == discriminant(new),
        })
}
