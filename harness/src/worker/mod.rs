//! A program that holds a kata is its worker. Its arguments say what it is to do.
//!
//! The judge links no kata of a workspace. It asks for inputs through [`remote`], and has solutions
//! run through [`solve`]. A kata's own tests use the same two, under the limits of [`limited`].

#[allow(unsafe_code)]
mod clock;
pub(crate) mod guard;
pub(crate) mod limited;
mod linked;
pub mod remote;
mod serve;
pub mod solve;
mod usage;
mod watch;

use std::env;
use std::process::ExitCode;

use crate::{AnyKata, wording};

/// After the slug, it has the worker leave its sentences to be translated.
pub const MARK_FLAG: &str = "--mark-sentences";

/// The two files that are also part of the judge's shim for Rust attempts.
pub const SHIM: [(&str, &str); 2] =
    [("clock.rs", include_str!("clock.rs")), ("serve.rs", include_str!("serve.rs"))];

/// The `main` of a kata, outside `cargo test`.
pub fn serve(kata: AnyKata) -> ExitCode {
    serve_if_asked(&[kata]).unwrap_or_else(|| {
        eprintln!(
            "error: this program serves the gym's commands. Try `cargo xtask judge {}`.\n\
             If `kata` has started it, that is older than this workspace: install it again.",
            kata.slug
        );
        ExitCode::from(2)
    })
}

/// `None` unless the arguments are a worker's flag and the slug of one of `katas`.
pub fn serve_if_asked(katas: &[AnyKata]) -> Option<ExitCode> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [flag, slug, rest @ ..] = &arguments[..] else { return None };
    let work: fn(AnyKata) = match flag.to_str()? {
        solve::FLAG => solve::main,
        remote::FLAG => remote::main,
        _ => return None,
    };
    let kata = katas.iter().find(|kata| *slug == kata.slug)?;
    if rest.iter().any(|flag| flag == MARK_FLAG) {
        wording::set_translator(wording::mark);
    }
    work(*kata);
    Some(ExitCode::SUCCESS)
}
