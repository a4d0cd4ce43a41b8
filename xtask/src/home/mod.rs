//! The learner's folder: `attempts/`, or `KATA_HOME`. Nothing here overwrites or deletes their work.

pub mod attempts;
pub mod exams;
pub mod history;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Makes a folder in `parent`, named by the first free number from `first`. Of two commands that
/// try at once, only one can make each.
fn claim_folder(parent: &Path, first: u32) -> io::Result<(u32, PathBuf)> {
    fs::create_dir_all(parent)?;
    for number in first..u32::MAX {
        let folder = parent.join(number.to_string());
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            made => return made.map(|()| (number, folder)),
        }
    }
    Err(io::Error::other("every number is taken"))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}; make its folder writable, or set KATA_HOME", path.display())
}
