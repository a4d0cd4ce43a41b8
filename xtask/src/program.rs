//! How this program was called.

use std::env;

/// What to type to run this program, for the commands that it suggests.
pub fn name() -> &'static str {
    let is_run_by_cargo = env::var("CARGO_PKG_NAME").is_ok_and(|package| package == "xtask");
    if is_run_by_cargo { "cargo xtask" } else { "kata" }
}
