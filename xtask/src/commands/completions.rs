//! `completions`: a completion script for a shell.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use gym::{Caller, Context};
use serde::Serialize;

use super::{ExtraCommands, help};
use crate::view::{Output, Screen};

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

#[derive(Serialize)]
pub struct Completions {
    script: String,
}

/// The script completes the slugs that are known where it is made.
pub fn run<E: ExtraCommands>(caller: Caller, Args { shell }: &Args) -> Result<Completions> {
    let slugs = Context::slugs(caller).unwrap_or_default();
    let mut cli = help::command::<E>("kata").mut_subcommands(|command| {
        let takes_slug = command.get_name() != "new" && !slugs.is_empty();
        command.mut_args(|argument| match argument.get_id().as_str() {
            "slug" if takes_slug => argument.value_parser(PossibleValuesParser::new(slugs.clone())),
            _ => argument,
        })
    });
    let mut script = Vec::new();
    clap_complete::generate(*shell, &mut cli, "kata", &mut script);
    Ok(Completions { script: String::from_utf8(script)? })
}

impl Output for Completions {
    fn render(&self, screen: &mut Screen) {
        screen.line(self.script.trim_end());
    }
}
