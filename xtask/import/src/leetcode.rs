//! LeetCode's examples: `Input: nums = [2,7], target = 9`, then `Output: [0,1]`.

use anyhow::{Context, Result, bail, ensure};
use kata_judge::message;

use super::column::{self, TableCell};
use super::literal::{Literal, is_delimited, parse_prefix};
use super::markdown::Fence;
use super::page::{Page, PageLine};
use super::words::{check_params, is_hangul, is_identifier, opens_examples, trim};
use super::{Form, Imported, excerpt};

/// The labels of an input, an output and an explanation.
type Labels = [&'static str; 3];
const ENGLISH: Labels = ["Input", "Output", "Explanation"];
const KOREAN: Labels = ["입력", "출력", "설명"];

/// The text that follows `Input:` or `Output:`, however many lines it takes.
struct Field {
    line: usize,
    text: String,
}

/// Whether the page has examples in this form, whatever else it has.
pub(super) fn is_in(page: &Page) -> bool {
    let after = |label| page.lines.iter().filter_map(move |line| after_label(&line.text, label));
    after("Input").any(|rest| trim(rest).is_empty() || rest.contains('='))
        && after("Output").next().is_some()
}

pub(super) fn read(page: &Page) -> Result<Option<Imported>> {
    ensure_no_class(&page.lines)?;
    let Some(problem) = problem(Form::LeetCode, &pairs(&page.lines, ENGLISH)?, "value")? else {
        return Ok(None);
    };
    // Further down, the panel of a test run has such labels too.
    let mut statement =
        page.lines.iter().take_while(|line| after_label(&line.text, "Constraints").is_none());
    if let Some(line) = statement.find(|line| trim(&line.text).trim_matches('*') == "Input") {
        bail!(message!("import-leetcode-no-colon", line = line.number));
    }
    Ok(Some(problem))
}

/// The same with `입력:` and `출력:`, which count only below a heading of examples.
pub(super) fn read_korean(page: &Page) -> Result<Option<Imported>> {
    let heading = page.lines.iter().position(|line| opens_examples(&line.text));
    let (statement, below) = page.lines.split_at(heading.unwrap_or(page.lines.len()));
    let mut inputs = below.iter().filter_map(|line| after_label(&line.text, KOREAN[0]));
    if !inputs.any(|rest| is_delimited(trim(rest).trim_start_matches('`')) || rest.contains('=')) {
        return Ok(None);
    }
    problem(Form::Labelled, &pairs(below, KOREAN)?, only_name(statement).unwrap_or("value"))
}

/// The one name in Latin letters that the Korean sentences of a statement have.
fn only_name<'a>(statement: &'a [PageLine]) -> Option<&'a str> {
    let sentences =
        statement.iter().filter(|line| line.text.contains(is_hangul) && line.text.ends_with('.'));
    let mut names = sentences
        .flat_map(|line| line.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'))
        .filter(|word| is_identifier(word) && !matches!(*word, "solution" | "return"));
    names.next().filter(|first| names.all(|name| name == *first))
}

/// A design problem lists the methods that it calls, and the constructor's answer is `null`.
fn ensure_no_class(lines: &[PageLine]) -> Result<()> {
    let starts = |label: &str, start: &str| {
        let below = lines.iter().skip(1).map(|line| &*line.text).chain([""]);
        lines.iter().zip(below).find_map(|(line, below)| {
            let is_alone = trim(&line.text).trim_matches(['*', ':']) == label;
            let value = if is_alone { below } else { after_label(&line.text, label)? };
            trim(value).trim_start_matches('`').starts_with(start).then_some(line.number)
        })
    };
    match (starts("Input", "[\""), starts("Output", "[null")) {
        (Some(line), Some(_)) => bail!(message!("import-leetcode-class", line)),
        _ => Ok(()),
    }
}

/// An input that is one list or string with no name becomes the parameter `unnamed`.
fn problem(form: Form, examples: &[(Field, Field)], unnamed: &str) -> Result<Option<Imported>> {
    let mut params = Vec::new();
    let mut warnings = Vec::new();
    let mut columns: Vec<Vec<TableCell>> = Vec::new();
    for (input, output) in examples {
        let line = input.line;
        let (names, args) = match lone_value(&input.text) {
            Some(value) => {
                if params.is_empty() {
                    warnings.push(message!("import-name-assumed", line, name = unnamed));
                }
                (vec![params.first().map_or(unnamed, String::as_str).to_owned()], vec![value])
            }
            None => arguments(&input.text).with_context(|| message!("import-line", line))?,
        };
        if columns.is_empty() {
            columns.resize_with(names.len() + 1, Vec::new);
            params.clone_from(&names);
        }
        ensure!(
            names == params,
            message!(
                "import-leetcode-other-parameters",
                line,
                here = names.join(", "),
                earlier = params.join(", ")
            )
        );
        let answer = answer(&output.text).with_context(|| column::place(output.line, None))?;
        let cells = args.into_iter().map(|literal| TableCell { line, literal });
        let cells = cells.chain([TableCell { line: output.line, literal: answer }]);
        columns.iter_mut().zip(cells).for_each(|(column, cell)| column.push(cell));
    }
    if examples.is_empty() {
        return Ok(None);
    }
    check_params(&params)?;
    Ok(Some(Imported { warnings, ..Imported::new(form, column::examples(params, columns)?) }))
}

fn lone_value(text: &str) -> Option<Literal<'_>> {
    let (literal, rest) = parse_prefix(text).ok()?;
    (is_delimited(text.trim_start()) && rest.trim().is_empty()).then_some(literal)
}

fn pairs(mut lines: &[PageLine], labels: Labels) -> Result<Vec<(Field, Field)>> {
    let [input_label, output_label, _] = labels;
    let mut pairs = Vec::new();
    let mut input: Option<Field> = None;
    while let Some(line) = lines.split_off_first() {
        if let Some(start) = after_label(&line.text, input_label) {
            if input.is_some() {
                break;
            }
            input = Some(Field::take(line.number, start, &mut lines, labels));
        } else if let Some(start) = after_label(&line.text, output_label) {
            let input = input
                .take()
                .with_context(|| message!("import-leetcode-no-input", line = line.number))?;
            pairs.push((input, Field::take(line.number, start, &mut lines, labels)));
        }
    }
    match input {
        Some(Field { line, .. }) => {
            bail!(message!("import-leetcode-no-output", line))
        }
        None => Ok(pairs),
    }
}

/// What follows `label` and its colon, in plain text, bold, a list or a comment.
pub(super) fn after_label<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let text = line.trim_start_matches(|c: char| c.is_whitespace() || "*->#/".contains(c));
    let (word, rest) = text.split_at_checked(label.len())?;
    let rest = rest.trim_start_matches(['*', ' ']).strip_prefix([':', '：'])?;
    word.eq_ignore_ascii_case(label).then(|| rest.trim_start_matches('*'))
}

impl Field {
    /// Takes lines up to the next label, or to the first gap after the text has begun.
    fn take(line: usize, start: &str, lines: &mut &[PageLine], labels: Labels) -> Self {
        let clean = |text: &str| trim(text).trim_matches('`').replace('\u{a0}', " ");
        let mut text = clean(start);
        while let Some(next) = lines.first() {
            let is_label = labels.iter().any(|label| after_label(&next.text, label).is_some());
            let is_gap = next.is_blank() || Fence::open(&next.text).is_some();
            if is_label || (is_gap && !text.is_empty() && !text.ends_with([',', '=', '['])) {
                break;
            }
            if !is_gap {
                text.push('\n');
                text.push_str(&clean(&next.text));
            }
            lines.split_off_first();
        }
        Self { line, text }
    }
}

fn arguments(text: &str) -> Result<(Vec<String>, Vec<Literal<'_>>)> {
    let (mut names, mut args) = (Vec::new(), Vec::new());
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let assignment = rest.split_once('=').filter(|(name, _)| is_identifier(name.trim()));
        let (name, value) = assignment
            .with_context(|| message!("import-leetcode-unnamed", text = excerpt(rest)))?;
        let (literal, after) = value_of(value).with_context(|| excerpt(name))?;
        names.push(name.trim().to_owned());
        args.push(literal);
        rest = after.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
    }
    check_params(&names)?;
    Ok((names, args))
}

fn answer(text: &str) -> Result<Literal<'_>> {
    let (literal, rest) = value_of(text)?;
    // Prose may start on the next line, but a second value means that this is not the whole answer.
    let rest_of_line = rest.lines().next().unwrap_or("");
    ensure!(
        rest_of_line.trim().is_empty() && !column::starts_with_value(rest.trim_start()),
        message!("import-leetcode-after-answer", text = excerpt(rest))
    );
    Ok(literal)
}

/// LeetCode quotes its strings, so unquoted words are prose that stands where a value should.
fn value_of(text: &str) -> Result<(Literal<'_>, &str)> {
    let (literal, rest) = parse_prefix(text)?;
    if let Literal::Bare(word) = literal {
        ensure!(
            !word.contains([' ', '=']),
            message!("import-leetcode-not-one-value", text = excerpt(word))
        );
    }
    Ok((literal, rest))
}
