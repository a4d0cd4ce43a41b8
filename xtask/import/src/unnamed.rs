//! The name that a Korean statement gives to the one argument that its examples leave unnamed.

use super::literal::Literal;
use super::page::PageLine;
use super::words::{is_answer, is_hangul, is_identifier};

/// How a sentence says that something is passed to the function.
const VERBS: [&str; 5] = ["주어", "전달", "매개변수", "입력으로", "인자로"];
const NOT_NAMES: [&str; 8] =
    ["solution", "return", "int", "long", "double", "char", "string", "boolean"];

/// The name of the parameter that takes `value`, unless there are several that it may be.
pub(super) fn name<'a>(statement: &'a [PageLine], value: &Literal) -> Option<&'a str> {
    let korean = || statement.iter().map(|line| &*line.text).filter(|it| it.contains(is_hangul));
    let nouns: &[&str] = match value {
        Literal::List(_) => &["배열", "리스트"],
        _ => &["문자열"],
    };
    let passing = korean().filter(|line| VERBS.iter().any(|verb| line.contains(verb)));
    let passed = passing.flat_map(|line| nouns.iter().flat_map(|noun| names_beside(line, noun)));
    let words = korean().filter(|line| line.ends_with('.')).flat_map(|it| it.split(is_boundary));
    only(passed).or_else(|| only(words.filter(|word| is_name(word))))
}

/// The `cards` of `cards 배열` and of `배열 cards`. A capital or a lone letter there is a size.
fn names_beside<'a>(line: &'a str, noun: &str) -> impl Iterator<Item = &'a str> {
    const MARKUP: [char; 3] = [' ', '`', '*'];
    let neighbours = line.match_indices(noun).flat_map(|(at, noun)| {
        let before = line[..at].trim_end_matches(MARKUP).rsplit(is_boundary).next();
        let after = line[at + noun.len()..].trim_start_matches(MARKUP).split(is_boundary).next();
        before.into_iter().chain(after)
    });
    neighbours.filter(|word| {
        word.len() > 1 && word.starts_with(char::is_lowercase) && is_name(word) && !is_answer(word)
    })
}

fn is_boundary(letter: char) -> bool {
    !letter.is_ascii_alphanumeric() && letter != '_'
}

fn is_name(word: &str) -> bool {
    is_identifier(word) && !NOT_NAMES.contains(&word)
}

fn only<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    names.next().filter(|first| names.all(|name| name == *first))
}
