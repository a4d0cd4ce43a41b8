//! How this program was called, and what is built into it.
//!
//! `cargo xtask` leaves the katas out, so that editing one never rebuilds it, and one that does not
//! compile breaks nothing else.

use std::env;

#[cfg(feature = "built-in")]
pub use built_in::{KATA_FILES, KATAS, OTHER_FILES};
use kata_judge::model::files::Files;

#[cfg(not(feature = "built-in"))]
pub use nothing::*;

#[cfg(not(feature = "built-in"))]
mod nothing {
    use kata_judge::model::files::EmbeddedFile;

    pub static KATAS: &[kata_judge::AnyKata] = &[];
    pub static KATA_FILES: &[EmbeddedFile] = &[];
    pub static OTHER_FILES: &[EmbeddedFile] = &[];
}

pub static FILES: Files = Files { embedded: KATA_FILES };

/// What to type to run this program, for the commands that it suggests.
pub fn name() -> &'static str {
    let is_run_by_cargo =
        env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
    if is_run_by_cargo { "cargo xtask" } else { "kata" }
}
