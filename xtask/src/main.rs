//! The `kata` program, which `cargo xtask` runs: all that a person sees or keeps.

mod bench;
mod commands;
mod program;
mod terminal;
mod view;

use std::env;
use std::process::ExitCode;

use clap::Parser;

use commands::{Cli, usage};
use terminal::Terminal;
use view::Printer;

static MESSAGES: kata_judge::locale::MessageCatalogues = kata_judge::catalogues!(
    "help.ftl",
    "usage.ftl",
    "stepping.ftl",
    "bench.ftl",
    "judging.ftl",
    "practice.ftl",
    "making.ftl"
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
    let built_in = gym::BuiltInFiles { katas: program::KATA_FILES, others: program::OTHER_FILES };
    let terminal = Terminal { printer: Printer::new(cli.json), built_in };
    terminal.printer.finish(cli.run(&terminal))
}
