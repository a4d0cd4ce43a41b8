//! The command line. Each command has a module of its own, and returns a value for the printer.
//! The help of each command and argument is in `messages/*/help.ftl`.

mod bench;
mod bless;
mod completions;
mod context;
mod dist;
mod exam;
mod help;
mod help_page;
mod hint;
mod init;
mod judge;
mod list;
mod mutate;
mod new;
mod next;
mod replay;
mod show;
mod start;
mod status;
mod stepping;
mod trace;
mod update;
pub mod usage;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use kata_judge::toolchain::{self, Language};

use crate::view::Printer;
use context::Context;

#[derive(Parser)]
#[command(name = "kata", bin_name = crate::program::name(), version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
enum Command {
    List(list::Args),
    Show(show::Args),
    Start(start::Args),
    Judge(judge::Args),
    Watch(watch::Args),
    Trace(trace::Args),
    Replay(replay::Args),
    Hint(hint::Args),
    Status,
    Next,
    Exam(exam::Args),
    New(new::Args),
    Bless(bless::Args),
    Mutate(mutate::Args),
    Init(init::Args),
    Update,
    Completions(completions::Args),
    Bench(bench::Args),
    Dist,
}

impl Cli {
    pub fn run(self, printer: &Printer) -> Result<ExitCode> {
        let context = || Context::read(printer).map(Context::end_overdue_exam);
        let Some(command) = &self.command else {
            return Ok(printer.show(next::greet(&context()?)?));
        };
        Ok(match command {
            Command::List(args) => printer.show(list::run(&context()?, args)?),
            Command::Show(args) => printer.show(show::run(&context()?, args)?),
            Command::Start(args) => printer.show(start::run(&context()?, args)?),
            Command::Judge(args) => printer.show(judge::run(&context()?, args)?),
            Command::Watch(args) => watch::run(&context()?, args)?,
            Command::Trace(args) => printer.show(trace::run(&context()?, args)?),
            Command::Replay(args) => printer.show(replay::run(&context()?, args)?),
            Command::Hint(args) => printer.show(hint::run(&context()?, args)?),
            Command::Status => printer.show(status::run(&context()?)?),
            Command::Next => printer.show(next::run(&context()?)?),
            Command::Exam(args) => printer.show(exam::run(&context()?, args)?),
            Command::New(args) => printer.show(new::run(&context()?, args)?),
            Command::Bless(args) => printer.show(bless::run(&context()?, args)?),
            Command::Mutate(args) => printer.show(mutate::run(&context()?, args)?),
            Command::Init(args) => printer.show(init::run(args)?),
            Command::Update => printer.show(update::run()?),
            Command::Completions(args) => printer.show(completions::run(printer, args)?),
            Command::Bench(args) => printer.show(bench::run(&context()?, args)?),
            Command::Dist => printer.show(dist::run(&context()?)?),
        })
    }
}

/// `--lang` takes a language's name or its extension.
fn language_parser() -> impl TypedValueParser<Value = Language> {
    let values = toolchain::ALL.map(|language| {
        PossibleValue::new(language.name())
            .aliases(language.extensions().iter().filter(|&&end| end != language.name()))
    });
    PossibleValuesParser::new(values)
        .map(|name| toolchain::named(&name).expect("clap has checked it"))
}
