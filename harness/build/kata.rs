//! The build script of every kata: it lists the case files for rstest and notes what is unwritten.
//!
//! rstest's own `#[files]` misses a case added after the last build, and would not always find
//! what the judge finds. Here the folder is watched, and walked by the judge's own code.

#[path = "../src/describe/discover.rs"]
mod discover;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let slug = env::var("CARGO_PKG_NAME").expect("cargo names the package");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names the output folder"));
    let testdata = Path::new("../../testdata").join(slug);
    println!("cargo::rerun-if-changed={}", testdata.display());
    fs::write(out.join("with_every_case.rs"), with_every_case(&testdata))?;

    flag("naive_is_stub", code("src/naive.rs").contains("todo!("));
    flag("reference_is_stub", code("src/reference.rs").contains("todo!("));
    flag("generator_is_stub", !code("src/inputs.rs").contains("fn random"));
    flag("pitfalls_are_stub", !code("src/pitfalls.rs").contains("Pitfall::"));
    Ok(())
}

/// A macro that gives each `#[rstest]` function inside it one `#[case]` a file.
fn with_every_case(testdata: &Path) -> String {
    let files = discover::case_files(testdata).unwrap_or_default();
    let mut cases: String = files
        .iter()
        .filter_map(|file| file.strip_prefix(testdata).ok())
        .map(|file| format!("#[case::{}({:?})]\n", identifier(file), file.to_string_lossy()))
        .collect();
    if cases.is_empty() {
        // The suite meets the same empty or unreadable folder, and reports it properly.
        cases.push_str("#[case::none_found(\"\")]");
    }
    format!(
        "macro_rules! with_every_case {{
            ($(#[$rstest:ident] $(#[$($attribute:tt)*])* fn $name:ident $case:tt $body:block)*) => {{
                $(#[$rstest] {cases} $(#[$($attribute)*])* fn $name $case $body)*
            }};
        }}"
    )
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

/// A source file without its comments.
fn code(file: &str) -> String {
    let Ok(text) = fs::read_to_string(file) else { return String::new() };
    println!("cargo::rerun-if-changed={file}");
    text.lines().filter_map(|line| line.split("//").next()).collect()
}

fn flag(name: &str, set: bool) {
    println!("cargo::rustc-check-cfg=cfg({name})");
    if set {
        println!("cargo::rustc-cfg={name}");
    }
}
