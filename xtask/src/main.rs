//! The `kata` program, which `cargo xtask` runs: all that a person sees or keeps.
//!
//! It links no kata. To judge, it builds that kata's binary and listens to it, so a kata that does
//! not compile breaks nothing else.

#[macro_use]
mod view;

mod bench;
mod catalogue;
mod commands;
mod contents;
mod engine;
mod home;
mod import;
mod practice;
mod scaffold;

use std::env;
use std::process::ExitCode;

use clap::Parser;
use harness::tool::text::harmless;
use serde_json::json;

use commands::Cli;
use view::style::BAD;

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| {
        let mut flags = env::args_os().take_while(|word| word != "--");
        if error.use_stderr() && flags.any(|flag| flag == "--json") {
            view::json(&json!({ "error": error.to_string().trim_start_matches("error: ") }));
        }
        error.exit()
    });
    let json = cli.json;
    cli.run().unwrap_or_else(|error| {
        let message = format!("{error:#}");
        if json {
            view::json(&json!({ "error": message }));
        }
        anstream::eprintln!("{BAD}error:{BAD:#} {}", harmless(&message));
        ExitCode::from(2)
    })
}
