//! The command line. Each command has a module of its own.

mod bless;
mod judge;
mod list;
mod new;
mod show;
mod start;
mod trace;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use harness::tool::Workspace;

/// An offline gym for coding-test problems
#[derive(Parser)]
#[command(name = "kata", bin_name = crate::view::program(), version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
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
    /// Make a new kata, blank or from a problem that you paste
    New(new::Args),
    /// Write a kata's snapshots, if all its solutions and answers agree
    Bless(bless::Args),
}

/// What every command is given.
pub struct Context {
    pub workspace: Workspace,
    pub json: bool,
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        let context = &Context { workspace: Workspace::find()?, json: self.json };
        match self.command {
            Command::Judge(args) => return judge::run(context, &args),
            Command::List(args) => list::run(context, &args),
            Command::Show(args) => show::run(context, &args),
            Command::Start(args) => start::run(context, &args),
            Command::Watch(args) => watch::run(context, &args),
            Command::Trace(args) => trace::run(context, &args),
            Command::New(args) => new::run(context, &args),
            Command::Bless(args) => bless::run(context, &args),
        }
        .map(|()| ExitCode::SUCCESS)
    }
}
