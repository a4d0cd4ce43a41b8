//! `update`: brings a workspace and the user's katas up to this version.

use gym::update::Updated;
use kata_judge::message;

use crate::program;
use crate::view::{self, Output, Screen};

impl Output for Updated {
    fn render(&self, screen: &mut Screen) {
        let Self { from, to, written, removed, .. } = self;
        screen.prose(match written + removed {
            _ if !self.is_whole => message!("update-only-katas", count = self.migrated.len()),
            0 => message!("update-nothing", to),
            _ => message!("update-done", from, to, written, removed),
        });
        if let count @ 1.. = self.new_katas.len() {
            screen.prose(message!("update-new-katas", count, program = program::name()));
        }
        let aside = self.set_aside_in.as_deref().map(view::path).unwrap_or_default();
        let is_migrated = |path: &String| {
            self.migrated.iter().any(|slug| path.starts_with(&format!("problems/{slug}/")))
        };
        let edits =
            Vec::from_iter(self.set_aside.iter().filter(|path| !is_migrated(path)).cloned());
        for (heading, items) in [
            (message!("update-migrated", folder = aside), &self.migrated),
            (message!("update-left-out"), &self.left_out),
            (message!("update-kept"), &self.kept),
            (message!("update-set-aside", folder = aside), &edits),
        ] {
            if !items.is_empty() {
                screen.blank().prose(heading);
                screen.lines(items.iter().map(|item| format!("  {item}").into()));
            }
        }
    }
}
