//! Give unquoted text its meaning, one parameter at a time.
//!
//! A parameter has one type, so its values are judged together: `12` is a number, unless it stands
//! beside `abc` or `007`, which can only be strings.

use anyhow::{Context, Result, bail, ensure};
use kata_judge::message;
use serde_json::{Number, Value};

use super::literal::{Literal, is_delimited, is_grouped};
use super::words::is_hangul;
use super::{Examples, FunctionCase, excerpt, types};

/// One value of one example.
pub(super) struct TableCell<'a> {
    pub(super) line: usize,
    pub(super) literal: Literal<'a>,
}

/// Builds the examples from `columns` of equal length: one for each parameter, then the answers.
pub(super) fn examples(params: Vec<String>, columns: Vec<Vec<TableCell>>) -> Result<Examples> {
    let empty = FunctionCase { args: Vec::new(), answer: Value::Null };
    let mut cases = vec![empty; columns.first().map_or(0, Vec::len)];
    for (index, column) in columns.into_iter().enumerate() {
        let param = params.get(index);
        let mut survey = ColumnClues::default();
        column.iter().for_each(|cell| survey.add(&cell.literal, false));
        let lines: Vec<usize> = column.iter().map(|cell| cell.line).collect();
        let place = |index: usize| place(lines[index], param);
        let values = column.into_iter().enumerate();
        let values =
            values.map(|(index, cell)| survey.resolve(cell.literal).with_context(|| place(index)));
        let values: Vec<Value> = values.collect::<Result<_>>()?;
        types::infer(values.iter(), place)?;
        for (case, value) in cases.iter_mut().zip(values) {
            match param {
                Some(_) => case.args.push(value),
                None => case.answer = value,
            }
        }
    }
    Ok(Examples::Function { params, cases })
}

/// Where a value stands, for an error's context. Without a parameter it is the answer.
pub(super) fn place(line: usize, param: Option<&String>) -> String {
    match param {
        Some(name) => message!("import-line-parameter", line, name),
        None => message!("import-line-answer", line),
    }
}

/// Whether `text`, unquoted, can be a number or a truth value.
pub(super) fn is_scalar(text: &str) -> bool {
    matches!(Word::of(text), Word::Integer | Word::Float | Word::Bool(_))
}

/// Whether `text` starts with a value, as opposed to a word, `[a link]` or the end of a docstring.
pub(super) fn starts_with_value(text: &str) -> bool {
    let is_prose = text.strip_prefix('[').is_some_and(|rest| rest.starts_with(is_hangul))
        || matches!(text, "\"\"\"" | "'''");
    (is_delimited(text) && !is_prose) || text.split_whitespace().next().is_some_and(is_scalar)
}

/// What a piece of unquoted text looks like.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    Integer,
    Float,
    Bool(bool),
    Null,
    /// Almost a number, such as `1 000`, `1,5`, `+3` or `10^9`.
    Garbled,
    Text,
}

impl Word {
    fn of(text: &str) -> Self {
        // Nearly all of a large file is plain integers.
        if matches!(text.as_bytes(), [b'1'..=b'9', ..]) && text.parse::<i64>().is_ok() {
            return Self::Integer;
        }
        let unsigned = text.strip_prefix(['-', '−']).unwrap_or(text);
        let (whole, tail) =
            unsigned.split_at(unsigned.find(['.', 'e', 'E']).unwrap_or(unsigned.len()));
        let is_digits =
            |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let is_whole =
            is_grouped(whole) || whole == "0" || (is_digits(whole) && !whole.starts_with('0'));
        let ends_in_digit = text.ends_with(|c: char| c.is_ascii_digit());
        match text {
            "true" | "True" | "TRUE" => Self::Bool(true),
            "false" | "False" | "FALSE" => Self::Bool(false),
            "null" | "None" | "NULL" => Self::Null,
            _ if is_whole && tail.is_empty() => Self::Integer,
            _ if is_whole && ends_in_digit && format!("0{tail}").parse::<f64>().is_ok() => {
                Self::Float
            }
            _ if is_digits(text) => Self::Text,
            _ if ends_in_digit
                && unsigned.chars().all(|c| c.is_ascii_digit() || " ,.'_^+".contains(c)) =>
            {
                Self::Garbled
            }
            _ => Self::Text,
        }
    }
}

/// What the unquoted text of a whole column suggests.
#[derive(Default)]
struct ColumnClues {
    has_text: bool,
    has_garbled: bool,
    /// Something near-numeric is then more likely a mistyped number than a string.
    expects_numbers: bool,
}

impl ColumnClues {
    fn add(&mut self, literal: &Literal, in_list: bool) {
        match literal {
            Literal::Quoted(_) => {}
            Literal::List(items) => items.iter().for_each(|item| self.add(item, true)),
            Literal::Bare(text) => match Word::of(text) {
                Word::Text => self.has_text = true,
                Word::Garbled => {
                    self.has_garbled = true;
                    self.expects_numbers |= in_list;
                }
                Word::Integer | Word::Float => self.expects_numbers = true,
                Word::Bool(_) | Word::Null => {}
            },
        }
    }

    fn resolve(&self, literal: Literal) -> Result<Value> {
        match literal {
            Literal::Bare(text) if !self.has_text && !self.has_garbled => scalar(text),
            Literal::Quoted(text) => Ok(text.into()),
            Literal::List(items) => items.into_iter().map(|item| self.resolve(item)).collect(),
            Literal::Bare(text) => {
                let is_elided = text.contains('…')
                    || text.contains("생략")
                    || (self.expects_numbers
                        && text.contains("...")
                        && !text.contains(char::is_alphabetic));
                ensure!(!is_elided, message!("import-elided", text = excerpt(text)));
                if self.has_text || (self.has_garbled && !self.expects_numbers) {
                    Ok(text.into())
                } else {
                    scalar(text)
                }
            }
        }
    }
}

fn scalar(text: &str) -> Result<Value> {
    let digits = || text.replace(',', "").replace('−', "-");
    let number = match Word::of(text) {
        Word::Bool(truth) => return Ok(truth.into()),
        Word::Null => return Ok(Value::Null),
        Word::Integer => text.parse::<i64>().or_else(|_| digits().parse()).ok().map(Number::from),
        Word::Float => digits().parse().ok().and_then(Number::from_f64),
        Word::Garbled | Word::Text => bail!(message!("import-not-a-number", text = excerpt(text))),
    };
    number
        .map(Value::Number)
        .with_context(|| message!("import-number-too-large", text = excerpt(text)))
}
