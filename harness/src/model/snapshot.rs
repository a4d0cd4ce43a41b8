//! The insta snapshot beside each case: the reference's answer when it was last blessed.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64;

use super::files::Files;
use super::text;

/// A longer answer is stored as a summary and a digest.
const MOST_BYTES: usize = 2_000;

/// The text that stands for an answer: JSON, which keeps the spaces that insta would trim.
pub fn render(answer: &Value) -> String {
    let json = answer.to_string();
    if json.len() <= MOST_BYTES {
        return json;
    }
    let size = match answer {
        Value::Array(items) => format!("{} items", items.len()),
        _ => format!("{} bytes", json.len()),
    };
    format!("{size}: {}\nxxh3: {:016x}", text::clip(&json, 60), xxh3_64(json.as_bytes()))
}

/// The answer that a snapshot's text holds, unless it is only a digest.
pub fn answer(text: &str) -> Option<Value> {
    text.parse().ok()
}

/// The text stored at `path`, if there is such a file.
pub fn read(files: Files, path: &Path) -> Result<Option<String>> {
    if !files.exists(path) {
        return Ok(None);
    }
    // insta reads only from the disk. What it writes is a header between two rules, then the text.
    let snapshot = files.read(path)?;
    let text = snapshot.strip_prefix("---\n").and_then(|rest| rest.split_once("---\n"));
    let (_, text) = text.with_context(|| {
        crate::text!(
            "snapshot-damaged",
            "{path} is damaged; delete it and run `bless`",
            path = path.display()
        )
    })?;
    Ok(Some(text.trim().to_owned()))
}

/// insta's own assertion, which may write the snapshot. Give it only the reference's answers.
pub fn assert(path: &Path, answer: &Value) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(path.parent().expect("a snapshot lies in a folder"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let name = path.file_stem().expect("a snapshot has a name").to_string_lossy();
    settings.bind(|| insta::assert_snapshot!(&*name, render(answer)));
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_digest_notices_a_change_beyond_the_summary() {
        let mut items = vec![7; 5_000];
        let before = render(&json!(items));
        items[4_999] = 8;
        assert_ne!(render(&json!(items)), before);
        assert!(before.starts_with("5000 items: [7,7,") && before.len() < 120);
        assert_eq!(answer(&before), None);
    }

    #[test]
    fn leading_spaces_survive() {
        assert_eq!(answer(&render(&json!("  @\n"))), Some(json!("  @\n")));
    }
}
