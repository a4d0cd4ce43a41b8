//! A progress bar on standard error, for work that takes long enough to wonder about.

use std::fmt::Write;
use std::time::Duration;

use harness::tool::{Event, text};
use indicatif::{ProgressBar, ProgressState, ProgressStyle};

/// After this long without news, the bar says how long it has been. A limit may be most of a minute.
const WORRYING: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Progress {
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Shows progress and warnings, and passes over other events.
    pub fn follow(&mut self, event: &Event) {
        match event {
            Event::Progress { doing, done, total } => self.show(doing, *done, *total),
            Event::Warning(warning) => {
                self.clear();
                super::warn(warning);
            }
            _ => {}
        }
    }

    pub fn show(&mut self, doing: &str, done: usize, total: usize) {
        let bar = self.bar.get_or_insert_with(|| {
            let style =
                ProgressStyle::with_template("  {spinner} {bar:16} {pos}/{len} {wait}{wide_msg}");
            let style = style.expect("the template is sound").with_key("wait", wait);
            let bar = ProgressBar::no_length().with_style(style);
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
        bar.set_message(text::harmless(doing));
    }

    /// Call this before printing anything.
    pub fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

fn wait(state: &ProgressState, line: &mut dyn Write) {
    if state.elapsed() > WORRYING {
        let _ = write!(line, "({} s on this step) ", state.elapsed().as_secs());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
