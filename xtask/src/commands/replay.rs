//! `replay`: step through the learner's own code on one input.

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use kata_judge::model::protocol::{Event, Job};
use kata_judge::model::replay::Replay;
use kata_judge::{message, toolchain};
use serde::Serialize;

use super::stepping::{self, Stepped};
use super::{Context, judge, trace};
use crate::client::{self, Cancel};
use crate::json::ReplayView;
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

#[derive(Serialize)]
#[serde(transparent)]
pub struct Replayed {
    view: ReplayView,
    #[serde(skip)]
    pub replay: Replay,
}

pub fn run(context: &Context, args: &Args) -> Result<Stepped<Replayed>> {
    let kata = context.kata(&args.slug)?;
    context.refuse_in_exam(&kata, "`replay`")?;
    let file = judge::attempt(context, &kata, args.file.as_deref())?;
    let language = toolchain::of_file(&file)?;
    ensure!(language.has_inspector(), message!("replay-only-python", language = language.title()));
    let (name, input) = trace::input(context, &kata, args.input.as_deref(), None)?;
    let (title, job) = (format!("{} · {name}", view::path(&file)), Job::Replay { file, input });
    let ending = client::run(&context.workspace, &kata.slug, job, &Cancel::default(), &mut drop);
    let Event::Replayed(replay) = ending.with_context(|| message!("replay-failed", title))? else {
        bail!(message!("replay-no-recording", slug = kata.slug))
    };

    let page = |replayed: &Replayed| html::replay(&title, &kata, &replayed.replay);
    let replayed = Replayed { view: (&*replay).into(), replay: *replay };
    stepping::present(context.printer, &title, replayed, args.html.as_deref(), page)
}
