//! The only code that writes to standard output and standard error, but for the progress bar.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use anyhow::Result;
use console::Term;
use gym::Listener;
use kata_judge::message;
use serde::Serialize;
use serde_json::json;

use super::line::{Line, styled};
use super::screen::{self, Screen};
use super::style::{BAD, WARN};

/// What a command returns. With `--json` it is serialised, and otherwise rendered.
pub trait Output: Serialize {
    fn render(&self, screen: &mut Screen);

    fn status(&self) -> ExitCode {
        ExitCode::SUCCESS
    }
}

pub struct Printer {
    pub is_json: bool,
    /// The first write that failed. A command goes on without its screen, so its work is recorded.
    failure: OnceLock<io::Error>,
    /// It is kept here so that a warning from anywhere can clear it first.
    bar: Mutex<Option<indicatif::ProgressBar>>,
}

impl Printer {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, failure: OnceLock::new(), bar: Mutex::default() }
    }

    pub fn show(&self, output: impl Output) -> ExitCode {
        self.json(&output);
        self.print(|screen| output.render(screen));
        output.status()
    }

    /// Prints what `render` adds, unless the output is JSON. Colour is dropped where it is unwanted.
    pub fn print(&self, render: impl FnOnce(&mut Screen)) {
        if !self.is_json {
            let mut screen = Screen::default();
            render(&mut screen);
            let text: String = screen.0.iter().flat_map(|line| [line.as_ansi(), "\n"]).collect();
            self.write(anstream::stdout(), &text);
        }
    }

    pub fn clear(&self) {
        if io::stdout().is_terminal() {
            let _ = Term::stdout().clear_screen();
        } else {
            self.print(|screen| _ = screen.blank());
        }
    }

    pub fn warn(&self, message: impl AsRef<str>) {
        self.clear_bar();
        let warning = styled(WARN, message!("printer-warning")) + " " + message;
        if io::stderr().is_terminal() && !warning.as_ansi().contains('\n') {
            warning.wrapped(screen::width()).iter().for_each(aside);
        } else {
            aside(&warning);
        }
    }

    /// News that is no part of the command's own output.
    pub fn notice(&self, message: &str) {
        self.clear_bar();
        styled(WARN, message).wrapped(screen::width()).iter().for_each(aside);
    }

    pub(super) fn bar(&self) -> MutexGuard<'_, Option<indicatif::ProgressBar>> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn clear_bar(&self) {
        if let Some(bar) = self.bar().take() {
            bar.finish_and_clear();
        }
    }

    pub fn json_error(&self, message: &str) {
        self.json(&json!({ "error": message }));
    }

    pub fn has_failed(&self) -> bool {
        self.failure.get().is_some()
    }

    /// Reports a command's error, or output that was lost, and gives the exit status.
    pub fn finish(&self, outcome: Result<ExitCode>) -> ExitCode {
        let message = match (outcome, self.failure.get()) {
            (Err(error), _) => format!("{error:#}"),
            (Ok(status), None) => return status,
            // The reader has seen all that it wants, as `head` does.
            (_, Some(error)) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::from(2),
            (_, Some(error)) => message!("printer-cannot-write", error),
        };
        self.json_error(&message);
        aside(&(styled(BAD, message!("printer-error")) + " " + message));
        ExitCode::from(2)
    }

    fn json(&self, value: &impl Serialize) {
        if self.is_json {
            let mut text = String::new();
            for letter in serde_json::to_string(value).expect("it is plain data").chars() {
                match letter {
                    // JSON escapes most control characters, but not these, which some terminals obey.
                    '\u{7f}'..='\u{9f}' => text += &format!("\\u{:04x}", u32::from(letter)),
                    _ => text.push(letter),
                }
            }
            self.write(io::stdout(), &(text + "\n"));
        }
    }

    fn write(&self, mut stream: impl Write, text: &str) {
        if let Err(error) = stream.write_all(text.as_bytes()) {
            let _ = self.failure.set(error);
        }
    }
}

impl Listener for Printer {
    fn warn(&self, message: &str) {
        Self::warn(self, message);
    }

    fn notice(&self, message: &str) {
        Self::notice(self, message);
    }
}

fn aside(line: &Line) {
    let _ = writeln!(anstream::stderr(), "{}", line.as_ansi());
}
