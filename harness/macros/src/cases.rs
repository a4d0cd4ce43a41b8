//! A folder of case files as rstest's attributes.

#[path = "../../../xtask/judge/src/model/discover.rs"]
mod discover;

use std::path::Path;

pub struct CaseName {
    /// Part of a test's name.
    pub name: String,
    /// Below the kata's folder.
    file: String,
}

impl CaseName {
    pub fn attribute(&self) -> String {
        format!("#[case::{}({:?})]\n", self.name, self.file)
    }
}

pub fn find(testdata: &Path) -> Vec<CaseName> {
    let files = discover::case_files(testdata).unwrap_or_default();
    if files.is_empty() {
        // The test meets the same empty or unreadable folder, and reports it properly.
        return vec![CaseName { name: "none_found".to_owned(), file: String::new() }];
    }
    let files = files.iter().filter_map(|file| file.strip_prefix(testdata).ok());
    files
        .map(|file| CaseName { name: identifier(file), file: file.to_string_lossy().into() })
        .collect()
}

/// The file's name as part of a test's name. rstest numbers the cases, so it need not be unique.
fn identifier(file: &Path) -> String {
    let name = file.with_extension("").to_string_lossy().to_lowercase();
    let mut words: Vec<&str> = name
        .split(|letter| !matches!(letter, 'a'..='z' | '0'..='9' | '가'..='힣'))
        .filter(|word| !word.is_empty())
        .collect();
    // A lone word could be a keyword.
    if words.len() < 2 || words[0].starts_with(|letter: char| letter.is_ascii_digit()) {
        words.insert(0, "file");
    }
    words.join("_")
}
