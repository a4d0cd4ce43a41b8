//! A wheel whose one script is the program itself, so that pip puts `kata` on the PATH.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use gym::VERSION;
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// For `python -m kata_gym`, where pip's folder of scripts is not on the PATH.
const MAIN: &str = include_str!("../../templates/wheel_main.py");

pub fn file_name() -> String {
    format!("kata_gym-{VERSION}-{}.whl", tag(OS, ARCH))
}

pub fn write(wheel: &Path, program: &Path, readme: &Path) -> Result<()> {
    let metadata = format!(
        "Metadata-Version: 2.1\nName: kata-gym\nVersion: {VERSION}\nSummary: {}\n\
         Requires-Python: >=3.8\nDescription-Content-Type: text/markdown\n\n{}",
        kata_gym::DESCRIPTION,
        kata_judge::model::text::read(readme)?
    );
    let about = format!(
        "Wheel-Version: 1.0\nGenerator: kata-gym\nRoot-Is-Purelib: false\nTag: {}\n",
        tag(OS, ARCH)
    );
    let info = format!("kata_gym-{VERSION}.dist-info");
    let files: [(String, Vec<u8>, u32); 4] = [
        (format!("kata_gym-{VERSION}.data/scripts/kata{EXE_SUFFIX}"), fs::read(program)?, 0o755),
        ("kata_gym/__main__.py".to_owned(), MAIN.into(), 0o644),
        (format!("{info}/METADATA"), metadata.into(), 0o644),
        (format!("{info}/WHEEL"), about.into(), 0o644),
    ];
    let (mut zip, mut record) = (ZipWriter::new(File::create(wheel)?), String::new());
    for (name, bytes, mode) in files {
        let digest = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&bytes));
        record += &format!("{name},sha256={digest},{}\n", bytes.len());
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(&bytes)?;
    }
    zip.start_file(format!("{info}/RECORD"), SimpleFileOptions::default())?;
    writeln!(zip, "{record}{info}/RECORD,,")?;
    Ok(zip.finish().map(drop)?)
}

/// A Mac's version is the oldest that Rust builds for. A `manylinux` tag would promise a C library
/// that the build has not been checked against.
fn tag(system: &str, processor: &str) -> String {
    let platform = match (system, processor) {
        ("windows", "x86_64") => "win_amd64".to_owned(),
        ("windows", "aarch64") => "win_arm64".to_owned(),
        ("macos", "aarch64") => "macosx_11_0_arm64".to_owned(),
        ("macos", _) => format!("macosx_10_12_{processor}"),
        _ => format!("{system}_{processor}"),
    };
    format!("py3-none-{platform}")
}
