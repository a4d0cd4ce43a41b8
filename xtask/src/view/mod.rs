//! What the terminal shows. Text from users and their programs passes through `harmless` first.

/// `println!` that drops colour where it is unwanted, and stops quietly when the reader has gone.
macro_rules! say {
    ($($text:tt)*) => {
        $crate::view::print_line(&format!($($text)*))
    };
}

pub mod exhibit;
pub mod html;
pub mod lesson;
pub mod markdown;
mod picture;
pub mod player;
pub mod progress;
pub mod sheet;
pub mod style;
pub mod time;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::{env, process};

use comfy_table::{Table, presets};
use console::{Term, measure_text_width, truncate_str};
use harness::tool::text::harmless;
use serde::Serialize;

use style::{FAINT, WARN};

pub fn print_line(line: &str) {
    // In one piece, so that it costs one write.
    if anstream::stdout().write_all(format!("{line}\n").as_bytes()).is_err() {
        process::exit(2);
    }
}

pub fn json(value: &impl Serialize) {
    let text = serde_json::to_string(value).expect("it is plain data");
    // JSON escapes most control characters, but not these, which some terminals obey.
    let escaped = text.chars().fold(String::new(), |mut json, letter| {
        match letter {
            '\u{7f}'..='\u{9f}' => json += &format!("\\u{:04x}", u32::from(letter)),
            _ => json.push(letter),
        }
        json
    });
    let _ = writeln!(io::stdout(), "{escaped}");
}

pub fn warn(message: &str) {
    anstream::eprintln!("{WARN}warning:{WARN:#} {}", harmless(message));
}

/// News that is no part of the command's own output.
pub fn notice(message: &str) {
    for line in wrap(message, width()) {
        anstream::eprintln!("{WARN}{line}{WARN:#}");
    }
}

/// A paragraph, as wide as is easy to read.
pub fn prose(text: &str) {
    wrap(&harmless(text), width().min(100)).iter().for_each(|line| print_line(line));
}

/// "1 hint", "2 hints".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// How this program was called, for the commands that it suggests.
pub fn program() -> &'static str {
    let is_run_by_cargo =
        env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
    if is_run_by_cargo { "cargo xtask" } else { "kata" }
}

/// A path as short as it can be typed from here.
pub fn path(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let relative = path.strip_prefix(here).ok().filter(|rest| !rest.as_os_str().is_empty());
    harmless(&relative.unwrap_or(path).display().to_string())
}

/// The columns that output may use.
pub fn width() -> usize {
    let columns = Term::stdout().size_checked().map(|(_, columns)| columns);
    columns.or_else(|| setting("COLUMNS")).map_or(100, usize::from).max(40)
}

/// The lines that make one screen.
pub fn height() -> usize {
    let lines = Term::stdout().size_checked().map(|(lines, _)| lines);
    lines.or_else(|| setting("LINES")).map_or(40, usize::from)
}

fn setting(name: &str) -> Option<u16> {
    env::var(name).ok()?.parse().ok()
}

pub fn clear_screen() {
    if io::stdout().is_terminal() {
        let _ = Term::stdout().clear_screen();
    } else {
        say!("");
    }
}

/// Prose as lines of at most `width` columns.
pub fn wrap(prose: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in prose.split_whitespace() {
        match lines.last_mut() {
            Some(line) if measure_text_width(line) + 1 + measure_text_width(word) <= width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// On a terminal, a row that is too wide is cut short, since wrapping would break the columns.
pub fn table(header: &[&str], rows: impl Iterator<Item = Vec<String>>) {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header);
    table.add_rows(rows.map(|row| row.iter().map(|cell| harmless(cell)).collect::<Vec<_>>()));
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    let most = if io::stdout().is_terminal() { width() } else { usize::MAX };
    for (index, line) in table.lines().enumerate() {
        let style = if index == 0 { FAINT } else { anstyle::Style::new() };
        say!("{style}{}{style:#}", truncate_str(line.trim_end(), most, "…"));
    }
}
