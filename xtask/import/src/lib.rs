//! Read a problem's examples and limits from whatever a person pasted or saved.
//!
//! There are three steps, and nothing else is public:
//!
//! 1. [`read`] turns a file, a folder or standard input into an [`Imported`].
//! 2. [`signature`] gives a function's examples their types.
//! 3. [`limits::read`] turns the statement and those examples into constraints.
//!
//! Text and HTML are first lowered to a `Page`, so that each form has one reader however
//! it arrived. A reader returns `None` when the page is not in its form, and an error when it is
//! but cannot be read with certainty: a wrong example costs a learner far more than a refusal.

#![warn(unreachable_pub)]

mod about;
mod audit;
mod codeforces;
mod column;
mod companion;
mod declared;
mod element;
mod folder;
mod html;
mod in_place;
mod kattis;
mod labelled;
mod leetcode;
mod leeway;
pub mod limits;
mod literal;
mod markdown;
mod page;
mod pasted;
mod problem;
mod programmers;
pub mod signature;
mod sql;
mod statement;
mod table;
mod testcase_ac;
#[cfg(test)]
mod tests;
mod types;
mod unnamed;
mod words;
mod yaml;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kata_judge::message;
use kata_judge::model::text::decode;
use page::Page;
pub use problem::{Examples, FixedCase, Form, FunctionCase, Imported, StdioCase};

static MESSAGES: kata_judge::locale::MessageCatalogues = kata_judge::catalogues!("import.ftl");

/// The largest file that is read, in bytes.
const MAX_BYTES: usize = 16 << 20;
/// How deep lists, JSON, HTML containers and folders may nest. It also bounds all recursion here.
const MAX_DEPTH: usize = 64;

/// Reads the problem in a file, in a folder, or on standard input if `source` is `-`.
///
/// There is at least one example, and [`signature::infer`] succeeds on those of a function. Only
/// [`Form::TestcaseAc`] may have no example: then it has a generator, a fixed case or no input.
pub fn read(source: &Path) -> Result<Imported> {
    if source == Path::new("-") {
        let problem = read_text(io::stdin().lock()).and_then(|text| parse(&text));
        return problem.with_context(|| message!("import-stdin-failed"));
    }
    let problem = if source.is_dir() {
        read_folder(source)
    } else {
        read_file(source).and_then(|text| parse(&text))
    };
    problem.with_context(|| message!("import-failed", path = source.display()))
}

fn read_folder(root: &Path) -> Result<Imported> {
    let problem = testcase_ac::read(root)?.map_or_else(|| folder::read(root), Ok)?;
    audit::ensure_passable(&problem)?;
    Ok(problem)
}

fn read_file(path: &Path) -> Result<String> {
    read_text(File::open(path)?)
}

/// Stops one byte past the limit, so that an endless stream is refused as quickly as a large file.
fn read_text(reader: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_BYTES, message!("import-too-large", most = MAX_BYTES >> 20));
    decode(&bytes)
}

/// Reads the problem in a text that has been pasted.
pub fn parse(text: &str) -> Result<Imported> {
    ensure!(!text.trim().is_empty(), message!("import-empty"));
    let problem = recognise(text)?.with_context(|| message!("import-no-examples"))?;
    audit::ensure_passable(&problem)?;
    Ok(problem)
}

/// The problem in `text`, or `None` if nothing in it claims to be an example.
fn recognise(text: &str) -> Result<Option<Imported>> {
    if let Some(json) = companion::json_in(text) {
        return companion::read(json).map(Some);
    }
    // A README mixes Markdown with HTML, so its examples may be in either. Pasted examples may
    // also merely look like HTML, and then the tags are data.
    let is_html = html::is_document(text) || (html::has_blocks(text) && !labelled::is_in(text));
    if is_html && let Some(problem) = codeforces::read(text)? {
        return Ok(Some(problem));
    }
    if is_html && let Some(problem) = read_page(&html::render(text)?, text)? {
        return Ok(Some(problem));
    }
    read_page(&Page::from_text(text), text)
}

fn read_page(page: &Page, text: &str) -> Result<Option<Imported>> {
    sql::ensure_no_query(page)?;
    // Labels come first because what follows them is arbitrary text that may resemble any form.
    // The words 입력 and 출력 alone come last, because they also head descriptions.
    let readers = [
        labelled::read,
        programmers::read,
        leetcode::read,
        leetcode::read_korean,
        labelled::read_bare,
    ];
    for reader in readers {
        if let Some(mut problem) = reader(page)? {
            page.ensure_one_problem()?;
            about::describe(&mut problem, &page.lines, text);
            statement::describe(&mut problem, text, page.html_tables.is_some());
            declared::follow(&mut problem, &[text]);
            leeway::infer(&mut problem);
            problem.in_place = in_place::parameter(&problem, text);
            audit::warn_of_unread(&mut problem, page);
            return Ok(Some(problem));
        }
    }
    Ok(None)
}

/// The start of `text`, short enough to quote in a message and harmless to a terminal.
fn excerpt(text: &str) -> String {
    let visible = |c: char| if c.is_control() { ' ' } else { c };
    let mut letters = text.trim().chars().map(visible);
    let start: String = letters.by_ref().take(40).collect();
    let more = if letters.next().is_some() { "…" } else { "" };
    format!("`{start}{more}`")
}
