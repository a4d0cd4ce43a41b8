//! `replay`: step through the learner's own code on one input.

use std::path::PathBuf;

use anyhow::Result;
use gym::Context;
use gym::client::Cancel;
use gym::replay::{self, ReplayRequest, Replayed};
use gym::trace::ChosenInput;

use super::stepping::{self, Stepped};
use crate::view::Printer;

#[derive(clap::Args)]
pub struct Args {
    slug: String,
    file: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(context: &Context, printer: &Printer, args: &Args) -> Result<Stepped<Replayed>> {
    let input = args.input.as_deref().map_or(ChosenInput::Usual, ChosenInput::Typed);
    let request = ReplayRequest { kata: &args.slug, file: args.file.as_deref(), input };
    let replayed = replay::run(context, request, &Cancel::default())?;
    stepping::present(printer, replayed, args.html.as_deref())
}
