//! Tell which cells of a table are parameters and which are answers, whichever way it runs.

use anyhow::{Context, Result, bail, ensure};
use kata_judge::message;

use super::column::starts_with_value;
use super::excerpt;
use super::literal::is_delimited;
use super::page::{Row, Table};
use super::words::{check_params, is_answer, is_identifier, is_remark, key, name};

/// Examples whose values are still text.
#[derive(Default)]
pub(super) struct Grid<'a> {
    pub(super) params: Vec<String>,
    /// For each parameter and then for the answer, the line and text of each example's cell.
    pub(super) columns: Vec<Vec<(usize, &'a str)>>,
    /// What was assumed about the columns.
    pub(super) warnings: Vec<String>,
}

/// Whether `row` titles the columns of a table with one example a row.
pub(super) fn is_header(row: &Row) -> bool {
    let is_name = |title: &String| is_identifier(&name(title));
    row.cells.iter().skip(1).any(|title| is_answer(title))
        && row.cells.iter().filter(|title| is_name(title)).count() >= 2
        && !row.cells.iter().any(|title| is_delimited(title))
}

/// The examples in `table`, or `None` if it has no answers and so is about something else.
pub(super) fn read(table: &Table) -> Result<Option<Grid<'_>>> {
    let Some((header, body)) = table.rows.split_first() else {
        return Ok(None);
    };
    let runs_down = !is_header(header) && body.iter().any(|row| is_answer(row.cell(0)));
    if !runs_down && !header.cells.iter().any(|title| is_answer(title)) {
        return Ok(None);
    }
    if let Some(flaw) = &table.flaw {
        bail!("{flaw}");
    }
    // A parameter may itself be called `answer`, so the last such title wins.
    let answer = header.cells.iter().rposition(|title| is_answer(title)).unwrap_or(0);
    let grid = if runs_down { downward(&table.rows) } else { across(header, body, answer) };
    grid.map(Some)
}

/// The examples in a table that must hold some, although no title is a usual one for answers.
/// It is `None` unless every title is a name, and there are values below them.
pub(super) fn read_by_last_column(table: &Table) -> Result<Option<Grid<'_>>> {
    let (header, body) = (&table.rows[0], &table.rows[1..]);
    let has_names = header.cells.iter().all(|title| is_identifier(&name(title)));
    let has_values = body.iter().flat_map(|row| &row.cells).any(|cell| starts_with_value(cell));
    let answer = header.cells.iter().rposition(|title| !is_remark(title)).unwrap_or(0);
    if answer == 0 || !has_names || !has_values || is_downward_header(header) {
        return Ok(None);
    }
    if let Some(flaw) = &table.flaw {
        bail!("{flaw}");
    }
    let mut grid = across(header, body, answer)?;
    grid.warnings.push(message!("import-answer-assumed", title = excerpt(header.cell(answer))));
    Ok(Some(grid))
}

/// One example a row.
fn across<'a>(header: &Row, body: &'a [Row], answer: usize) -> Result<Grid<'a>> {
    let line = header.line;
    let body: Vec<_> = body.iter().filter(|row| row.cells != header.cells).collect();
    ensure!(!body.is_empty(), message!("import-header-alone", line));
    for row in &body {
        ensure!(
            row.cells.len() <= header.cells.len() && row.cells.len() > answer,
            message!(
                "import-row-unlike-header",
                line = row.line,
                cells = row.cells.len(),
                header = line,
                width = header.cells.len()
            )
        );
        ensure!(
            !(is_header(row) && row.cell(answer) == header.cell(answer)),
            message!("import-second-header", line = row.line, header = line)
        );
    }
    let mut kept: Vec<usize> = (0..header.cells.len())
        .filter(|&column| column != answer && is_param(header.cell(column), column, answer, &body))
        .collect();
    let params: Vec<_> = kept.iter().map(|&column| name(header.cell(column))).collect();
    check_params(&params).with_context(|| message!("import-line", line))?;
    kept.push(answer);
    check_width(&body, kept.iter().max().map_or(0, |last| last + 1))?;
    let cells = |&column: &usize| body.iter().map(|row| (row.line, row.cell(column))).collect();
    let left_out = (0..).zip(&header.cells).filter(|(column, title)| {
        !kept.contains(column) && title.is_ascii() && is_identifier(title)
    });
    let warnings = left_out.map(|(_, title)| message!("import-column-left-out", title)).collect();
    Ok(Grid { params, columns: kept.iter().map(cells).collect(), warnings })
}

/// Whether a column holds arguments, and not labels or notes.
///
/// An English title such as `note` or `no` is a fine name for a parameter, so it is set aside only
/// when its place or its cells agree.
fn is_param(title: &str, column: usize, answer: usize, body: &[&Row]) -> bool {
    let word = key(title).unwrap_or_default();
    if is_remark(title) {
        return false;
    }
    if column > answer {
        let is_note = matches!(
            word.as_str(),
            "note"
                | "notes"
                | "explanation"
                | "comment"
                | "description"
                | "remark"
                | "remarks"
                | "comments"
                | "memo"
        );
        return !is_note && name(title).is_ascii() && !title.is_empty();
    }
    let cells = || body.iter().map(|row| row.cell(column));
    let is_counted =
        || cells().zip(1..).all(|(cell, count): (_, usize)| ordinal(cell) == Some(count));
    match word.as_str() {
        "" => !(cells().all(str::is_empty) || is_counted()),
        "no" | "case" | "example" | "test" | "testcase" => {
            !(column == 0 && answer > 1 && is_counted())
        }
        _ => true,
    }
}

/// The 2 of `2`, `#2`, `예시 2` or `2번`.
fn ordinal(label: &str) -> Option<usize> {
    label.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()
}

/// One parameter a row and one example a column. The answer's row ends a block of such rows.
fn downward(rows: &[Row]) -> Result<Grid<'_>> {
    let header = rows.first().filter(|row| is_downward_header(row));
    let is_example =
        |column: &usize| !header.is_some_and(|header| is_note_title(header.cell(*column)));
    let rows: Vec<_> = rows
        .iter()
        .filter(|row| {
            header.is_none_or(|header| header.cells != row.cells) && !is_note_title(row.cell(0))
        })
        .collect();
    let mut grid = Grid::default();
    for block in rows.split_inclusive(|row| is_answer(row.cell(0))) {
        let line = block[0].line;
        let (last, params) = (block[block.len() - 1], &block[..block.len() - 1]);
        ensure!(is_answer(last.cell(0)), message!("import-no-result-row", line));
        let params: Vec<_> = params.iter().map(|row| name(row.cell(0))).collect();
        check_params(&params).with_context(|| message!("import-line", line))?;
        let width = block.iter().map(|row| row.cells.len()).fold(2, usize::max);
        let kept: Vec<_> = (1..width).filter(is_example).collect();
        check_width(block, kept.last().map_or(0, |last| last + 1))?;
        let columns = block
            .iter()
            .map(|row| kept.iter().map(|&column| (row.line, row.cell(column))).collect());
        grid.append(Grid { params, columns: columns.collect(), ..Grid::default() }, line)?;
    }
    ensure!(
        grid.columns.iter().any(|column| !column.is_empty()),
        message!("import-only-descriptions")
    );
    Ok(grid)
}

fn check_width(rows: &[&Row], width: usize) -> Result<()> {
    match rows.iter().find(|row| row.cells.len() < width) {
        Some(row) => {
            bail!(message!("import-row-too-short", line = row.line, cells = row.cells.len(), width))
        }
        None => Ok(()),
    }
}

fn is_note_title(title: &str) -> bool {
    matches!(title, "설명" | "비고" | "참고")
}

/// Whether `row` reads like `매개변수 | 값`, as opposed to a first parameter and its value.
fn is_downward_header(row: &Row) -> bool {
    let is_value_title = |title: &str| {
        let word = key(title).unwrap_or_default();
        let word = word.trim_end_matches(|c: char| c.is_ascii_digit());
        !is_delimited(title)
            && (is_remark(word) || matches!(word, "값" | "value" | "example" | "case"))
    };
    let titles_names = matches!(
        row.cell(0),
        "" | "매개변수" | "파라미터" | "변수" | "변수명" | "인자" | "항목" | "구분"
    );
    titles_names || is_value_title(row.cell(1))
}

impl Grid<'_> {
    /// Adds the examples of `other`, which starts on `line`.
    pub(super) fn append(&mut self, other: Self, line: usize) -> Result<()> {
        if self.params.is_empty() {
            *self = other;
            return Ok(());
        }
        ensure!(
            self.params == other.params,
            message!(
                "import-other-parameters",
                line,
                here = other.params.join(", "),
                earlier = self.params.join(", ")
            )
        );
        for (column, more) in self.columns.iter_mut().zip(other.columns) {
            column.extend(more);
        }
        Ok(())
    }
}
