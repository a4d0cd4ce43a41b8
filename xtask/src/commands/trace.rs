//! `trace`: step through a picture of the reference at work.

use std::path::PathBuf;

use anyhow::Result;
use gym::Context;
use gym::client::Cancel;
use gym::trace::{self, ChosenInput, Traced};

use super::stepping::{self, Stepped};
use crate::view::Printer;

#[derive(clap::Args)]
pub struct Args {
    slug: String,
    case: Option<String>,
    #[arg(long, value_name = "TEXT", conflicts_with = "case", allow_hyphen_values = true)]
    input: Option<String>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(context: &Context, printer: &Printer, args: &Args) -> Result<Stepped<Traced>> {
    let input = match (&args.input, &args.case) {
        (Some(text), _) => ChosenInput::Typed(text),
        (_, Some(case)) => ChosenInput::Case(case),
        _ => ChosenInput::Usual,
    };
    let traced = trace::run(context, &args.slug, input, &Cancel::default())?;
    stepping::present(printer, traced, args.html.as_deref())
}
