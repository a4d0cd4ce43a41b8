//! A problem's title, source and limits. They are conveniences, so doubt leaves them out.

use super::page::{Page, PageLine};
use super::words::{is_first_example, key, section, trim};
use super::{Form, Imported, html, markdown, statement};

const PROGRAMMERS: &str = "Programmers";
pub(super) const BAEKJOON: &str = "Baekjoon";
const LINKS: [(&str, &str); 3] = [
    (PROGRAMMERS, "programmers.co.kr/learn/courses/30/lessons/"),
    (BAEKJOON, "acmicpc.net/problem/"),
    (BAEKJOON, "boj.kr/"),
];
/// Baekjoon's tiers, and LeetCode's grades, with their levels on Programmers' scale.
const TIERS: [(&str, u8); 6] =
    [("bronze", 1), ("silver", 2), ("gold", 3), ("platinum", 4), ("diamond", 5), ("ruby", 5)];
const GRADES: [(&str, u8); 3] = [("Easy", 1), ("Medium", 2), ("Hard", 3)];

/// What BaekjoonHub's `[level 1] 귤 상자 - 900001` says.
#[derive(Clone, Copy)]
struct HubHeading<'a> {
    /// Both sites have problems that are `[unrated]`.
    site: Option<&'static str>,
    level: Option<u8>,
    title: &'a str,
    number: u64,
}

/// Fills in what a page states. Links are sought in its source `text`, where HTML keeps them.
pub(super) fn describe(problem: &mut Imported, lines: &[PageLine], text: &str) {
    let lines = || lines.iter().map(|line| trim(&line.text)).filter(|text| !text.is_empty());
    let heading = page_title(lines());
    let hub = heading.and_then(hub_heading);
    problem.title = hub.map(|hub| hub.title).or(heading).and_then(title);
    problem.source = hub.and_then(|hub| hub.source(text)).or_else(|| linked_source(text));
    problem.level = match problem.form {
        Form::LeetCode => lines().take_while(|line| !is_first_example(line)).find_map(grade),
        _ => hub.and_then(|hub| hub.level),
    };

    let mut table =
        lines().skip_while(|line| !(line.contains("시간 제한") && line.contains("메모리 제한")));
    let values =
        table.find(|line| !line.contains("시간 제한") && !markdown::is_delimiter_row(line));
    let stated = |name| values.or_else(|| Some(lines().find_map(|line| line.split_once(name))?.1));
    problem.time_limit_ms =
        stated("시간 제한").and_then(|text| limit(amount(text, "초")? * 1000.0));
    problem.memory_mib = stated("메모리 제한").and_then(|text| limit(amount(text, "MB")?));
}

/// The same for a README that lies beside the examples.
pub(super) fn describe_from_readme(problem: &mut Imported, text: &str) {
    describe(problem, &Page::from_text(text).lines, text);
    statement::describe(problem, text, html::has_blocks(text));
}

/// The first line, if it is a top heading or stands straight above what sites put under a title.
fn page_title<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let first = lines.next().filter(|line| section(line).is_none() && !line.contains('\t'))?;
    if first.starts_with("# ") {
        return markdown::heading(first).filter(|title| !title.contains("입력"));
    }
    let second = lines.next()?;
    (second.starts_with("시간 제한") || key(second)? == "문제설명").then_some(first)
}

fn hub_heading(heading: &str) -> Option<HubHeading<'_>> {
    let (rank, rest) = heading.strip_prefix('[')?.split_once(']')?;
    let (title, number) = rest.rsplit_once(" - ")?;
    let rank = rank.to_lowercase();
    let (site, level) = if let Some(level) = rank.strip_prefix("level") {
        (Some(PROGRAMMERS), trim(level).parse().ok().filter(|&level| level <= 5))
    } else if rank == "unrated" {
        (None, None)
    } else {
        (Some(BAEKJOON), Some(TIERS.iter().find(|(tier, _)| rank.starts_with(tier))?.1))
    };
    Some(HubHeading { site, level, title, number: trim(number).parse().ok()? })
}

impl HubHeading<'_> {
    /// Where the rank names no site, the link to this number does.
    fn source(self, text: &str) -> Option<(String, u64)> {
        let linked = || links(text).find(|&(_, number)| number == self.number);
        Some((self.site.or_else(|| Some(linked()?.0))?.to_owned(), self.number))
    }
}

/// The level in a line that is only `Medium` or `Difficulty: Medium`, however it is marked up.
fn grade(line: &str) -> Option<u8> {
    let word = line.rsplit(':').next()?.trim_matches(|c: char| !c.is_alphanumeric());
    GRADES.iter().find(|(grade, _)| *grade == word).map(|&(_, level)| level)
}

/// The problem that `text` links to, if it links to only one.
pub(super) fn linked_source(text: &str) -> Option<(String, u64)> {
    let mut links = links(text);
    let first = links.next()?;
    links.all(|link| link == first).then(|| (first.0.to_owned(), first.1))
}

fn links(text: &str) -> impl Iterator<Item = (&'static str, u64)> {
    LINKS.iter().flat_map(|&(site, address)| {
        text.split(address).skip(1).filter_map(move |rest| {
            let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
            Some((site, digits.parse::<u64>().ok()?))
        })
    })
}

/// `text` on one line, if it is short enough to be a title.
pub(super) fn title(text: &str) -> Option<String> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let title = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    (1..=120).contains(&title.chars().count()).then_some(title)
}

/// A count of milliseconds or mebibytes, if it is believable.
pub(super) fn limit(amount: f64) -> Option<u64> {
    (1.0..=1e6).contains(&amount).then(|| amount.round() as u64)
}

/// The number before the first `unit`.
fn amount(text: &str, unit: &str) -> Option<f64> {
    let before = text.split_once(unit)?.0.trim_end();
    let digits = before.rsplit(|c: char| !(c.is_ascii_digit() || matches!(c, '.' | ','))).next()?;
    digits.replace(',', "").parse().ok()
}
