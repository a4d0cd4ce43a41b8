//! Tell a statement from what surrounds it: the title, the examples and the site's own furniture.

use super::{Passage, Role, plain};
use crate::column::starts_with_value;
use crate::labelled::{Label, is_bare_label};
use crate::leetcode::after_label;
use crate::words::{Section, heading_key, is_answer, is_page_end, opens_examples, section, trim};
use crate::{Form, Imported};

/// The sections that BaekjoonHub adds about a submission, and those that give the method away.
const FURNITURE: [&str; 8] =
    ["성능요약", "구분", "채점결과", "제출일자", "분류", "알고리즘분류", "비슷한문제", "실행결과"];
/// How a line of the starter or of a solution begins, when it was pasted below the problem.
const CODE: [&str; 6] =
    ["def ", "class Solution", "impl Solution", "function solution", "#include", "import "];

/// Where on its page a passage stands.
#[derive(Clone, Copy, PartialEq)]
enum Region {
    Statement,
    Furniture,
    /// Under 입출력 예, where only sentences are not examples.
    Examples,
    /// Under a label such as 예제 입력 1. If a block follows at once, it is the whole example.
    Labelled {
        has_begun: bool,
    },
    /// After `Input:` or `Output:`, whose value may take further lines.
    Field,
}

pub(super) fn statement(passages: Vec<Passage>, problem: &Imported) -> Vec<Passage> {
    let mut passages: Vec<_> = passages.into_iter().flat_map(opened).map(promoted).collect();
    passages.drain(..start(&passages, problem.title.as_deref()));
    let has_heading = passages.iter().any(|it| section(&it.text) == Some(Section::Examples));
    let has_loose_table = problem.form == Form::ProgrammersTable && !has_heading;
    let (mut region, mut is_past_examples) = (Region::Statement, false);
    let mut has_bare_labels = false;
    let mut kept: Vec<Passage> = Vec::new();
    for passage in passages {
        let text = trim(&passage.text);
        let is_code = is_past_examples && CODE.iter().any(|start| text.starts_with(start));
        if (is_code && !matches!(region, Region::Labelled { .. })) || is_page_end(text) {
            break;
        }
        has_bare_labels |= problem.form == Form::Labelled && opens_examples(text);
        let is_kept;
        (region, is_kept) = if has_loose_table && is_example_table(&passage) {
            (Region::Examples, false)
        } else if has_bare_labels && is_bare_label(text) {
            (Region::Labelled { has_begun: false }, false)
        } else {
            region.after(&passage)
        };
        is_past_examples |= !matches!(region, Region::Statement | Region::Furniture);
        if is_kept && !text.starts_with("출처: 프로그래머스") {
            if passage.role == Role::Heading || heads_examples(&passage) {
                kept.pop_if(|above| heads_examples(above));
            }
            kept.push(passage);
        }
    }
    kept.pop_if(|last| heads_examples(last));
    kept
}

impl Region {
    /// The region that `passage` leaves the reader in, and whether it belongs to the statement.
    fn after(self, passage: &Passage) -> (Self, bool) {
        let text = trim(&passage.text);
        let is_heading = passage.role == Role::Heading;
        let is_field = |labels: &[&str]| labels.iter().any(|it| after_label(text, it).is_some());
        let has_value = !text.trim_end_matches('*').ends_with(':') && !is_sentence(text);
        match (self, section(text)) {
            (Self::Labelled { has_begun: false }, _) if passage.role == Role::Code => {
                (Self::Examples, false)
            }
            _ if is_heading && FURNITURE.contains(&heading_key(text).as_str()) => {
                (Self::Furniture, false)
            }
            _ if Label::parse(text).is_some() => (Self::Labelled { has_begun: false }, false),
            (_, Some(Section::Examples)) => (Self::Examples, false),
            (Self::Examples, Some(Section::OneExample)) => (self, true),
            (_, Some(_)) => (Self::Statement, true),
            (Self::Labelled { .. }, _) if !is_heading => {
                (Self::Labelled { has_begun: !matches!(text, "복사" | "Copy") }, false)
            }
            _ if is_field(&["Input", "Output", "입력", "출력"]) && has_value => {
                (Self::Field, false)
            }
            _ if is_field(&["Input", "Output"]) && !is_sentence(text) => (Self::Field, false),
            (Self::Examples, _) if heads_examples(passage) => (self, true),
            _ if is_heading || heads_examples(passage) => (Self::Statement, true),
            (Self::Field, _) if !is_field(&["Explanation", "설명"]) && !is_prose(passage) => {
                (self, false)
            }
            (Self::Examples, _) => (self, is_prose(passage) || text.is_empty()),
            (Self::Furniture, _) => (self, false),
            _ => (Self::Statement, true),
        }
    }
}

/// LeetCode keeps an example and its explanation in one block, which is cut into lines here.
fn opened(passage: Passage) -> Vec<Passage> {
    let is_example = passage.role == Role::Code && after_label(&passage.text, "Input").is_some();
    if is_example { plain::passages(&passage.text) } else { vec![passage] }
}

/// LeetCode writes the heading of its limits as a paragraph in bold.
fn promoted(passage: Passage) -> Passage {
    let is_heading = !passage.is_block() && heading_key(&passage.text) == "constraints";
    if is_heading { Passage { role: Role::Heading, ..passage } } else { passage }
}

/// How many passages come before the statement: all up to its heading, unless they have something
/// to say, and otherwise the title.
fn start(passages: &[Passage], title: Option<&str>) -> usize {
    let is_opening =
        |passage: &Passage| matches!(heading_key(&passage.text).as_str(), "문제" | "문제설명");
    let mut before_prose = passages
        .iter()
        .take_while(|passage| !is_sentence(&passage.text) && Label::parse(&passage.text).is_none());
    let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
    let is_title = |first: &Passage| {
        let words = letters(&first.text);
        title.map(letters).is_some_and(|title| {
            words == title || (first.role == Role::Heading && words.contains(&title))
        })
    };
    match before_prose.position(is_opening) {
        Some(opening) => opening + 1,
        None => passages.first().is_some_and(is_title).into(),
    }
}

/// Whether this is a table with answers, or the header of one whose tabs were lost.
fn is_example_table(passage: &Passage) -> bool {
    if passage.role == Role::Table {
        return passage.text.split(['\t', '\n']).map(trim).any(is_answer);
    }
    let mut words = passage.text.split([' ', '|']).filter(|word| !word.is_empty());
    passage.text.is_ascii() && words.next_back().is_some_and(is_answer)
}

/// Whether this is a title such as `Example 2:`, which is not wanted unless an explanation follows.
fn heads_examples(passage: &Passage) -> bool {
    !passage.is_block() && opens_examples(&passage.text)
}

fn is_prose(passage: &Passage) -> bool {
    let text = trim(&passage.text);
    let words = text.split_whitespace().filter(|word| word.starts_with(char::is_alphabetic));
    let is_wordy = words.count() >= 4 && !starts_with_value(text) && !text.contains(['|', '=']);
    !passage.is_block() && (is_sentence(text) || is_wordy)
}

fn is_sentence(text: &str) -> bool {
    let text = trim(text);
    text.ends_with(['.', '다']) && text.contains(' ') && text.contains(char::is_alphabetic)
}
