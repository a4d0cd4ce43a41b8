//! The katas that are linked into the `kata` program, and the files that it carries.

use harness::AnyKata;
use harness::model::files::EmbeddedFile;

pub static KATAS: &[AnyKata] = include!(concat!(env!("OUT_DIR"), "/katas.rs"));

/// Their folders under `problems` and `testdata`.
pub static KATA_FILES: &[EmbeddedFile] = include!(concat!(env!("OUT_DIR"), "/kata_files.rs"));

/// The rest of the workspace, for `init`. Empty in a dev build, so that editing it rebuilds nothing.
pub static OTHER_FILES: &[EmbeddedFile] = include!(concat!(env!("OUT_DIR"), "/other_files.rs"));
