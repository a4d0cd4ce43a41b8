//! The syntax of one value: JSON or Python, as mangled by web pages and word processors.
//!
//! Unquoted text is left as it stands. Whether `12` is a number depends on the rest of its column.

use anyhow::{Context, Result, bail, ensure};
use kata_judge::message;

use super::{MAX_DEPTH, excerpt};

#[derive(Debug, PartialEq)]
pub(super) enum Literal<'a> {
    Quoted(String),
    Bare(&'a str),
    List(Vec<Literal<'a>>),
}

const QUOTES: [char; 6] = ['"', '“', '”', '\'', '‘', '’'];

/// Parses a whole table cell, in which unquoted text may hold commas and spaces.
pub(super) fn parse_cell(cell: &str) -> Result<Literal<'_>> {
    ensure!(!cell.is_empty(), message!("import-cell-empty"));
    if !is_delimited(cell) {
        let is_cut = cell.ends_with(['"', '”']) || (cell.ends_with(']') && !cell.contains('['));
        ensure!(!is_cut, message!("import-never-opened", text = excerpt(cell)));
        return Ok(Literal::Bare(cell));
    }
    let (literal, rest) = parse_prefix(cell)?;
    ensure!(rest.trim().is_empty(), message!("import-after-value", text = excerpt(rest)));
    Ok(literal)
}

/// Parses the value at the start of `text` and returns what follows it.
pub(super) fn parse_prefix(text: &str) -> Result<(Literal<'_>, &str)> {
    let mut parser = Parser { rest: text };
    Ok((parser.value(0)?, parser.rest))
}

/// Whether `text` starts with a bracket or a quote.
pub(super) fn is_delimited(text: &str) -> bool {
    text.starts_with(['[', '{']) || text.starts_with(QUOTES)
}

/// Whether `text` is an integer with thousands separators, such as `-1,000,000`.
pub(super) fn is_grouped(text: &str) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.strip_prefix(['-', '−']).unwrap_or(text);
    unsigned.split_once(',').is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len())
            && is_digits(first)
            && !first.starts_with('0')
            && rest.split(',').all(|group| group.len() == 3 && is_digits(group))
    })
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn value(&mut self, depth: usize) -> Result<Literal<'a>> {
        self.rest = self.rest.trim_start();
        match self.rest.chars().next() {
            Some('[') => self.list(depth + 1),
            Some('{' | '(') => bail!(message!("import-not-a-list", text = excerpt(self.rest))),
            Some(quote) if QUOTES.contains(&quote) => self.quoted(quote).map(Literal::Quoted),
            _ => self.bare().map(Literal::Bare),
        }
    }

    fn list(&mut self, depth: usize) -> Result<Literal<'a>> {
        ensure!(depth <= MAX_DEPTH, message!("import-list-too-deep", most = MAX_DEPTH));
        self.eat('[');
        let start = self.rest;
        let mut items = Vec::new();
        while !self.eat(']') {
            ensure!(!self.rest.is_empty(), message!("import-list-unclosed"));
            items.push(self.value(depth)?);
            ensure!(
                self.eat(',') || self.rest.is_empty() || self.rest.starts_with(']'),
                message!("import-comma-missing", text = excerpt(self.rest))
            );
        }
        if items.iter().all(|item| matches!(item, Literal::Bare(_))) {
            let inside = &start[..start.len() - self.rest.len() - 1];
            items = regroup_thousands(inside)?.unwrap_or(items);
        }
        items.shrink_to_fit();
        Ok(Literal::List(items))
    }

    fn bare(&mut self) -> Result<&'a str> {
        let end = self.rest.find([',', ']', '[', '"', '“', '”', '\n']).unwrap_or(self.rest.len());
        let word = self.rest[..end].trim_end();
        ensure!(!word.is_empty(), message!("import-value-missing"));
        self.rest = &self.rest[end..];
        Ok(word)
    }

    fn quoted(&mut self, open: char) -> Result<String> {
        let start = self.rest;
        self.next();
        let mut text = String::new();
        while let Some(c) = self.next() {
            match c {
                '\\' => self.escape(&mut text)?,
                '\n' => break,
                _ if self.closes(open, c) => return Ok(text),
                _ => text.push(c),
            }
        }
        bail!(message!("import-quote-unclosed", text = excerpt(start)))
    }

    /// Only `"` is always a quote. The others are also apostrophes and punctuation, so they close
    /// a string only where a value can end.
    fn closes(&self, open: char, c: char) -> bool {
        let pairs = match open {
            '"' => return c == '"',
            '\'' => c == '\'',
            '“' | '”' => matches!(c, '“' | '”' | '"'),
            _ => matches!(c, '‘' | '’' | '\''),
        };
        pairs
            && matches!(
                self.rest.trim_start_matches(' ').chars().next(),
                None | Some(',' | ']' | '\n')
            )
    }

    fn escape(&mut self, text: &mut String) -> Result<()> {
        match self.next() {
            Some('n') => text.push('\n'),
            Some('t') => text.push('\t'),
            Some('r') => text.push('\r'),
            Some('u') => text.push_str(&self.unicode()?),
            Some(c @ ('\\' | '/' | '"' | '\'')) => text.push(c),
            // As in Python, the backslash of an unknown escape is text: think of `C:\dir`.
            other => text.extend(std::iter::once('\\').chain(other)),
        }
        Ok(())
    }

    /// Reads a whole run of `\uXXXX`, because one character may take two of them.
    fn unicode(&mut self) -> Result<String> {
        let broken = || message!("import-broken-escape");
        let mut units = Vec::new();
        loop {
            let (digits, rest) = self.rest.split_at_checked(4).with_context(broken)?;
            units.push(u16::from_str_radix(digits, 16).ok().with_context(broken)?);
            self.rest = rest.strip_prefix("\\u").unwrap_or(rest);
            if self.rest.len() == rest.len() {
                return String::from_utf16(&units).ok().with_context(broken);
            }
        }
    }

    fn next(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    /// Skips white space, then `wanted` if it is there.
    fn eat(&mut self, wanted: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.starts_with(wanted) && self.next().is_some()
    }
}

/// The items of a flat list such as `1,000, 25,500`, or `None` if every comma parts two items.
///
/// Two signs point to thousands: other commas are followed by a space, and a group starts with a
/// zero, as no number does. Both together are proof; one alone is refused.
fn regroup_thousands(inside: &str) -> Result<Option<Vec<Literal<'_>>>> {
    let items = || inside.split(", ").map(str::trim);
    let tight = || items().filter(|item| item.contains(','));
    if tight().next().is_none() || !tight().all(is_grouped) {
        return Ok(None);
    }
    match (inside.contains(", "), inside.contains(",0")) {
        (false, false) => Ok(None),
        (true, true) => {
            Ok(Some(items().filter(|item| !item.is_empty()).map(Literal::Bare).collect()))
        }
        _ => bail!(message!("import-commas-unclear", text = excerpt(inside))),
    }
}
