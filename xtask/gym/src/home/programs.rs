//! Has a kata remember the learner's generator and brute force, in its `kata.toml`.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_judge::model::text;
use kata_judge::model::workspace::Workspace;
use kata_judge::{message, toolchain};
use toml_edit::{Array, DocumentMut, table, value};

/// A `kata.toml` that names the programs. The rest of it, comments included, stays as it is.
pub struct ChangedManifest {
    pub path: PathBuf,
    /// The file does not say this yet.
    pub is_new: bool,
    text: String,
}

impl ChangedManifest {
    pub fn new(
        workspace: &Workspace,
        slug: &str,
        against: &[PathBuf],
        generator: Option<&Path>,
    ) -> Result<Self> {
        ensure!(
            !workspace.is_built_in() || workspace.is_data(slug),
            message!("remember-built-in", slug)
        );
        let path = workspace.problem(slug).join("kata.toml");
        let old = text::read(&path)?;
        let mut manifest: DocumentMut = old.parse()?;
        let programs = manifest.entry("programs").or_insert(table());
        if !against.is_empty() {
            let files = against.iter().map(|file| as_written(workspace, file));
            programs["against"] = value(files.collect::<Result<Array>>()?);
        }
        if let Some(file) = generator {
            programs["generators"] = value(Array::from_iter([as_written(workspace, file)?]));
        }
        let text = manifest.to_string();
        Ok(Self { is_new: text != old, path, text })
    }

    pub fn write(&self) -> Result<()> {
        let path = &self.path;
        let staged = path.with_extension("toml.new");
        fs::write(&staged, &self.text)
            .and_then(|()| fs::rename(&staged, path))
            .with_context(|| message!("remember-cannot-write", path = path.display()))
    }
}

/// A file below the kata's root is named from the kata's folder, so that the whole can be moved.
fn as_written(workspace: &Workspace, file: &Path) -> Result<String> {
    ensure!(file.is_file(), message!("program-no-file", path = file.display()));
    toolchain::of_file(file)?;
    let file = path::absolute(file)?;
    let below = file.strip_prefix(workspace.writable_root()).ok();
    let written = below.map_or_else(|| file.clone(), |below| Path::new("../..").join(below));
    Ok(written.to_str().with_context(|| message!("client-path-not-utf-8"))?.to_owned())
}
