//! `completions`: a completion script for a shell.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use harness::tool::Workspace;

use super::Cli;
use crate::view;

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

/// Made in a workspace, the script completes that workspace's slugs too.
pub fn run(Args { shell }: &Args, json: bool) -> Result<()> {
    let slugs = Workspace::find().and_then(|workspace| workspace.slugs()).unwrap_or_default();
    let mut cli = Cli::command().bin_name("kata").mut_subcommands(|command| {
        let takes_slug = command.get_name() != "new" && !slugs.is_empty();
        command.mut_args(|argument| match argument.get_id().as_str() {
            "slug" if takes_slug => argument.value_parser(PossibleValuesParser::new(slugs.clone())),
            _ => argument,
        })
    });
    let mut script = Vec::new();
    clap_complete::generate(*shell, &mut cli, "kata", &mut script);
    if json {
        view::json(&serde_json::json!({ "script": String::from_utf8(script)? }));
    } else {
        io::stdout().write_all(&script)?;
    }
    Ok(())
}
