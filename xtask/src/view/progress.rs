//! A progress bar on standard error, for work that takes long enough to wonder about.

use std::time::Duration;

use harness::tool::{Event, text};
use indicatif::{ProgressBar, ProgressStyle};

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
            let style = ProgressStyle::with_template("  {spinner} {bar:16} {pos}/{len} {wide_msg}");
            let bar = ProgressBar::no_length().with_style(style.expect("the template is sound"));
            if !bar.is_hidden() {
                bar.enable_steady_tick(Duration::from_millis(100));
            }
            bar
        });
        bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        });
        bar.set_message(text::harmless(doing));
    }

    /// Call this before printing anything.
    pub fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
