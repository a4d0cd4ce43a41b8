//! `dist`: the program as a release archive.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use harness::message;
use serde::Serialize;

use super::Context;
use crate::cargo;
use crate::view::{self, Output, Screen};

#[derive(Serialize)]
pub struct Packed {
    archive: PathBuf,
}

pub fn run(context: &Context) -> Result<Packed> {
    let workspace = context.need_workspace("dist")?;
    let program = cargo::build(workspace, env!("CARGO_PKG_NAME"), "release")?;
    let name = format!("kata-gym-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let folder = workspace.target().join("dist");
    let archive = folder.join(format!("{name}.tar.gz"));
    let pack = || -> io::Result<File> {
        fs::create_dir_all(&folder)?;
        let mut tar =
            tar::Builder::new(GzEncoder::new(File::create(&archive)?, Compression::default()));
        tar.append_path_with_name(program, format!("{name}/kata{EXE_SUFFIX}"))?;
        tar.append_path_with_name(workspace.root.join("README.md"), format!("{name}/README.md"))?;
        tar.into_inner()?.finish()
    };
    pack().with_context(|| message!("dist-cannot-write", path = archive.display()))?;
    Ok(Packed { archive })
}

impl Output for Packed {
    fn render(&self, screen: &mut Screen) {
        screen.line(message!("dist-wrote", path = view::path(&self.archive)));
    }
}
