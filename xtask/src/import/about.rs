//! A problem's title, source and limits. They are conveniences, so doubt leaves them out.

use super::page::{Page, PageLine};
use super::words::{key, section, trim};
use super::{Imported, markdown};

const PROGRAMMERS: &str = "Programmers";
const BAEKJOON: &str = "Baekjoon";
const LINKS: [(&str, &str); 3] = [
    (PROGRAMMERS, "programmers.co.kr/learn/courses/30/lessons/"),
    (BAEKJOON, "acmicpc.net/problem/"),
    (BAEKJOON, "boj.kr/"),
];
const TIERS: [&str; 7] = ["bronze", "silver", "gold", "platinum", "diamond", "ruby", "unrated"];

/// Fills in what a page states. Links are sought in its source `text`, where HTML keeps them.
pub(super) fn describe(problem: &mut Imported, lines: &[PageLine], text: &str) {
    let lines = || lines.iter().map(|line| trim(&line.text)).filter(|text| !text.is_empty());
    let heading = page_title(lines());
    let hub = heading.and_then(hub_heading);
    problem.title = hub.map(|(_, title, _)| title).or(heading).and_then(title);
    problem.source =
        hub.map(|(site, _, number)| (site.to_owned(), number)).or_else(|| linked_source(text));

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

/// The site, title and number in BaekjoonHub's `[level 1] 귤 상자 - 900001`.
fn hub_heading(heading: &str) -> Option<(&'static str, &str, u64)> {
    let (rank, rest) = heading.strip_prefix('[')?.split_once(']')?;
    let (title, number) = rest.rsplit_once(" - ")?;
    let rank = rank.to_lowercase();
    let site = if rank.starts_with("level") {
        PROGRAMMERS
    } else if TIERS.iter().any(|tier| rank.starts_with(tier)) {
        BAEKJOON
    } else {
        return None;
    };
    Some((site, title, trim(number).parse().ok()?))
}

/// The problem that `text` links to, if it links to only one.
pub(super) fn linked_source(text: &str) -> Option<(String, u64)> {
    let mut links = LINKS.iter().flat_map(|&(site, address)| {
        text.split(address).skip(1).filter_map(move |rest| {
            let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
            Some((site, digits.parse::<u64>().ok()?))
        })
    });
    let first = links.next()?;
    links.all(|link| link == first).then(|| (first.0.to_owned(), first.1))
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
