//! Finds the lines of a statement that state limits.

/// The most lines that are read in the section of limits, and in the rest of the statement.
const MOST_LINES: usize = 150;

/// How headings begin, without spaces or capitals.
const LIMITS: [&str; 8] =
    ["제한사항", "제한조건", "제약사항", "제약조건", "입력형식", "제한", "constraints", "limits"];
const OTHERS: [&str; 12] = [
    "입출력",
    "예제",
    "출력형식",
    "테스트케이스구성",
    "정확성테스트",
    "효율성테스트",
    "제한시간",
    "example",
    "followup",
    "follow-up",
    "출처",
    "문제가잘안풀린다면",
];
const BODIES: [&str; 3] = ["문제설명", "description", "note"];
/// The most letters of a heading.
const HEADING_LETTERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LineRegion {
    Body,
    Limits,
}

pub(super) struct StatementLine<'l> {
    pub(super) region: LineRegion,
    pub(super) indent: usize,
    pub(super) text: &'l str,
}

/// The lines to read, and the first that there was no room for.
pub(super) fn select(lines: &[String]) -> (Vec<StatementLine<'_>>, Option<&str>) {
    let (mut region, mut selected) = (Some(LineRegion::Body), Vec::new());
    let (mut counts, mut left_over) = ([0; 2], None);
    for line in lines {
        let mut text = without_bullet(line.trim());
        if let Some((next, rest)) = heading(text) {
            (region, text) = (next, rest);
        }
        let says_something = text.contains(char::is_alphanumeric) && !text.starts_with("※ 공지");
        let Some(region) = region.filter(|_| says_something) else { continue };
        counts[region as usize] += 1;
        if counts[region as usize] > MOST_LINES {
            left_over = left_over.or(Some(text));
        } else {
            selected.push(StatementLine {
                region,
                indent: line.len() - line.trim_start().len(),
                text,
            });
        }
    }
    (selected, left_over)
}

fn without_bullet(text: &str) -> &str {
    ["- ", "* ", "• ", "· "].iter().find_map(|bullet| text.strip_prefix(bullet)).unwrap_or(text)
}

/// The region that a heading opens, if it is one that is read, and what follows its colon.
fn heading(text: &str) -> Option<(Option<LineRegion>, &str)> {
    let (title, rest) = text.split_once(':').unwrap_or((text, ""));
    let letters = title.chars().filter(|letter| !" #*[]【】".contains(*letter));
    let title: String = letters.take(HEADING_LETTERS + 1).flat_map(char::to_lowercase).collect();
    let is_short = title.chars().count() <= HEADING_LETTERS && !title.ends_with(['.', '다']);
    let region = match &*title {
        title if LIMITS.contains(&title) => Some(LineRegion::Limits),
        title if BODIES.contains(&title) => Some(LineRegion::Body),
        title if is_short && OTHERS.iter().any(|start| title.starts_with(start)) => None,
        _ => return None,
    };
    Some((region, rest.trim()))
}
