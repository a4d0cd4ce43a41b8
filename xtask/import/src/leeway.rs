//! How far an answer may differ from an example's: by a small error, or in its order.

use serde_json::Value;

use super::{Examples, Imported};

/// The error allowed in real numbers where the statement names none.
const USUAL_ERROR: f64 = 1e-5;

/// Fills in `compare` from the statement's lines and the examples' answers.
pub(super) fn infer(problem: &mut Imported) {
    let lines: Vec<_> = problem.lines.iter().map(|line| line.to_lowercase()).collect();
    let sentences = || lines.iter().flat_map(|line| line.split(". "));
    let stated = sentences().find_map(stated_error);
    let has_items;
    (problem.compare.tolerance, has_items) = match &problem.examples {
        Examples::Function { cases, .. } => (
            stated.filter(|_| cases.iter().any(|case| has_real(&case.answer))),
            cases.iter().all(|case| case.answer.is_array()),
        ),
        Examples::Stdio(cases) => {
            let mut words = cases.iter().flat_map(|case| case.answer.split_whitespace());
            // A site that asks for so many digits compares them as text.
            let is_free = words.any(is_decimal) && !sentences().any(fixes_the_digits);
            let has_lines = cases.iter().any(|case| case.answer.lines().count() > 1);
            (stated.or(is_free.then_some(USUAL_ERROR)), has_lines)
        }
    };
    problem.compare.any_order = has_items && sentences().any(frees_the_order);
}

fn has_real(value: &Value) -> bool {
    value.is_f64() || value.as_array().is_some_and(|items| items.iter().any(has_real))
}

fn is_decimal(word: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let parts = word.strip_prefix('-').unwrap_or(word).split_once('.');
    parts.is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction))
}

fn fixes_the_digits(sentence: &str) -> bool {
    let has = |words: &[&str]| words.iter().any(|word| sentence.contains(word));
    has(&["반올림", "째 자리까지", "째자리까지", "rounded", "decimal places"])
        && !has(&["이상", "at least"])
}

/// The bound in a sentence about the error: `10^-6`, `1e-6`, `0.001`, or `10-6` as it is pasted.
fn stated_error(sentence: &str) -> Option<f64> {
    let has = |word: &str| sentence.contains(word);
    let is_bound = has("absolute") || has("relative") || has("accepted") || has("correct");
    if !(has("오차") || is_bound && (has("error") || has("within"))) {
        return None;
    }
    let letters = sentence.chars().filter(|c| !"^{}()".contains(*c)).map(|c| match c {
        '−' | '–' | '⁻' => '-',
        _ => {
            ("⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..).find(|&(raised, _)| raised == c)).map_or(c, |it| it.1)
        }
    });
    let plain: String = letters.collect();
    plain.split(|c: char| !(c.is_ascii_digit() || ".e-".contains(c))).find_map(|word| {
        let word = word.trim_end_matches('.');
        let number =
            word.strip_prefix("10-").map_or(word.to_owned(), |power| format!("1e-{power}"));
        number.parse().ok().filter(|error| (1e-18..=0.1).contains(error))
    })
}

/// Whether the order that `sentence` leaves free is the answer's, and not that of some moves.
fn frees_the_order(sentence: &str) -> bool {
    frees_it_in_english(sentence) || frees_it_in_korean(sentence)
}

fn frees_it_in_english(sentence: &str) -> bool {
    let is_answer = |words: &str| {
        let noun = words.strip_prefix("the ").unwrap_or(words).trim_end_matches('s');
        matches!(noun, "output" | "answer" | "result")
    };
    let Some((before, _)) = sentence.split_once("in any order") else {
        let rest = sentence.split_once("order of ").map_or("", |(_, rest)| rest);
        return rest.split_once(" does not matter").is_some_and(|(what, _)| is_answer(what));
    };
    if before.strip_suffix(" can be ").or(before.strip_suffix(" may be ")).is_some_and(is_answer) {
        return true;
    }
    let words = before.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_verb = |word: &str| ["return", "print", "output"].iter().any(|it| word.starts_with(it));
    let starts_clause = |word: &str| matches!(word, "if" | "when" | "by" | "can" | "may" | "after");
    words.rev().find(|word| is_verb(word) || starts_clause(word)).is_some_and(is_verb)
}

fn frees_it_in_korean(sentence: &str) -> bool {
    const VERBS: [&str; 4] = ["출력", "반환", "리턴", "return"];
    const FREELY: [&str; 9] = [
        "아무순서로",
        "아무순서로나",
        "아무순서대로",
        "임의의순서로",
        "어떤순서로",
        "순서에상관없이",
        "순서와상관없이",
        "순서상관없이",
        "순서에관계없이",
    ];
    const IS_FREE: [&str; 4] =
        ["순서는상관없", "순서는상관이없", "순서는관계없", "순서는중요하지않"];
    let text: String = sentence.split_whitespace().collect();
    let starts_with_verb = |rest: &str| VERBS.iter().any(|verb| rest.starts_with(verb));
    let ends_with_answer = |start: &str| {
        let start = start.trim_end_matches(['하', '되', '는', '할', '때', '의']);
        VERBS.iter().chain(&["답"]).any(|word| start.ends_with(word))
    };
    FREELY.iter().any(|words| text.split(words).skip(1).any(starts_with_verb))
        || IS_FREE.iter().any(|it| text.split_once(it).is_some_and(|it| ends_with_answer(it.0)))
}
