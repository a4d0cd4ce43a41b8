//! Pages that are marked up as Codeforces' are.

use rstest::rstest;

use super::{assert_refused, assert_warns, pairs};
use crate::parse;

const HEADER: &str = r#"<div class="header"><div class="title">B. Pots &amp; Lids</div>
    <div class="time-limit"><div class="property-title">time</div>1.5 seconds</div>
    <div class="memory-limit"><div class="property-title">memory</div>64 megabytes</div>
    <div class="input-file"><div class="property-title">input</div>standard input</div></div>"#;

fn half(class: &str, text: &str) -> String {
    let title = r#"<div class="title">Ввод<div class="input-output-copier">Copy</div></div>"#;
    format!(r#"<div class="{class}">{title}<pre id="a">{text}</pre></div>"#)
}

fn samples(texts: &[[&str; 2]]) -> String {
    let halves = texts.iter().map(|[input, output]| half("input", input) + &half("output", output));
    let title = r#"<div class="section-title">Examples</div>"#;
    format!(r#"<div class="sample-tests">{title}{}</div>"#, halves.collect::<String>())
}

#[rstest]
#[case::breaks("2<br /><br> a&lt;b<br/>")]
#[case::line_feeds("\n2\n\n a&lt;b\n")]
#[case::windows("\r\n2\r\n\r\n a&lt;b\r\n")]
#[case::divs("\n<div class='test-example-line'>2</div><div></div><div>&nbsp;a&lt;b</div>")]
#[case::divs_with_breaks("<div>2</div>\n<div><br></div>\n<div> a&lt;b</div>\n")]
fn every_layout_gives_the_same_lines(#[case] text: &str) {
    let problem = parse(&samples(&[[text, "1"], ["", text]])).unwrap();
    assert_eq!(pairs(&problem.examples), [("2\n\n a<b\n", "1\n"), ("", "2\n\n a<b\n")]);
}

#[test]
fn the_header_and_the_statement_are_read_without_the_site_around_them() {
    let page = format!(
        r#"<!DOCTYPE html><div class="title">메뉴</div><div class="problem-statement">{HEADER}
        <p>Cover $$$n$$$ pots.</p>{}<div class="section-title">Note</div><p>One lid fits.</p>
        </div><p>Footer</p>"#,
        samples(&[["1", "2"]])
    );
    let problem = parse(&page).unwrap();
    assert_eq!(problem.title.as_deref(), Some("B. Pots & Lids"));
    assert_eq!((problem.time_limit_ms, problem.memory_mib), (Some(1500), Some(64)));
    assert_eq!(problem.statement.unwrap(), "Cover $n$ pots.\n\n## Note\n\nOne lid fits.\n");
}

#[test]
fn an_output_may_have_no_input() {
    let problem = parse(&half("output", "hi")).unwrap();
    assert_eq!(pairs(&problem.examples), [("", "hi\n")]);
    assert_warns(&problem, &["this output has no input"]);
}

#[rstest]
#[case(half("input", "1"), "line 1: Input has no Output")]
#[case(samples(&[["1", "2"]]) + "\n" + &half("output", "3"), "line 2: Output has no Input")]
#[case(half("input", "1") + &half("output", "2").replace("</pre>", ""), "never closed")]
#[case(samples(&[["1", "2"]]).repeat(2), "several problems")]
#[case(HEADER.replace("standard input", "pots.in") + &samples(&[["1", "2"]]), "the file `pots.in`")]
#[case(samples(&[["1", "2"]]).replace("Examples", "Interaction"), "interactive")]
fn a_page_that_cannot_be_judged_is_refused(#[case] page: String, #[case] cause: &str) {
    assert_refused(parse(&page), cause);
}
