//! Checks on the examples as a whole, whichever form they were read from.

use std::collections::HashMap;

use anyhow::{Result, bail};
use kata_judge::message;
use kata_judge::model::manifest::Compare;
use serde_json::Value;

use super::labelled::Label;
use super::page::Page;
use super::words::{example_number, trim};
use super::{Examples, Imported};

/// Refuses examples that no program could pass together.
pub(super) fn ensure_passable(problem: &Imported) -> Result<()> {
    let Compare { tolerance, any_order, .. } = problem.compare;
    if tolerance.is_some() || any_order || problem.programs.checker.is_some() {
        return Ok(());
    }
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let cases: Vec<(String, String)> = match &problem.examples {
        Examples::Function { cases, .. } => cases
            .iter()
            .map(|case| (Value::from(case.args.clone()).to_string(), case.answer.to_string()))
            .collect(),
        Examples::Stdio(cases) => {
            cases.iter().map(|case| (case.input.clone(), words(&case.answer))).collect()
        }
    };
    let mut seen = HashMap::new();
    for ((input, answer), number) in cases.iter().zip(1_usize..) {
        let &mut (earlier, first) = seen.entry(input).or_insert((answer, number));
        if earlier != answer {
            bail!(message!("import-two-answers", number, first));
        }
    }
    Ok(())
}

/// Warns if the page has a title or a label for an example beyond those that were read.
pub(super) fn warn_of_unread(problem: &mut Imported, page: &Page) {
    let count = match &problem.examples {
        Examples::Function { cases, .. } => cases.len(),
        Examples::Stdio(cases) => cases.len(),
    };
    let number = |text: &str| example_number(trim(text)).or_else(|| Label::parse(text)?.number);
    let mut titles = page.lines.iter().filter_map(|line| Some((number(&line.text)?, line)));
    if let Some((number, line)) = titles.find(|&(number, _)| number > count) {
        problem.warnings.push(message!("import-example-unread", line = line.number, number, count));
    }
}
