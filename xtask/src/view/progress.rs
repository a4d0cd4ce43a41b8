//! A progress bar on standard error, for work that takes long enough to wonder about.

use std::fmt::Write;
use std::time::Duration;

use indicatif::{ProgressState, ProgressStyle};
use kata_judge::model::protocol::Event;
use kata_judge::{message, words};

use super::{Printer, plain};

/// After this long without news, the bar says how long it has been. A limit may be most of a minute.
const WORRYING: Duration = Duration::from_secs(2);

pub struct ProgressBar<'p> {
    printer: &'p Printer,
}

impl<'p> ProgressBar<'p> {
    pub fn new(printer: &'p Printer) -> Self {
        Self { printer }
    }

    /// Shows progress and warnings, and passes over other events.
    pub fn follow(&self, event: &Event) {
        match event {
            Event::Progress { phase, done, total } => {
                self.show(&words::phase(phase), *done, *total)
            }
            Event::Warning(warning) => self.printer.warn(words::warning(warning)),
            _ => {}
        }
    }

    pub fn show(&self, doing: &str, done: usize, total: usize) {
        if self.printer.is_json {
            return;
        }
        let mut bar = self.printer.bar();
        let bar = bar.get_or_insert_with(|| {
            let style =
                ProgressStyle::with_template("  {spinner} {bar:16} {pos}/{len} {wait}{wide_msg}");
            let style = style.expect("the template is sound").with_key("wait", wait);
            let bar = indicatif::ProgressBar::no_length().with_style(style);
            if !bar.is_hidden() {
                bar.enable_steady_tick(Duration::from_millis(100));
            }
            bar
        });
        bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        });
        bar.reset_elapsed();
        bar.set_message(plain(doing).as_ansi().to_owned());
    }

    /// Call this before printing anything.
    pub fn clear(&self) {
        self.printer.clear_bar();
    }
}

fn wait(state: &ProgressState, line: &mut dyn Write) {
    if state.elapsed() > WORRYING {
        let _ =
            write!(line, "({}) ", message!("grading-waiting", seconds = state.elapsed().as_secs()));
    }
}

impl Drop for ProgressBar<'_> {
    fn drop(&mut self) {
        self.clear();
    }
}
