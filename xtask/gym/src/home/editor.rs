//! The `Cargo.toml` through which rust-analyzer sees the Rust attempts.

use std::fs;

use anyhow::Result;
use kata_judge::toolchain::RUST;

use super::{EXAMS, Home};

/// Marks the manifest as ours to rewrite.
const HEAD: &str = "# Written by `kata start`, so that rust-analyzer sees the attempts.\n";
const PACKAGE: &str = "[package]\nname = \"attempts\"\nedition = \"2024\"\n\n[workspace]\n\n\
                       [lints.rust]\ndead_code = \"allow\"\n";

/// A package outside the workspace, so that a broken attempt breaks no build. It holds the
/// attempts of the latest exam too, since an editor is told of only this one manifest.
pub fn update(home: &Home, slugs: &[String]) -> Result<()> {
    let exams = fs::read_dir(home.0.join(EXAMS)).into_iter().flatten().flatten();
    let exam = exams.filter_map(|folder| folder.file_name().to_str()?.parse::<u32>().ok()).max();
    let mut targets = String::new();
    for slug in slugs {
        let file = RUST.file_name(slug);
        let in_exam =
            exam.map(|exam| (format!("exam-{exam}-{slug}"), format!("{EXAMS}/{exam}/{file}")));
        for (name, file) in [(slug.clone(), file)].into_iter().chain(in_exam) {
            if home.0.join(&file).is_file() {
                // A library, because a function attempt has no `main`.
                targets += &format!(
                    "\n[[example]]\nname = {name:?}\npath = {file:?}\ncrate-type = [\"lib\"]\n"
                );
            }
        }
    }
    let path = home.0.join("Cargo.toml");
    let is_wanted = if path.exists() {
        fs::read_to_string(&path)?.starts_with(HEAD)
    } else {
        !targets.is_empty()
    };
    if is_wanted {
        fs::write(path, format!("{HEAD}{PACKAGE}{targets}"))?;
    }
    Ok(())
}
