//! Finds case files, for the tests and the judge alike.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

/// Every `.toml` and `.in` file at or below `root`, sorted.
pub fn case_files(root: &Path) -> walkdir::Result<Vec<PathBuf>> {
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry)) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_case(entry.path()) => {
                files.push(entry.into_path());
            }
            // Emacs marks a file that is being edited with a hidden link to nowhere.
            Err(error) if !error.path().is_some_and(has_hidden_name) || error.depth() == 0 => {
                return Err(error);
            }
            _ => {}
        }
    }
    Ok(files)
}

fn is_hidden(entry: &DirEntry) -> bool {
    has_hidden_name(entry.path())
}

fn has_hidden_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub fn is_case(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("toml") || end.eq_ignore_ascii_case("in"))
}
