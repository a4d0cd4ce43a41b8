//! LeetCode's examples: `Input: nums = [2,7], target = 9`, then `Output: [0,1]`.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use kata_judge::message;

use super::column::{self, TableCell};
use super::literal::{Literal, is_delimited, parse_prefix};
use super::markdown::Fence;
use super::page::{Page, PageLine};
use super::words::{MAX_PARAMS, check_params, is_identifier, opens_examples, trim};
use super::{Form, Imported, excerpt, unnamed};

/// The labels of an input, an output and an explanation.
type Labels = [&'static str; 3];
const ENGLISH: Labels = ["Input", "Output", "Explanation"];
const KOREAN: Labels = ["입력", "출력", "설명"];

/// The text that follows `Input:` or `Output:`, however many lines it takes.
struct Field {
    line: usize,
    text: String,
}

struct InputArgument<'a> {
    name: Option<&'a str>,
    value: Literal<'a>,
}

/// Whether the page has examples in this form, whatever else it has.
pub(super) fn is_in(page: &Page) -> bool {
    let after = |label| page.lines.iter().filter_map(move |line| after_label(&line.text, label));
    after("Input").any(|rest| trim(rest).is_empty() || rest.contains('='))
        && after("Output").next().is_some()
}

pub(super) fn read(page: &Page) -> Result<Option<Imported>> {
    ensure_no_class(&page.lines)?;
    let Some(problem) = problem(Form::LeetCode, &pairs(&page.lines, ENGLISH)?, &[])? else {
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
    problem(Form::Labelled, &pairs(below, KOREAN)?, statement)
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

/// The `statement` may name a parameter that no example does.
fn problem(
    form: Form,
    examples: &[(Field, Field)],
    statement: &[PageLine],
) -> Result<Option<Imported>> {
    let Some((first, _)) = examples.first() else {
        return Ok(None);
    };
    let calls = examples.iter().map(|(Field { line, text }, _)| {
        arguments(text).with_context(|| message!("import-line", line))
    });
    let calls: Vec<_> = calls.collect::<Result<_>>()?;
    let mut warnings = Vec::new();
    let names =
        |call: &Vec<InputArgument>| call.iter().map(|it| Some(it.name?.to_owned())).collect();
    let params: Vec<String> = match (calls.iter().find_map(names), &calls[0][..]) {
        (Some(params), _) => params,
        // A bare number may as well be a line of standard input.
        (None, [InputArgument { value, .. }]) if !matches!(value, Literal::Bare(_)) => {
            let name = unnamed::name(statement, value).unwrap_or("value");
            warnings.push(message!("import-name-assumed", line = first.line, name));
            vec![name.to_owned()]
        }
        (None, _) => return Err(first.lacks_names()),
    };
    check_params(&params).with_context(|| message!("import-line", line = first.line))?;

    let mut columns: Vec<Vec<TableCell>> = Vec::new();
    columns.resize_with(params.len() + 1, Vec::new);
    for ((input, output), call) in examples.iter().zip(calls) {
        let line = input.line;
        ensure_fits(input, &call, &params)?;
        if params.len() > 1 && call.iter().any(|argument| argument.name.is_none()) {
            warnings.push(message!("import-order-assumed", line, names = params.join(", ")));
        }
        let answer = answer(&output.text).with_context(|| column::place(output.line, None))?;
        let cells = call.into_iter().map(|argument| TableCell { line, literal: argument.value });
        let cells = cells.chain([TableCell { line: output.line, literal: answer }]);
        columns.iter_mut().zip(cells).for_each(|(column, cell)| column.push(cell));
    }
    Ok(Some(Imported { warnings, ..Imported::new(form, column::examples(params, columns)?) }))
}

/// An argument without a name is taken for the parameter in its place.
fn ensure_fits(input: &Field, call: &[InputArgument], params: &[String]) -> Result<()> {
    let fits = |(it, param): (&InputArgument, &String)| it.name.is_none_or(|name| name == param);
    if call.len() == params.len() && call.iter().zip(params).all(fits) {
        return Ok(());
    }
    let names: Option<Vec<_>> = call.iter().map(|argument| argument.name).collect();
    bail!(message!(
        "import-leetcode-other-parameters",
        line = input.line,
        here = names.ok_or_else(|| input.lacks_names())?.join(", "),
        earlier = params.join(", ")
    ))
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

    fn lacks_names(&self) -> Error {
        anyhow!(message!("import-leetcode-unnamed", text = excerpt(&self.text)))
            .context(message!("import-line", line = self.line))
    }
}

fn arguments(text: &str) -> Result<Vec<InputArgument<'_>>> {
    let mut arguments = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let assignment = rest.split_once('=').filter(|(name, _)| is_identifier(name.trim()));
        let (value, after) = match assignment {
            Some((name, value)) => value_of(value).with_context(|| excerpt(name))?,
            None => unnamed_value(rest)
                .with_context(|| message!("import-leetcode-unnamed", text = excerpt(rest)))?,
        };
        arguments.push(InputArgument { name: assignment.map(|(name, _)| name.trim()), value });
        ensure!(
            arguments.len() <= MAX_PARAMS,
            message!("import-too-many-parameters", most = MAX_PARAMS)
        );
        rest = after.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
    }
    ensure!(!arguments.is_empty(), message!("import-no-parameter"));
    Ok(arguments)
}

/// With no name before it, a bare word is prose.
fn unnamed_value(text: &str) -> Option<(Literal<'_>, &str)> {
    let (value, rest) = parse_prefix(text).ok()?;
    let is_prose = matches!(value, Literal::Bare(word) if !column::is_scalar(word));
    (!is_prose).then_some((value, rest))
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
