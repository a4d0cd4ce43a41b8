//! Cuts a line into numbers, names, quotations and known phrases.

use super::terms::{InputPart, LETTERS, Term};
use super::vocabulary::{self, Cue, ENDINGS, is_in_name};

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '\'')];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const SCALES: [(&str, f64); 6] =
    [("천만", 1e7), ("백만", 1e6), ("십만", 1e5), ("만", 1e4), ("억", 1e8), ("조", 1e12)];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum LimitToken {
    Cue(Cue),
    /// Several, once a list such as `a, b` has been joined.
    Terms(Vec<Term>),
    /// The cells of `[s, e, k]`.
    Row(Vec<String>),
    /// An English word or a letter that stands for nothing yet.
    Label(String),
    Unknown,
}

use LimitToken::{Label, Row, Terms, Unknown};

/// The parameters, and the names that the statement gives to their parts. A later one hides an earlier.
pub(super) struct Glossary(pub(super) Vec<(String, Term)>);

impl Glossary {
    fn get(&self, name: &str) -> Option<&Term> {
        self.0.iter().rev().find(|(known, _)| known == name).map(|(_, term)| term)
    }

    fn longest(&self, text: &str) -> Option<(&Term, usize)> {
        let found = self.0.iter().filter(|(name, _)| text.starts_with(|it| name.starts_with(it)));
        let found = found.filter_map(|(name, term)| Some((term, vocabulary::matched(text, name)?)));
        found.max_by_key(|&(_, length)| length)
    }
}

pub(super) fn cut(line: &str, glossary: &Glossary) -> Vec<LimitToken> {
    let (mut rest, mut tokens) = (line.trim(), Vec::new());
    // Where the run of Hangul began. If it is not all known, none of it is.
    let mut word = None;
    while !rest.is_empty() {
        let is_korean = rest.starts_with(is_hangul);
        let (start, count) = *word.get_or_insert((rest, tokens.len()));
        rest = match next(rest, glossary, &mut tokens) {
            Some(after) => after,
            None if is_korean => {
                tokens.truncate(count);
                unknown_word(start, rest, &mut tokens)
            }
            None => {
                tokens.push(Unknown);
                &rest[rest.chars().next().map_or(0, char::len_utf8)..]
            }
        };
        word = word.filter(|_| is_korean && rest.starts_with(is_hangul));
        rest = rest.trim_start();
    }
    tokens.retain(|token| *token != LimitToken::Cue(Cue::Filler));
    tokens
}

fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

/// Passes over the word that begins at `start` and is not understood from `rest` on.
fn unknown_word<'t>(start: &'t str, rest: &'t str, tokens: &mut Vec<LimitToken>) -> &'t str {
    let after = rest.trim_start_matches(is_hangul);
    let word = &start[..start.len() - after.len()];
    let ending = ENDINGS.iter().find(|(_, ending)| word.ends_with(ending));
    tokens.push(Unknown);
    tokens.extend(ending.map(|&(cue, _)| LimitToken::Cue(cue)));
    after
}

/// Adds the token that `text` begins with, and returns what follows it.
fn next<'t>(text: &'t str, glossary: &Glossary, tokens: &mut Vec<LimitToken>) -> Option<&'t str> {
    let phrase = vocabulary::longest(text);
    let name = glossary.longest(text).filter(|name| phrase.is_none_or(|it| it.1 <= name.1));
    let (token, rest) = if let Some((term, length)) = name {
        indexed(term.clone(), &text[length..])
    } else if let Some((inside, rest)) = quotation(text) {
        let known = glossary.get(inside).filter(|_| !inside.is_ascii());
        let term = known.cloned().unwrap_or_else(|| Term::Quoted(inside.to_owned()));
        (clock(inside).unwrap_or(Terms(vec![term])), rest)
    } else if let Some((cells, rest)) = tuple_of_names(text, glossary) {
        (row(cells), rest)
    } else if let Some((cue, length)) = phrase {
        (LimitToken::Cue(cue), &text[length..])
    } else if let Some((number, rest)) = number(text) {
        (Terms(vec![Term::Number(number)]), rest)
    } else if let Some((inside, rest)) = text.strip_prefix('[').and_then(|it| it.split_once(']')) {
        (row(inside), rest)
    } else {
        let (label, rest) = text.split_at(text.find(|it| !is_in_name(it)).unwrap_or(text.len()));
        (Label(Some(label).filter(|it| !it.is_empty())?.to_owned()), rest)
    };
    tokens.push(token);
    Some(rest)
}

/// Reads the brackets after a name. `a[j]` and `a[i + 1]` say more than a limit can.
fn indexed(term: Term, mut rest: &str) -> (LimitToken, &str) {
    let mut term = Some(term);
    while let Some((index, after)) = rest.strip_prefix('[').and_then(|it| it.split_once(']')) {
        let inner = |part: &InputPart| match index.parse() {
            Ok(number) => part.at(number),
            _ if index.parse().ok().as_ref() == LETTERS.get(part.place.indices.len()) => {
                part.item()
            }
            _ => None,
        };
        term = term.as_ref().and_then(Term::part).and_then(inner).map(Term::Part);
        rest = after;
    }
    (term.map_or(Unknown, |term| Terms(vec![term])), rest)
}

fn quotation(text: &str) -> Option<(&str, &str)> {
    QUOTES.iter().find_map(|&(open, close)| {
        let (inside, rest) = text.strip_prefix(open)?.split_once(close)?;
        (open != '`' || inside.chars().count() == 1).then_some((inside, rest))
    })
}

/// `(a, b, c)` names a row's columns as `[a, b, c]` does, unless those are parameters.
fn tuple_of_names<'t>(text: &'t str, glossary: &Glossary) -> Option<(&'t str, &'t str)> {
    let (inside, rest) = text.strip_prefix('(')?.split_once(')')?;
    let is_name = |cell: &str| {
        let is_parameter = glossary.get(cell).and_then(Term::part).is_some_and(|it| !it.is_many());
        cell.starts_with(|it: char| it.is_ascii_alphabetic())
            && cell.chars().all(is_in_name)
            && !is_parameter
    };
    (inside.contains(',') && inside.split(',').map(str::trim).all(is_name))
        .then_some((inside, rest))
}

fn clock(text: &str) -> Option<LimitToken> {
    let (cue, length) = vocabulary::longest(text)?;
    (matches!(cue, Cue::Clock(_)) && length == text.len()).then_some(LimitToken::Cue(cue))
}

fn row(inside: &str) -> LimitToken {
    let cells = inside.split(',').map(|cell| cell.trim().trim_matches(['"', '“', '”', '`']));
    let cells: Vec<String> = cells.map(str::to_owned).collect();
    if cells.len() > 1 && !inside.contains(['[', '.', '…']) { Row(cells) } else { Unknown }
}

/// Reads `1,000`, `0.5`, `1e9`, `10⁹` and `1억`.
fn number(text: &str) -> Option<(f64, &str)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = Some(digits(text)).filter(|&count| count > 0)?;
    while let Some(after) = text[end..].strip_prefix([',', '\'', '.', 'e']) {
        match (text[end..].starts_with([',', '\'']), digits(after)) {
            (true, count @ 3) | (false, count @ 1..) => end += 1 + count,
            _ => break,
        }
    }
    let (mut value, mut rest) =
        (text[..end].replace([',', '\''], "").parse::<f64>().ok()?, &text[end..]);
    let raised = rest.chars().map_while(|it| SUPERSCRIPTS.chars().position(|digit| digit == it));
    if let Some(power) = raised.map(|digit| digit as f64).reduce(|power, it| power * 10.0 + it) {
        (value, rest) =
            (value.powf(power), rest.trim_start_matches(|it| SUPERSCRIPTS.contains(it)));
    }
    let scaled =
        SCALES.iter().find_map(|(word, scale)| Some((value * scale, rest.strip_prefix(word)?)));
    Some(scaled.unwrap_or((value, rest)))
}
