//! `dist`: the program as a release archive.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::process::Command;

use anyhow::{Context as _, Result, ensure};

use super::Context;
use crate::{engine, view};

pub fn run(context: &Context) -> Result<()> {
    let workspace = &context.workspace;
    let program = engine::cargo_build(workspace, env!("CARGO_PKG_NAME"), "release")?;

    let name = format!("kata-gym-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let staging = tempfile::tempdir()?;
    let folder = staging.path().join(&name);
    fs::create_dir(&folder)?;
    fs::copy(program, folder.join("kata"))?;
    fs::copy(workspace.root.join("README.md"), folder.join("README.md"))?;

    let dist = workspace.target().join("dist");
    fs::create_dir_all(&dist)?;
    let archive = dist.join(format!("{name}.tar.gz"));
    let mut tar = Command::new("tar");
    let status = tar.arg("-czf").arg(&archive).arg(name).current_dir(&staging).status();
    ensure!(
        status.context("cannot run tar; install it")?.success(),
        "tar could not write {}",
        archive.display()
    );

    if context.json {
        view::json(&serde_json::json!({ "archive": archive }));
    } else {
        say!("Wrote {}.", view::path(&archive));
    }
    Ok(())
}
