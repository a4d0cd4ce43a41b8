//! `start`: a starter file for an attempt.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use harness::tool::{Language, Workspace, starter};

use super::Context;
use crate::catalogue::{self, Kata};
use crate::view;

/// Marks the manifest as ours to rewrite.
const MANIFEST_HEAD: &str = "# Written by `kata start`, so that rust-analyzer sees the attempts.\n";

#[derive(clap::Args)]
pub struct Args {
    /// The kata's slug, Korean title or source number
    slug: String,
    /// The language [default: that of your latest attempt, else python]
    #[arg(long, value_enum)]
    lang: Option<Lang>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Lang {
    #[value(alias = "py")]
    Python,
    #[value(alias = "rs")]
    Rust,
}

pub fn run(context: &Context, args: &Args) -> Result<()> {
    let workspace = &context.workspace;
    let kata = catalogue::find(workspace, &args.slug)?;
    let language = language(workspace, &kata, args.lang);
    let (path, is_new) = write(workspace, &workspace.home, &kata, language)?;
    if context.json {
        view::json(&serde_json::json!({ "kata": kata.slug, "path": path, "created": is_new }));
        return Ok(());
    }
    let (path, program, slug) = (view::path(&path), view::program(), &kata.slug);
    if is_new {
        say!("Wrote {path}.");
    } else {
        say!("{path} is there already, and is left as it is.");
    }
    say!(
        "Fill it in, then run `{program} judge {slug}`, or `{program} watch {slug}` to judge every save."
    );
    Ok(())
}

/// The language that was asked for, else that of the latest attempt at this kata or at any.
pub fn language(workspace: &Workspace, kata: &Kata, asked: Option<Lang>) -> Language {
    let latest = || {
        let entries = fs::read_dir(&workspace.home).ok()?.flatten().map(|entry| entry.path());
        entries
            .filter(|path| Language::of(path).is_ok())
            .max_by_key(|path| path.metadata().and_then(|m| m.modified()).ok())
    };
    match asked {
        Some(Lang::Python) => Language::Python,
        Some(Lang::Rust) => Language::Rust,
        None => Language::latest_attempt(&workspace.home, &kata.slug)
            .or_else(latest)
            .and_then(|path| Language::of(&path).ok())
            .unwrap_or(Language::Python),
    }
}

/// Writes a starter in `folder`, unless the attempt is there. Says whether it did.
pub fn write(
    workspace: &Workspace,
    folder: &Path,
    kata: &Kata,
    language: Language,
) -> Result<(PathBuf, bool)> {
    let text = starter::write(language, &kata.manifest, &kata.examples(workspace)?);
    let path = folder.join(language.file_name(&kata.slug));
    let cannot =
        || format!("cannot write {}; make its folder writable, or set KATA_HOME", path.display());
    fs::create_dir_all(folder).with_context(cannot)?;
    let is_new = match File::create_new(&path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => false,
        created => created
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map(|()| true)
            .with_context(cannot)?,
    };
    if language == Language::Rust
        && let Err(error) = write_manifest(workspace, folder)
    {
        view::warn(&format!("rust-analyzer may not see this attempt: {error:#}"));
    }
    Ok((path, is_new))
}

/// A package outside the workspace, so that a broken attempt breaks no build.
fn write_manifest(workspace: &Workspace, folder: &Path) -> Result<()> {
    let path = folder.join("Cargo.toml");
    if path.exists() && !fs::read_to_string(&path)?.starts_with(MANIFEST_HEAD) {
        return Ok(());
    }
    let mut manifest = format!(
        "{MANIFEST_HEAD}[package]\nname = \"attempts\"\nedition = \"2024\"\n\n[workspace]\n"
    );
    manifest += "\n[lints.rust]\ndead_code = \"allow\"\n";
    for slug in workspace.slugs()? {
        let file = Language::Rust.file_name(&slug);
        if folder.join(&file).is_file() {
            // A library, because a function attempt has no `main`.
            manifest += &format!(
                "\n[[example]]\nname = {slug:?}\npath = {file:?}\ncrate-type = [\"lib\"]\n"
            );
        }
    }
    Ok(fs::write(path, manifest)?)
}
