//! The `kata` program, which `cargo xtask` runs: all that a person sees or keeps.
//!
//! The modules are layers, in this order. Each uses only those before it, and a test checks that.
//!
//! 1. `program`: how this program was called, and the katas that are built into it.
//! 2. `interrupt`: holds back Ctrl-C while something would be left half done.
//! 3. `contents`: the files that make a workspace.
//! 4. `sets`: named sets of katas, and real rounds.
//! 5. `catalogue`: the katas, and their names.
//! 6. `practice`: progress, reviews and exams, without I/O.
//! 7. `import`: a pasted problem's examples.
//! 8. `limits`: the limits of its input, from its statement and its examples.
//! 9. `scaffold`: the files of a new kata.
//! 10. `home`: the learner's folder.
//! 11. `cargo`: builds in a workspace.
//! 12. `client`: starts a kata's judge and listens to it.
//! 13. `view`: all that is printed.
//! 14. `bench`: measurements.
//! 15. `commands`: one module a command.

mod bench;
mod cargo;
mod catalogue;
mod client;
mod commands;
mod contents;
mod home;
mod import;
mod interrupt;
mod limits;
mod practice;
mod program;
mod scaffold;
mod sets;
mod view;

use std::env;
use std::process::ExitCode;

use clap::Parser;

use commands::{Cli, usage};
use view::Printer;

static MESSAGES: harness::locale::MessageCatalogues = harness::catalogues!(
    "help.ftl",
    "usage.ftl",
    "stepping.ftl",
    "bench.ftl",
    "judging.ftl",
    "practice.ftl",
    "making.ftl",
    "import.ftl",
    "topics.ftl"
);

fn main() -> ExitCode {
    if let Some(status) = harness::entry::binary::serve_if_asked(program::KATAS, program::FILES) {
        return status;
    }
    let is_json = env::args_os().take_while(|word| word != "--").any(|flag| flag == "--json");
    if let Err(error) = harness::locale::choose(is_json) {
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
