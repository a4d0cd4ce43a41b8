//! Codeforces' HTML, whose parts are told by their classes, in whichever language it is written.

use anyhow::{Context, Result, bail, ensure};
use kata_judge::message;

use super::element::Element;
use super::words::trim;
use super::{Examples, Form, Imported, StdioCase, about, excerpt, leeway, statement};

/// The problem in `html`, or `None` if it has no sample in this form.
pub(super) fn read(html: &str) -> Result<Option<Imported>> {
    let page = Element::parse(html)?;
    let halves = page.select(&is_half);
    if halves.is_empty() {
        return Ok(None);
    }
    ensure_judgeable(&page)?;
    let mut problem = Imported::new(Form::Labelled, Examples::Stdio(cases(&halves)?));
    if let [output] = halves[..] {
        problem.warnings.push(message!("import-input-assumed-empty", line = output.line));
    }
    let header = page.select(&is_header).into_iter().next();
    let field = |class| Some(trim(&header?.first(class)?.text));
    let amount = |class| field(class)?.split_whitespace().next()?.parse::<f64>().ok();
    problem.title = field("title").and_then(about::title);
    problem.time_limit_ms = amount("time-limit").and_then(|seconds| about::limit(seconds * 1000.0));
    problem.memory_mib = amount("memory-limit").and_then(about::limit);
    statement::describe_from_html(&mut problem, &statement_of(&page, html));
    leeway::infer(&mut problem);
    Ok(Some(problem))
}

fn ensure_judgeable(page: &Element) -> Result<()> {
    ensure!(page.all("sample-tests").len() <= 1, message!("import-several-problems"));
    let is_interaction =
        |title: &&Element| matches!(trim(&title.text), "Interaction" | "Протокол взаимодействия");
    ensure!(!page.all("section-title").iter().any(is_interaction), message!("import-interactive"));
    for stream in ["input-file", "output-file"].into_iter().filter_map(|class| page.first(class)) {
        let name = trim(&stream.text);
        let is_file = name.contains('.') && !name.contains(' ');
        ensure!(!is_file, message!("import-html-file", file = excerpt(name)));
    }
    Ok(())
}

fn cases(halves: &[&Element]) -> Result<Vec<StdioCase>> {
    if let [output] = halves
        && output.is("output")
    {
        return Ok(vec![StdioCase::new("", &text(output)?)]);
    }
    let case = |pair: &[&Element]| match pair {
        [input, output] if input.is("input") && output.is("output") => {
            Ok(StdioCase::new(&text(input)?, &text(output)?))
        }
        _ => {
            let (present, missing) =
                if pair[0].is("input") { ("Input", "Output") } else { ("Output", "Input") };
            bail!(message!("import-label-unpaired", line = pair[0].line, present, missing))
        }
    };
    halves.chunks(2).map(case).collect()
}

/// The problem's own HTML, without its header and samples, and with its section titles as headings.
fn statement_of(page: &Element, html: &str) -> String {
    let problem = page.first("problem-statement").unwrap_or(page);
    let is_cut = |part: &Element| {
        is_header(part) || is_half(part) || part.is("sample-tests") || part.is("section-title")
    };
    let mut statement = String::new();
    let mut copied = problem.span.start;
    for part in problem.select(&is_cut) {
        if is_header(part) {
            statement.clear();
        } else {
            statement += &html[copied..part.span.start];
        }
        if part.is("section-title") {
            statement += &format!("<h2>{}</h2>", part.text.replace('<', "&lt;"));
        }
        copied = part.span.end;
    }
    // The site writes three dollar signs where TeX has one.
    (statement + &html[copied..problem.span.end]).replace("$$$", "$")
}

fn is_header(element: &Element) -> bool {
    element.is("header") && has_title(element)
}

/// Whether this is the input or the output of a sample.
fn is_half(element: &Element) -> bool {
    (element.is("input") || element.is("output")) && has_title(element) && element.pre().is_some()
}

fn has_title(element: &Element) -> bool {
    element.children.iter().any(|child| child.is("title"))
}

/// The lines of a sample are either parted by `<br>` or each in a `<div>`.
fn text(half: &Element) -> Result<String> {
    let pre = half.pre().filter(|pre| pre.is_closed);
    let pre = pre.with_context(|| message!("import-block-unclosed", line = half.line))?;
    let line = |div: &Element| div.text.trim_end_matches(['\r', '\n']).to_owned() + "\n";
    let text = match &pre.children[..] {
        [] => pre.text.clone(),
        lines => lines.iter().map(line).collect(),
    };
    Ok(text.replace('\u{a0}', " "))
}
