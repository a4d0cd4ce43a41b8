//! Examples for standard input, each under a label: `예제 입력 1`, `입력 #1` or `Sample Input 1`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use kata_judge::message;

use super::markdown::{self, Fence};
use super::page::{Page, PageLine};
use super::words::{ends_statement, heading_key, is_hangul, key, opens_examples, section, trim};
use super::{Examples, Form, Imported, StdioCase, excerpt, html};

/// One site's labels for an input and for an output.
struct Wording {
    form: Form,
    labels: [&'static str; 2],
}

const WORDINGS: [Wording; 7] = [
    Wording { form: Form::Baekjoon, labels: ["예제 입력 ", "예제 출력 "] },
    Wording { form: Form::ProgrammersStdio, labels: ["입력 #", "출력 #"] },
    Wording { form: Form::Labelled, labels: ["입력 예제 ", "출력 예제 "] },
    Wording { form: Form::Labelled, labels: ["입력 예시 ", "출력 예시 "] },
    Wording { form: Form::Labelled, labels: ["입력 예 ", "출력 예 "] },
    Wording { form: Form::Labelled, labels: ["Sample Input ", "Sample Output "] },
    Wording { form: Form::Labelled, labels: ["Example Input ", "Example Output "] },
];

const INPUT: usize = 0;
const OUTPUT: usize = 1;

pub(super) struct Label {
    wording: &'static Wording,
    side: usize,
    pub(super) number: Option<usize>,
    /// It is a heading or is in bold, so the text below follows Markdown's rules.
    is_markdown: bool,
}

struct Block<'a> {
    label: Label,
    line: &'a PageLine<'a>,
    body: Body<'a>,
}

enum Body<'a> {
    /// Its bounds were marked, so every character counts.
    Exact(String),
    /// All that lies between one label and the next.
    Loose(&'a [PageLine<'a>]),
}

/// What a page says of its input, which tells an output that needs none from one that lost it.
#[derive(Clone, Copy, PartialEq)]
enum StatedInput {
    Denied,
    Described,
    Unmentioned,
}

/// Whether some line of `text` is a label.
pub(super) fn is_in(text: &str) -> bool {
    text.lines().any(|line| !line.contains(['<', '>']) && Label::parse(line).is_some())
}

pub(super) fn read(page: &Page) -> Result<Option<Imported>> {
    let mut blocks = blocks(within_comment(&page.lines))?;
    let Some(wording) = blocks.first().map(|block| block.label.wording) else {
        return Ok(None);
    };
    // Browsers differ in what they put under a label. What every block starts with is not data.
    drop_common_line(&mut blocks, |line| matches!(trim(&line.text), "복사" | "Copy"));
    drop_common_line(&mut blocks, |line| line.is_blank());

    let name = |side: usize, number: usize| format!("{}{number}", wording.labels[side]);
    let mut pairs: BTreeMap<usize, [Option<(usize, String)>; 2]> = BTreeMap::new();
    let mut unnumbered = 0;
    for block in &blocks {
        let (label, line) = (&block.label, block.line.number);
        unnumbered += usize::from(label.number.is_none() && label.side == INPUT);
        let number = label.number.unwrap_or(unnumbered.max(1));
        let (name, slot) =
            (name(label.side, number), &mut pairs.entry(number).or_default()[label.side]);
        if let Some((first, _)) = slot {
            bail!(message!("import-label-repeated", line, name, first));
        }
        let text =
            block.text(page).with_context(|| message!("import-label-on-line", name, line))?;
        *slot = Some((line, text));
    }
    let mut warnings = Vec::new();
    if let [Block { label: Label { side: OUTPUT, number: None | Some(1), .. }, line, .. }] =
        &blocks[..]
    {
        let input = StatedInput::of(page);
        if input != StatedInput::Described {
            pairs.entry(1).or_default()[INPUT] = Some((line.number, String::new()));
        }
        if input == StatedInput::Unmentioned {
            warnings.push(message!("import-input-assumed-empty", line = line.number));
        }
    }
    let cases = pairs.into_iter().map(|(number, pair)| match pair {
        [Some((_, input)), Some((_, answer))] => Ok(StdioCase::new(&input, &answer)),
        [input, answer] => {
            let (present, missing) =
                if input.is_some() { (INPUT, OUTPUT) } else { (OUTPUT, INPUT) };
            let line = input.or(answer).map_or(0, |(line, _)| line);
            bail!(message!(
                "import-label-unpaired",
                line,
                present = name(present, number),
                missing = name(missing, number)
            ))
        }
    });
    let examples = Examples::Stdio(cases.collect::<Result<_>>()?);
    Ok(Some(Imported { warnings, ..Imported::new(wording.form, examples) }))
}

/// Reads 입력 and 출력 as labels, which they are only below a heading of examples.
pub(super) fn read_bare(page: &Page) -> Result<Option<Imported>> {
    let below = page.lines.iter().skip_while(|line| !opens_examples(&line.text));
    let lines =
        below.filter(|line| !opens_examples(&line.text)).map(|PageLine { number, text }| {
            let text = if is_bare_label(text) {
                text.replace('력', "력 예시")
            } else {
                text.to_string()
            };
            PageLine { number: *number, text: text.into() }
        });
    read(&Page {
        lines: lines.collect(),
        html_tables: page.html_tables.as_ref().map(|_| Vec::new()),
    })
}

pub(super) fn is_bare_label(line: &str) -> bool {
    matches!(trim(line).trim_matches(['#', '*', ' ', ':', '[', ']']), "입력" | "출력")
}

impl StatedInput {
    fn of(page: &Page) -> Self {
        let lines = || page.lines.iter().filter(|line| !line.is_blank()).map(|line| &*line.text);
        let heads_input =
            |line: &str| matches!(&*heading_key(line), "입력" | "입력형식" | "입력설명" | "input");
        let is_nothing = |line: &str| {
            let key = heading_key(line);
            matches!(&*key, "없음" | "없다" | "없습니다" | "none" | "출력" | "출력형식" | "output")
                || Label::parse(line).is_some()
        };
        match lines().skip_while(|line| !heads_input(line)).nth(1) {
            Some(first) if is_nothing(first) || denies_input(first) => Self::Denied,
            Some(_) => Self::Described,
            None if lines().any(denies_input) => Self::Denied,
            None => Self::Unmentioned,
        }
    }
}

/// The verbs are whole, because 입력이 없을 때까지 speaks of the end of an input.
fn denies_input(line: &str) -> bool {
    const DENIALS: [&str; 9] = [
        "입력은 없",
        "입력이 없다",
        "입력이 없습니다",
        "입력이 없는 문제",
        "입력 없음",
        "입력은 주어지지 않",
        "입력이 주어지지 않",
        "입력을 받지 않",
        "no input",
    ];
    let line = line.to_lowercase();
    DENIALS.iter().any(|words| line.contains(words))
}

impl Label {
    pub(super) fn parse(line: &str) -> Option<Self> {
        if !line.contains(['력', 'p', 'P']) {
            return None;
        }
        let key = key(line)?;
        let key = key.strip_suffix("복사").or(key.strip_suffix("copy")).unwrap_or(&key);
        let (words, digits) =
            key.split_at(key.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        // The key runs `예제 입력 2: 3` together, but that is not example 23.
        if !line.contains(digits) {
            return None;
        }
        let number = digits.parse().ok();
        let matches = |label: &&str| {
            // Without its `#1`, 입력 heads the description of the format.
            let is_complete = !label.ends_with('#') || (number.is_some() && line.contains('#'));
            let letters = label.chars().filter(|c| c.is_alphabetic());
            is_complete && letters.map(|c| c.to_ascii_lowercase()).eq(words.chars())
        };
        let is_markdown = trim(line).starts_with(['#', '*']);
        WORDINGS.iter().find_map(|wording| {
            let side = wording.labels.iter().position(matches)?;
            Some(Self { wording, side, number, is_markdown })
        })
    }
}

/// `lines` without the code that follows, if the examples stand in a docstring or a block comment.
fn within_comment<'a>(lines: &'a [PageLine<'a>]) -> &'a [PageLine<'a>] {
    let is_label = |line: &PageLine| Label::parse(&line.text).is_some();
    let (Some(first), Some(last)) =
        (lines.iter().position(is_label), lines.iter().rposition(is_label))
    else {
        return lines;
    };
    let count =
        |mark: &str| lines[..=first].iter().flat_map(|line| line.text.matches(mark)).count();
    let is_open = |&(open, close): &(&str, &str)| {
        if open == close { count(open) % 2 == 1 } else { count(open) > count(close) }
    };
    let marks = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("/*", "*/")].into_iter().find(is_open);
    let end = marks
        .and_then(|(_, close)| lines[last..].iter().position(|line| trim(&line.text) == close));
    &lines[..end.map_or(lines.len(), |end| last + end)]
}

fn blocks<'a>(mut lines: &'a [PageLine<'a>]) -> Result<Vec<Block<'a>>> {
    let mut blocks = Vec::new();
    while let Some(line) = lines.split_off_first() {
        let Some(label) = Label::parse(&line.text) else {
            continue;
        };
        let body = match take_marked(&mut lines, &label)? {
            Some(text) => Body::Exact(text),
            None => {
                let end = lines.iter().position(|line| Label::parse(&line.text).is_some());
                Body::Loose(&lines[..end.unwrap_or(lines.len())])
            }
        };
        blocks.push(Block { label, line, body });
    }
    Ok(blocks)
}

/// Takes the fenced or `<pre>` block that `lines` starts with, if it does.
fn take_marked(lines: &mut &[PageLine], label: &Label) -> Result<Option<String>> {
    let is_filler =
        |line: &&PageLine| line.is_blank() || matches!(trim(&line.text), "복사" | "Copy");
    let rest = &lines[lines.iter().take_while(is_filler).count()..];
    let Some((first, inside)) = rest.split_first() else {
        return Ok(None);
    };
    let unclosed = || message!("import-block-unclosed", line = first.number);
    // A row of tildes in a plain paste is the sea.
    if let Some(fence) =
        Fence::open(&first.text).filter(|_| label.is_markdown || first.text.contains('`'))
    {
        let end =
            inside.iter().position(|line| fence.is_closed_by(&line.text)).with_context(unclosed)?;
        *lines = &inside[end + 1..];
        return Ok(Some(join(inside[..end].iter().map(|line| fence.content(&line.text)))));
    }
    if label.is_markdown && html::starts_with_tag(&first.text, &["pre"]) {
        let end =
            rest.iter().position(|line| line.text.contains("</pre>")).with_context(unclosed)?;
        *lines = &rest[end + 1..];
        let page = html::render(&join(rest[..=end].iter().map(|line| &*line.text)))?;
        return take_marked(&mut &page.lines[..], &Label { is_markdown: false, ..*label });
    }
    Ok(None)
}

fn drop_common_line(blocks: &mut [Block], is_filler: fn(&PageLine) -> bool) {
    let starts_with_filler = |block: &Block| match block.body {
        Body::Loose(lines) => lines.first().is_none_or(is_filler),
        Body::Exact(_) => false,
    };
    if blocks.iter().all(starts_with_filler) {
        for block in blocks {
            if let Body::Loose(lines) = &mut block.body {
                lines.split_off_first();
            }
        }
    }
}

impl Block<'_> {
    fn text(&self, page: &Page) -> Result<String> {
        let lines = match &self.body {
            Body::Exact(text) => return Ok(text.clone()),
            Body::Loose(lines) => self.bounded(lines),
        };
        // What precedes the label's words is indentation, a heading's mark or a comment's.
        let margin = self.line.text.split(char::is_alphabetic).next().unwrap_or("");
        let all_start_with =
            |start: &str| lines.iter().all(|line| line.is_blank() || line.text.starts_with(start));
        let is_commented = !trim(margin).is_empty()
            && lines.first().is_some_and(|line| line.text.starts_with(margin));
        let has_stray_fence = lines.iter().any(|line| trim(&line.text).starts_with("```"));
        let lost_its_spacing = page.html_tables.is_some() && !lines.is_empty();
        ensure!(
            !(is_commented || has_stray_fence || lost_its_spacing),
            message!("import-block-unclear")
        );
        if self.label.side == OUTPUT {
            check_output(lines)?;
        }
        let indent = if self.label.is_markdown { "    " } else { margin };
        let indent = if all_start_with(indent) { indent } else { "" };
        let lines = lines.iter().map(|line| line.text.strip_prefix(indent).unwrap_or(&line.text));
        Ok(join(lines).replace('\u{a0}', " "))
    }

    /// `lines` without the sections that follow an output, and without the page's own gaps.
    fn bounded<'a>(&self, mut lines: &'a [PageLine<'a>]) -> &'a [PageLine<'a>] {
        let Label { side, is_markdown, .. } = self.label;
        if is_markdown {
            lines = &lines[lines.iter().take_while(|line| line.is_blank()).count()..];
        }
        let ends_output = |line: &PageLine| {
            let is_markup = markdown::heading(&line.text).is_some() || trim(&line.text) == "---";
            section(&line.text).is_some()
                || ends_statement(&line.text)
                || (is_markdown && is_markup)
        };
        if side == OUTPUT {
            lines = &lines[..lines.iter().position(ends_output).unwrap_or(lines.len())];
        }
        &lines[..lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1)]
    }
}

/// Baekjoon prints the explanation of an example straight under its output, with no heading. So an
/// output that turns into prose is doubtful, and one that is prose from its first line is not.
fn check_output(lines: &[PageLine]) -> Result<()> {
    let first = lines.first().with_context(|| message!("import-output-empty"))?;
    let signs: [fn(&str) -> bool; 3] = [|text| text.contains(is_hangul), is_sentence, heads_notes];
    let turns_to_prose =
        |line: &&PageLine| signs.iter().any(|sign| sign(&line.text) && !sign(&first.text));
    if let Some(prose) = lines.iter().find(turns_to_prose) {
        bail!(message!("import-output-or-prose", line = prose.number, text = excerpt(&prose.text)));
    }
    Ok(())
}

fn is_sentence(text: &str) -> bool {
    let words = text.split_whitespace().filter(|word| word.starts_with(char::is_alphabetic));
    trim(text).ends_with("다.") || trim(text).ends_with(['.', ':']) && words.count() >= 4
}

fn heads_notes(text: &str) -> bool {
    let title = key(text.split(':').next().unwrap_or(text)).unwrap_or_default();
    let title = title.trim_end_matches(|c: char| c.is_ascii_digit() || c == 's');
    matches!(title, "note" | "hint" | "explanation" | "sampleexplanation" | "constraint")
}

fn join<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(|line| [line, "\n"]).collect()
}
