//! `replay`: step through the learner's own code on one input.

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use kata_judge::model::protocol::{Event, Job};
use kata_judge::model::replay::Replay;
use kata_judge::{message, toolchain, words};

use super::stepping::{self, Stepped};
use super::{Context, judge, trace};
use crate::client::{self, Cancel};
use crate::view::{self, html};

#[derive(clap::Args)]
pub struct Args {
    slug: String,
    file: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(context: &Context, args: &Args) -> Result<Stepped<Replay>> {
    let kata = context.kata(&args.slug)?;
    context.refuse_in_exam(&kata, "`replay`")?;
    let file = judge::attempt(context, &kata, args.file.as_deref())?;
    let language = toolchain::of_file(&file)?;
    ensure!(language.has_inspector(), message!("replay-only-python", language = language.title()));
    let (name, input) = trace::input(context, &kata, args.input.as_deref(), None)?;
    let (title, job) = (format!("{} · {name}", view::path(&file)), Job::Replay { file, input });
    let ending = client::run(&context.workspace, &kata.slug, job, &Cancel::default(), &mut drop);
    let Event::Replayed(mut replay) = ending.with_context(|| message!("replay-failed", title))?
    else {
        bail!(message!("replay-no-recording", slug = kata.slug))
    };
    replay.case = words::case(&replay.case);

    let page = |replay: &Replay| html::replay(&title, &kata, replay);
    stepping::present(context.printer, &title, *replay, args.html.as_deref(), page)
}
