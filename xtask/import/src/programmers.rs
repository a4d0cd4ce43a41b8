//! Programmers' example table, picked out from the other tables of a page.

use anyhow::{Context, Result, ensure};
use kata_judge::message;

use super::column::{self, TableCell};
use super::literal::parse_cell;
use super::page::{Page, PageLine, Table};
use super::table::{self, Grid};
use super::words::{Section, section};
use super::{Form, Imported, excerpt, leetcode, pasted};

pub(super) fn read(page: &Page) -> Result<Option<Imported>> {
    let found;
    let tables = match &page.html_tables {
        Some(tables) => tables,
        None => {
            found = pasted::tables(&page.lines);
            &found
        }
    };
    let headings = headings(&page.lines);
    let has_heading = headings.iter().any(|&(_, section)| section == Section::Examples);
    if !has_heading && leetcode::is_in(page) {
        // Its tables explain the examples, and may well have a column of results.
        return Ok(None);
    }
    let candidates: Vec<_> =
        tables.iter().filter(|table| !has_heading || is_under_examples(table, &headings)).collect();

    let mut grid = gather(&candidates, table::read)?;
    if let (None, Some(first), true) = (&grid, candidates.first(), has_heading) {
        let found = gather(&candidates, table::read_by_last_column)?;
        let line = first.rows[0].line;
        grid = Some(found.with_context(|| message!("import-no-answer-column", line))?);
    }
    grid.map(parse).transpose()
}

/// The examples of all the `tables` that `read` finds some in.
fn gather<'a>(
    tables: &[&'a Table],
    read: fn(&Table) -> Result<Option<Grid<'_>>>,
) -> Result<Option<Grid<'a>>> {
    let mut grid = Grid::default();
    let mut previous = None;
    for &table in tables {
        if let Some(more) = read(table)? {
            grid.append(more, table.rows[0].line)?;
            previous = Some(table);
        } else if let Some(previous) = previous {
            check_unrelated(table, previous)?;
        }
    }
    Ok(previous.map(|_| grid))
}

/// The position of each heading that starts or ends the examples.
fn headings(lines: &[PageLine]) -> Vec<(usize, Section)> {
    let sections = lines
        .iter()
        .enumerate()
        .filter_map(|(position, line)| Some((position, section(&line.text)?)));
    sections.filter(|&(_, section)| section != Section::OneExample).collect()
}

fn is_under_examples(table: &Table, headings: &[(usize, Section)]) -> bool {
    let above = &headings[..headings.partition_point(|&(position, _)| position < table.position)];
    matches!(above.last(), Some((_, Section::Examples)))
}

/// A table without answers is passed over, unless it may be more of the examples.
fn check_unrelated(table: &Table, examples: &Table) -> Result<()> {
    let (row, header) = (&table.rows[0], &examples.rows[0]);
    let is_data = |cell: &String| column::starts_with_value(cell);
    let fits = row.cells.len() == header.cells.len()
        && (row.cells.iter().any(is_data) || row.cells.iter().all(|cell| cell.is_ascii()));
    ensure!(
        !(fits || row.cells == header.cells || row.cells.iter().all(is_data)),
        message!(
            "import-row-cut-off",
            line = row.line,
            text = excerpt(&row.cells.join(" ")),
            header = header.line
        )
    );
    Ok(())
}

fn parse(Grid { params, columns, warnings }: Grid) -> Result<Imported> {
    let mut parsed = Vec::new();
    for (index, column) in columns.into_iter().enumerate() {
        let cells = column.into_iter().map(|(line, text)| {
            let literal =
                parse_cell(text).with_context(|| column::place(line, params.get(index)))?;
            Ok(TableCell { line, literal })
        });
        parsed.push(cells.collect::<Result<_>>()?);
    }
    let problem = Imported::new(Form::ProgrammersTable, column::examples(params, parsed)?);
    Ok(Imported { warnings, ..problem })
}
