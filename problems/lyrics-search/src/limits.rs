//! The stated limits.

use harness::{Checked, Violation, text, validate};

use crate::{Input, LETTERS, LONGEST_WORD};

pub fn check(Input { words, queries }: &Input) -> Checked {
    check_list("words", words, LETTERS)?;
    validate::distinct("words", words)?;
    check_list("queries", queries, &format!("?{LETTERS}"))?;
    match queries.iter().find(|query| !has_wildcards_at_one_end(query)) {
        Some(query) => Err(Violation::new(
            "queries",
            text!(
                "misplaced-wildcards",
                "holds {query}, but a query needs one block of ?, at its start or its end",
                query = format!("{query:?}")
            ),
        )),
        None => Ok(()),
    }
}

fn check_list(field: &str, list: &[String], alphabet: &str) -> Checked {
    validate::length(field, list, 2..=100_000)?;
    list.iter().try_for_each(|text| validate::word(field, text, 1..=LONGEST_WORD, alphabet))?;
    let total: usize = list.iter().map(String::len).sum();
    let complaint = text!(
        "too-many-characters",
        "has {total} characters in all, but the limit is 1000000",
        total
    );
    validate::that(field, total <= 1_000_000, &complaint)
}

fn has_wildcards_at_one_end(query: &str) -> bool {
    let stems = [query.trim_start_matches('?'), query.trim_end_matches('?')];
    query.contains('?') && stems.iter().any(|stem| !stem.contains('?'))
}
