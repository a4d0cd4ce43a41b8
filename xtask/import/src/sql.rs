//! Tell a problem that asks for an SQL query from one that only speaks of databases.

use anyhow::{Result, ensure};
use kata_judge::message;

use super::labelled::Label;
use super::leetcode::after_label;
use super::page::Page;
use super::words::{Section, heading_key, section};

/// Without spaces, since pages differ in them.
const REQUESTS: [&str; 6] =
    ["sql문을작성", "sql을작성", "sql쿼리를작성", "writeasqlquery", "writeansqlquery", "sqlschema"];

/// The tables of such a page would otherwise be taken for examples, or for broken ones.
pub(super) fn ensure_no_query(page: &Page) -> Result<()> {
    let has = |sign: fn(&str) -> bool| page.lines.iter().any(|line| sign(&line.text));
    let is_query = (has(asks_for_query) || has(heads_schema)) && !has(belongs_to_program);
    ensure!(!is_query, message!("import-sql"));
    Ok(())
}

fn asks_for_query(line: &str) -> bool {
    if !line.contains("SQL") {
        return false;
    }
    let letters = line.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
    REQUESTS.iter().any(|request| letters.contains(request))
}

/// LeetCode asks only for "a solution", so its schema is the one sign.
fn heads_schema(line: &str) -> bool {
    line.contains("Column") && heading_key(line) == "columnnametype"
}

/// Whether this is something that only the page of a function or a stdin problem has.
fn belongs_to_program(line: &str) -> bool {
    section(line) == Some(Section::Examples)
        || Label::parse(line).is_some()
        || after_label(line, "Input").is_some_and(|rest| rest.contains(['=', '[', '"']))
        || (line.contains("solution") && line.contains("함수"))
}
