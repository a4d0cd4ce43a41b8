//! How `trace` and `replay` show their steps: on a page, one at a time, or all at once.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_judge::model::picture::Picture;
use serde::Serialize;

use super::replay::Replayed;
use crate::view::{Output, Printer, Screen, html, player, replay};

pub trait Playable: Serialize {
    fn has_steps(&self) -> bool;

    fn play(&self, printer: &Printer, title: &str) -> Result<()>;

    fn list(&self, screen: &mut Screen, title: &str);
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct Stepped<T> {
    steps: T,
    #[serde(skip)]
    presentation: Presentation,
}

enum Presentation {
    Page(PathBuf),
    Played,
    List { title: String },
}

/// Writes the `page` if a `file` is named, and else plays the steps if there is a terminal.
pub fn present<T: Playable>(
    printer: &Printer,
    title: &str,
    steps: T,
    file: Option<&Path>,
    page: impl FnOnce(&T) -> String,
) -> Result<Stepped<T>> {
    let presentation = if let Some(file) = file {
        html::write(file, &page(&steps))?;
        Presentation::Page(file.to_owned())
    } else if steps.has_steps() && player::can_play(printer) {
        steps.play(printer, title)?;
        Presentation::Played
    } else {
        Presentation::List { title: title.to_owned() }
    };
    Ok(Stepped { steps, presentation })
}

impl<T: Playable> Output for Stepped<T> {
    fn render(&self, screen: &mut Screen) {
        match &self.presentation {
            Presentation::Page(file) => html::announce(screen, file),
            Presentation::Played => {}
            Presentation::List { title } => self.steps.list(screen, title),
        }
    }
}

impl Playable for Picture {
    fn has_steps(&self) -> bool {
        !self.frames.is_empty()
    }

    fn play(&self, printer: &Printer, title: &str) -> Result<()> {
        player::play(printer, title, self)
    }

    fn list(&self, screen: &mut Screen, title: &str) {
        player::render(screen, title, self);
    }
}

impl Playable for Replayed {
    fn has_steps(&self) -> bool {
        !self.replay.recording.steps.is_empty()
    }

    fn play(&self, printer: &Printer, title: &str) -> Result<()> {
        replay::play(printer, title, &self.replay)
    }

    fn list(&self, screen: &mut Screen, title: &str) {
        replay::render(screen, title, &self.replay);
    }
}
