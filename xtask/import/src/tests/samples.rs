//! The saved pages under `samples`, and the limits on what is read.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rstest::rstest;
use serde_json::Value;

use super::{assert_refused, assert_warns};
use crate::{MAX_BYTES, MAX_DEPTH, parse, read, read_text};

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("samples")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn source(sample: &Path) -> PathBuf {
    entries(sample).find(|path| path.file_stem().unwrap() == "source").unwrap()
}

#[test]
fn every_sample_gives_its_expected_result() {
    let samples: Vec<_> = entries(&samples()).filter(|path| path.is_dir()).collect();
    assert!(!samples.is_empty());
    for sample in samples {
        let expected = fs::read(sample.join("expected.json")).unwrap();
        let expected: Value = serde_json::from_slice(&expected).unwrap();
        let result = read(&source(&sample));
        match expected["refuse"].as_str() {
            Some(why) => assert_refused(result, why.split_once(':').unwrap().0),
            None => assert_eq!(result.unwrap().to_json(), expected, "{}", sample.display()),
        }
    }
}

#[rstest]
#[case("boj-paste", Some("비탈 그리기"), None, Some((1000, 64)))]
#[case("competitive-companion", Some("A. 메아리 / Echo?"), None, Some((1500, 128)))]
#[case("cph-prob-no-final-newline", Some("ropes"), None, Some((3000, 1024)))]
#[case("hub-baekjoon-input-txt", Some("단추 합치기"), Some(("Baekjoon", 900_003)), None)]
#[case("hub-programmers-folder", Some("[연습] 귤 상자"), Some(("Programmers", 900_001)), None)]
#[case("kattis-package", Some("Sock Pairs"), None, None)]
#[case("tab-title-and-prose", Some("화분 세기"), None, None)]
#[case("leetcode-text", None, None, None)]
#[case("tab-cp949", None, None, None)]
fn only_what_is_stated_is_reported(
    #[case] sample: &str,
    #[case] title: Option<&str>,
    #[case] site: Option<(&str, u64)>,
    #[case] limits: Option<(u64, u64)>,
) {
    let problem = read(&source(&samples().join(sample))).unwrap();
    assert_eq!(problem.title.as_deref(), title);
    assert_eq!(problem.source, site.map(|(site, number)| (site.to_owned(), number)));
    assert_eq!(
        (problem.time_limit_ms, problem.memory_mib),
        limits.map_or((None, None), |(ms, mib)| (Some(ms), Some(mib)))
    );
}

#[rstest]
#[case("answer-column-own-title", &["`걸린분`, was taken for the answers"])]
#[case("unnamed-argument", &["taken for one parameter, `tags`"])]
#[case("output-only", &[])]
#[case("table-spills-partly", &[])]
fn what_was_assumed_is_said(#[case] sample: &str, #[case] warnings: &[&str]) {
    assert_warns(&read(&source(&samples().join(sample))).unwrap(), warnings);
}

#[test]
fn links_name_the_source_only_when_they_agree() {
    let page = "https://www.acmicpc.net/problem/12\n예제 입력 1\n1\n예제 출력 1\n2\n";
    assert_eq!(parse(page).unwrap().source, Some(("Baekjoon".to_owned(), 12)));
    assert_eq!(parse(&format!("https://boj.kr/13\n{page}")).unwrap().source, None);
}

#[test]
fn the_size_limit_is_exact_and_stops_reading() {
    use io::Read;
    let spaces = |count: usize| io::repeat(b' ').take(count as u64);
    assert_eq!(read_text(spaces(MAX_BYTES)).unwrap().len(), MAX_BYTES);
    let mut large = spaces(2 * MAX_BYTES);
    assert_refused(read_text(&mut large), "16 MiB");
    assert_eq!(large.limit(), MAX_BYTES as u64 - 1);
}

#[rstest]
#[case::list(|n| format!("a\tresult\n{}{}\t1", "[".repeat(n), "]".repeat(n)))]
#[case::json(|n| format!(r#"{{"tests":[{{"input":"1","output":"2"}}],"x":{}{}}}"#, "[".repeat(n - 1), "]".repeat(n - 1)))]
#[case::html(|n| format!("{}<p>입력 #1<pre>1</pre>출력 #1<pre>2</pre>", "<div>".repeat(n)))]
fn the_nesting_limit_is_exact(#[case] nested: fn(usize) -> String) {
    parse(&nested(MAX_DEPTH)).unwrap();
    assert_refused(parse(&nested(MAX_DEPTH + 1)), "64");
    assert_refused(parse(&nested(50_000)), "64");
}
