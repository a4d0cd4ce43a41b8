//! Self-contained pages. All text travels as JSON and is set with `textContent`, so none of it can
//! become markup.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use harness::model::cases;
use harness::model::picture::Picture;
use harness::model::replay::Replay;
use serde_json::{Value, json};

use super::Screen;
use crate::catalogue::KataInfo;

const TRACE: &str = include_str!("../../templates/trace.html");
const REPLAY: &str = include_str!("../../templates/replay.html");
const REPLAY_SCRIPT: &str = include_str!("../../templates/replay.js");

pub fn trace(title: &str, picture: &Picture) -> String {
    filled(TRACE, &json!({ "title": title, "picture": picture }))
}

pub fn replay(title: &str, kata: &KataInfo, replay: &Replay) -> String {
    let Replay { recording, source, case } = replay;
    let input = case.input.as_str().map(String::from);
    let input =
        input.unwrap_or_else(|| cases::assignments(&case.input, kata.manifest.parameters()));
    let data = json!({
        "title": title, "input": input, "ending": super::replay::ending(replay),
        "source": source, "steps": recording.steps, "isCutShort": recording.cut_short,
    });
    filled(&REPLAY.replacen("{{script}}", REPLAY_SCRIPT, 1), &data)
}

fn filled(page: &str, data: &Value) -> String {
    // Without `<`, nothing in the data can end its script element.
    page.replacen("{{data}}", &data.to_string().replace('<', "\\u003c"), 1)
}

/// Only another page is written over.
pub fn write(file: &Path, page: &str) -> Result<()> {
    let is_page = file.extension().is_some_and(|end| end == "html" || end == "htm");
    ensure!(
        is_page || !file.exists(),
        "{} exists and is not a page; name an .html file",
        file.display()
    );
    fs::write(file, page).with_context(|| format!("cannot write {}", file.display()))
}

pub fn announce(screen: &mut Screen, file: &Path) {
    screen.line(format!("Wrote {}. Open it in a browser.", super::path(file)));
}
