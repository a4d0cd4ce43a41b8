//! Seeded properties: what is printed reads back the same, and nothing panics.

use kata_judge::Rng;
use kata_judge::model::signature::{Integer, Type};
use rstest::rstest;
use serde_json::{Value, json};

use super::{pairs, rows};
use crate::{parse, signature};

fn text(rng: &mut Rng, pieces: &[&str], most: usize) -> String {
    (0..rng.between(0..=most)).map(|_| *rng.pick(pieces)).collect()
}

fn kind(rng: &mut Rng) -> Type {
    if rng.chance(0.4) {
        return Type::List(Box::new(kind(rng)));
    }
    rng.pick(&[Type::Bool, Type::Int(Integer::I64), Type::Float, Type::Text]).clone()
}

fn value(rng: &mut Rng, kind: &Type) -> Value {
    const PIECES: [&str; 22] = [
        "a", "한", "007", " ", ",", "[", "]", "\"", "'", "’", "\\", "\t", "\n", "|", "`", "<b>",
        "&lt;", "*", "#", "=", "result", "😀",
    ];
    match kind {
        Type::Bool => rng.chance(0.5).into(),
        Type::Int(_) => (rng.between(i64::MIN..=i64::MAX) >> rng.between(0..=63_u32)).into(),
        Type::Float => (f64::from(rng.between(-9999..=9999_i32)) / 7.0).into(),
        Type::Text => text(rng, &PIECES, 5).into(),
        Type::List(item) => (0..rng.between(0..=2_usize)).map(|_| value(rng, item)).collect(),
        _ => unreachable!("`kind` makes no other"),
    }
}

/// A header and rows, each ending in the answer.
type Cells = Vec<Vec<String>>;

fn tabs(cells: &Cells) -> String {
    cells.iter().map(|row| row.join("\t") + "\n").collect()
}

fn spaces(cells: &Cells) -> String {
    tabs(cells).replace('\t', " ")
}

fn comments(cells: &Cells) -> String {
    tabs(cells).lines().flat_map(|line| ["# ", line, "\n"]).collect()
}

fn downward(cells: &Cells) -> String {
    let column = |index: usize| cells.iter().map(|row| row[index].clone()).collect();
    tabs(&(0..cells[0].len()).map(column).collect())
}

fn markdown(cells: &Cells) -> String {
    let escaped = tabs(cells).replace('&', "&amp;").replace('|', "\\|");
    escaped.replace('\t', " | ").replacen('\n', "\n-|-\n", 1)
}

fn html(cells: &Cells) -> String {
    let escaped = tabs(cells).replace('&', "&amp;").replace('<', "&lt;");
    format!("<table><td>{}</table>", escaped.replace('\t', "<td>").replace('\n', "<tr><td>"))
}

fn leetcode(cells: &Cells) -> String {
    let example = |row: &Vec<String>| {
        let (answer, args) = row.split_last().unwrap();
        let args: Vec<_> =
            cells[0].iter().zip(args).map(|(name, arg)| format!("{name} = {arg}")).collect();
        format!("Input: {}\nOutput: {answer}\n", args.join(", "))
    };
    cells[1..].iter().map(example).collect()
}

/// Random examples as cells, and as [`rows`] should report them.
fn examples(rng: &mut Rng) -> (Cells, Value) {
    let params = &["box", "N", "max_len"][..rng.between(1..=3_usize)];
    let kinds: Vec<_> = (0..=params.len()).map(|_| kind(rng)).collect();
    let mut cells = vec![params.iter().chain(&["result"]).map(|name| name.to_string()).collect()];
    let mut expected = vec![json!(params)];
    for _ in 0..rng.between(1..=4_usize) {
        let row: Vec<_> = kinds.iter().map(|kind| value(rng, kind)).collect();
        let is_repeat =
            |earlier: &Value| earlier.as_array().unwrap().starts_with(&row[..params.len()]);
        if expected[1..].iter().any(is_repeat) {
            continue;
        }
        cells.push(row.iter().map(Value::to_string).collect());
        expected.push(row.into());
    }
    (cells, expected.into())
}

#[rstest]
fn a_printed_table_reads_back_the_same(
    #[values(tabs, spaces, comments, downward, markdown, html, leetcode)] print: fn(
        &Cells,
    ) -> String,
) {
    for seed in 0..300 {
        let (cells, expected) = examples(&mut Rng::new(seed));
        let text = print(&cells);
        assert_eq!(rows(&text), expected, "seed {seed}:\n{text}");
    }
}

#[test]
fn fenced_examples_read_back_the_same() {
    const PIECES: [&str; 10] =
        ["1", " ", "\t", "\n", "# ", "```", "<p>", "&lt;", "예제 입력 1", "힌트"];
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let [input, answer] = [(); 2].map(|()| text(&mut rng, &PIECES, 6) + "\n");
        let page = format!("## 예제 입력 1\n~~~\n{input}~~~\n## 예제 출력 1\n~~~\n{answer}~~~\n");
        assert_eq!(pairs(&parse(&page).unwrap().examples), [(&*input, &*answer)], "seed {seed}");
    }
}

#[test]
fn no_input_panics() {
    const PIECES: [&str; 44] = [
        "\n",
        "\n",
        "\t",
        " ",
        "\u{a0}",
        "[",
        "]",
        ",",
        "\"",
        "'",
        "“",
        "’",
        "\\",
        "\\u",
        "d83d",
        "1",
        "000",
        "-",
        ".",
        "e",
        "한",
        "|",
        "`",
        "```",
        "# ",
        "=",
        "(",
        ")",
        "{\"tests\":",
        "result",
        "<table>",
        "</table>",
        "<td>",
        "<pre>",
        "</pre>",
        "&",
        "\n입출력 예\n",
        "\n예제 입력 1\n",
        "\n## 예제 출력 1\n",
        "Input:",
        "Output:",
        "a: Vec<",
        ">",
        "->",
    ];
    let printers =
        [tabs, spaces, comments, downward, markdown, html, leetcode, |_: &Cells| String::new()];
    for seed in 0..4000 {
        let mut rng = Rng::new(seed);
        let print = *rng.pick(&printers);
        let mut page = print(&examples(&mut rng).0);
        for _ in 0..rng.between(1..=6_usize) {
            let start = page.floor_char_boundary(rng.between(0..=page.len()));
            let end = page.floor_char_boundary(start + rng.between(0..=8_usize));
            page.replace_range(start..end, &text(&mut rng, &PIECES, 5));
        }
        let _ = parse(&page).map(|problem| problem.to_json());
        let _ = signature::parse(&page);
    }
}
