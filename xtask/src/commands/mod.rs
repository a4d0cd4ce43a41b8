//! The command line. Each command has a module of its own.

mod bench;
mod bless;
mod completions;
mod context;
mod dist;
mod exam;
mod hint;
mod init;
mod judge;
mod list;
mod new;
mod next;
mod show;
mod start;
mod status;
mod trace;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use harness::tool::Workspace;

use context::Context;

/// An offline gym for coding-test problems
#[derive(Parser)]
#[command(name = "kata", bin_name = crate::view::program(), version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON value, and nothing else, on standard output
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// List the katas
    List(list::Args),
    /// Show a kata's statement, examples and limits
    Show(show::Args),
    /// Write a starter file for your attempt
    Start(start::Args),
    /// Grade an attempt, and explain its first failure
    Judge(judge::Args),
    /// Grade an attempt at every save
    Watch(watch::Args),
    /// Step through a picture of the reference at work
    Trace(trace::Args),
    /// Take the next hint and, after the last, see the reference
    Hint(hint::Args),
    /// Show what is solved, what is due, and your recurring mistakes
    Status,
    /// Pick the one thing to do next
    Next,
    /// Sit a timed mock exam
    Exam(exam::Args),
    /// Make a new kata, blank or from a problem that you paste
    New(new::Args),
    /// Write a kata's snapshots, if all its solutions and answers agree
    Bless(bless::Args),
    /// Write a complete workspace in a new folder
    Init(init::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
    /// Measure the gym beside other tools
    Bench(bench::Args),
    /// Pack this program as a release archive
    Dist,
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        // Not every command needs a workspace.
        let context = || Context::new(Workspace::find()?, self.json);
        match &self.command {
            None => next::greet(&context()?),
            Some(Command::Judge(args)) => return judge::run(&context()?, args),
            Some(Command::List(args)) => list::run(&context()?, args),
            Some(Command::Show(args)) => show::run(&context()?, args),
            Some(Command::Start(args)) => start::run(&context()?, args),
            Some(Command::Watch(args)) => watch::run(&context()?, args),
            Some(Command::Trace(args)) => trace::run(&context()?, args),
            Some(Command::Hint(args)) => hint::run(&context()?, args),
            Some(Command::Status) => status::run(&context()?),
            Some(Command::Next) => next::run(&context()?),
            Some(Command::Exam(args)) => exam::run(&context()?, args),
            Some(Command::New(args)) => new::run(&context()?, args),
            Some(Command::Bless(args)) => bless::run(&context()?, args),
            Some(Command::Init(args)) => init::run(args, self.json),
            Some(Command::Completions(args)) => completions::run(args, self.json),
            Some(Command::Bench(args)) => bench::run(&context()?, args),
            Some(Command::Dist) => dist::run(&context()?),
        }
        .map(|()| ExitCode::SUCCESS)
    }
}
