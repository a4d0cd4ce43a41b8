//! Lines that are waiting to be printed, and the size of the terminal that they are for.

use std::env;
use std::io::{self, IsTerminal};

use console::Term;

use super::line::{Line, faint, plain};

#[derive(Default)]
pub struct Screen(pub(super) Vec<Line>);

impl Screen {
    pub fn line(&mut self, line: impl Into<Line>) -> &mut Self {
        self.lines([line.into()])
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = Line>) -> &mut Self {
        self.0.extend(lines);
        self
    }

    pub fn blank(&mut self) -> &mut Self {
        self.line("")
    }

    /// A paragraph, as wide as is easy to read.
    pub fn prose(&mut self, text: impl Into<Line>) -> &mut Self {
        self.lines(text.into().wrapped(prose_width()))
    }

    /// On a terminal, a row that is too wide is cut short, since wrapping would break the columns.
    pub fn table(&mut self, header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> &mut Self {
        let mut table: Vec<Vec<Line>> = vec![header.iter().map(faint).collect()];
        table.extend(rows.map(|row| row.iter().map(plain).collect()));
        let widest = |column| table.iter().filter_map(|row| row.get(column)).map(Line::width).max();
        let widths: Vec<usize> = (0..header.len()).filter_map(widest).collect();
        let most = if io::stdout().is_terminal() { width() } else { usize::MAX };
        self.lines(table.iter().map(|row| {
            let cells = row.iter().zip(&widths).map(|(cell, width)| cell.padded(width + 2));
            cells.collect::<Line>().trimmed().truncated(most)
        }))
    }
}

/// The columns that output may use.
pub fn width() -> usize {
    let columns = Term::stdout().size_checked().map(|(_, columns)| columns);
    columns.or_else(|| setting("COLUMNS")).map_or(100, usize::from).max(40)
}

pub fn prose_width() -> usize {
    width().min(100)
}

/// The lines that the terminal shows at once.
pub fn height() -> usize {
    let lines = Term::stdout().size_checked().map(|(lines, _)| lines);
    lines.or_else(|| setting("LINES")).map_or(40, usize::from)
}

fn setting(name: &str) -> Option<u16> {
    env::var(name).ok()?.parse().ok()
}
