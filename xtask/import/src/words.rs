//! The vocabulary of problem pages: headings, column titles and parameter names.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use kata_judge::message;

use super::excerpt;

/// Every case repeats every name, so without these bounds a small file could yield a huge kata.
const MAX_NAME: usize = 64;
pub(super) const MAX_PARAMS: usize = 64;

/// What a heading introduces.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Section {
    /// 문제 설명 or 제한사항, which come before the examples.
    Statement,
    /// 입출력 예 and its other spellings.
    Examples,
    /// 입출력 예 #2: either one example or the prose about it.
    OneExample,
    /// Anything else that sites put before or after the examples.
    Prose,
}

/// Recognises a site's heading by its words, since a paste keeps no markup.
pub(super) fn section(line: &str) -> Option<Section> {
    if line.is_ascii() {
        return None;
    }
    let words = line.trim_matches(|c: char| !c.is_alphanumeric());
    // With a tab in it the line is a row, whose first cell may well be 입출력 예 #1.
    if !words.starts_with(is_hangul) || words.contains('\t') {
        return None;
    }
    let key = key(words)?;
    let stem = key.trim_end_matches(|c: char| c.is_ascii_digit());
    match stem {
        "입출력예" | "입출력예제" | "입출력예시" | "예제입출력" | "예시입출력" => {
            Some(if stem == key { Section::Examples } else { Section::OneExample })
        }
        "문제설명" | "제한사항" | "제한조건" => Some(Section::Statement),
        "힌트"
        | "노트"
        | "시간제한"
        | "메모리제한"
        | "제한시간안내"
        | "출처"
        | "알고리즘분류"
        | "비슷한문제"
        | "채점및기타정보"
        | "테스트케이스구성안내"
        | "실행결과" => Some(Section::Prose),
        _ => {
            let about_examples =
                ["입출력", "예제", "예시"].iter().any(|word| stem.starts_with(word));
            (about_examples && stem.ends_with("설명")).then_some(Section::Prose)
        }
    }
}

/// Whether this is Programmers' notice of a correction, or the end of the page's own text.
pub(super) fn ends_statement(line: &str) -> bool {
    (trim(line).starts_with('※') && line.contains(is_hangul)) || is_page_end(line)
}

/// Whether this is the tab of Programmers' editor or Baekjoon's footer.
pub(super) fn is_page_end(line: &str) -> bool {
    let line = trim(line);
    let file = line.strip_prefix("solution.").or(line.strip_prefix("Solution."));
    let is_tab = file.is_some_and(|end| {
        (1..=5).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_lowercase())
    });
    is_tab || line == "Baekjoon Online Judge"
}

/// Whether this is LeetCode's `Example 1:`. The first test spares most lines the cost of a key.
pub(super) fn is_first_example(line: &str) -> bool {
    line.contains("ample") && key(line).is_some_and(|key| key == "example1")
}

/// The 2 of a title such as `입출력 예 #2` or `Example 2:`.
pub(super) fn example_number(line: &str) -> Option<usize> {
    let digits = line.trim_matches(|c: char| !c.is_ascii_digit());
    let number = digits.parse().ok().filter(|_| !line.contains('\t'))?;
    let is_title = section(line) == Some(Section::OneExample)
        || key(line)?.strip_suffix(digits) == Some("example");
    is_title.then_some(number)
}

/// Whether this heads examples, or one of them. 예시 alone may also head an illustration.
pub(super) fn opens_examples(line: &str) -> bool {
    let key = heading_key(line);
    matches!(section(line), Some(Section::Examples | Section::OneExample))
        || matches!(key.trim_end_matches(|c: char| c.is_ascii_digit()), "예시" | "예제" | "example")
}

/// The letters and digits of a short text in lower case, so that spacing, brackets, emphasis and
/// comment marks do not matter. A text too long to be a heading or a title has none.
pub(super) fn key(text: &str) -> Option<String> {
    let text = trim(text);
    let letters = text.chars().filter(|c| c.is_alphanumeric());
    (text.len() <= 120).then(|| letters.flat_map(char::to_lowercase).collect())
}

/// The [`key`] of a line, or nothing if it is too long to be a heading.
pub(super) fn heading_key(line: &str) -> String {
    key(line).unwrap_or_default()
}

/// Whether a column or row with this title holds the answers.
pub(super) fn is_answer(title: &str) -> bool {
    const TITLES: [&str; 14] = [
        "result",
        "return",
        "answer",
        "output",
        "returns",
        "returnvalue",
        "return값",
        "결과",
        "결과값",
        "출력",
        "반환값",
        "리턴값",
        "정답",
        "답",
    ];
    if !title.starts_with(char::is_alphabetic) {
        return false;
    }
    let title = name(title);
    title.chars().all(|c| c.is_alphabetic() || c == '_')
        && key(&title).is_some_and(|key| TITLES.contains(&key.as_str()))
}

/// Whether this is the Korean title of a column that numbers or explains the examples.
pub(super) fn is_remark(title: &str) -> bool {
    const TITLES: [&str; 12] = [
        "번호",
        "순번",
        "예",
        "예시",
        "예제",
        "예제번호",
        "입출력예",
        "테스트케이스",
        "구분",
        "비고",
        "설명",
        "참고",
    ];
    key(title).is_some_and(|key| TITLES.contains(&key.as_str()))
}

/// The name in a title such as `n`, `가로(width)`, `width (가로)` or `상자 수`.
pub(super) fn name(title: &str) -> String {
    let name = match title.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((outer, inner)) if !outer.is_ascii() && inner.is_ascii() => inner,
        Some((outer, _)) => outer,
        None => title,
    };
    name.split_whitespace().collect::<Vec<_>>().join("_")
}

pub(super) fn is_identifier(name: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic() || is_hangul(c);
    name.contains(is_letter)
        && !name.starts_with(|c: char| c.is_ascii_digit())
        && name.chars().all(|c| is_letter(c) || c.is_ascii_digit() || c == '_')
}

/// Checks that `names` can be the parameters of a function.
pub(super) fn check_params(names: &[String]) -> Result<()> {
    ensure!(!names.is_empty(), message!("import-no-parameter"));
    ensure!(names.len() <= MAX_PARAMS, message!("import-too-many-parameters", most = MAX_PARAMS));
    let mut seen = HashSet::new();
    for name in names {
        ensure!(
            is_identifier(name) && name.chars().count() <= MAX_NAME,
            message!("import-bad-parameter-name", name = excerpt(name), most = MAX_NAME)
        );
        ensure!(seen.insert(name), message!("import-parameter-repeated", name));
    }
    Ok(())
}

pub(super) fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// Trims white space, and the zero-width characters that ride along in a paste.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'))
}
