//! The `kata` program, which `cargo xtask` runs: all that a person sees or keeps.
//!
//! The modules are layers, in this order. Each uses only those before it, and a test checks that.
//!
//! 1. `program`: how this program was called, and the katas that are built into it.
//! 2. `interrupt`: holds back Ctrl-C while something would be left half done.
//! 3. `contents`: the files that make a workspace.
//! 4. `release`: those files as this version has them, and bringing a workspace up to it.
//! 5. `sets`: named sets of katas, and real rounds.
//! 6. `catalogue`: the katas, and their names.
//! 7. `practice`: progress, reviews and exams, without I/O.
//! 8. `json`: the public JSON of a grading.
//! 10. `scaffold`: the files of a new kata.
//! 11. `home`: the learner's folder.
//! 12. `cargo`: builds in a workspace.
//! 13. `client`: starts a kata's judge and listens to it.
//! 14. `view`: all that is printed.
//! 15. `bench`: measurements.
//! 16. `commands`: one module a command.

mod bench;
mod cargo;
mod catalogue;
mod client;
mod commands;
mod contents;
mod home;
mod interrupt;
mod json;
mod practice;
mod program;
mod release;
mod scaffold;
mod sets;
mod view;

use std::env;
use std::process::ExitCode;

use clap::Parser;

use commands::{Cli, usage};
use view::Printer;

static MESSAGES: kata_judge::locale::MessageCatalogues = kata_judge::catalogues!(
    "help.ftl",
    "usage.ftl",
    "stepping.ftl",
    "bench.ftl",
    "judging.ftl",
    "practice.ftl",
    "making.ftl",
    "topics.ftl"
);

fn main() -> ExitCode {
    match kata_judge::entry::binary::serve_if_asked(program::KATAS, program::FILES) {
        Some(status) => status,
        // Elsewhere the main stack is large enough, and a signal has to reach the thread that waits.
        None if cfg!(windows) => kata_judge::threads::on_large_stack(run_command),
        None => run_command(),
    }
}

fn run_command() -> ExitCode {
    let is_json = env::args_os().take_while(|word| word != "--").any(|flag| flag == "--json");
    if let Err(error) = kata_judge::locale::choose(is_json) {
        return Printer::new(is_json).finish(Err(error));
    }
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return usage::answer(error, is_json),
    };
    let printer = Printer::new(cli.json);
    let outcome = cli.run(&printer);
    printer.finish(outcome)
}
