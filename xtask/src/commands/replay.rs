//! `replay`: step through the learner's own code on one input.

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use harness::model::protocol::{Event, Job};
use harness::model::replay::Replay;
use harness::{toolchain, words};
use serde::Serialize;

use super::{Context, judge, trace};
use crate::client::{self, Cancel};
use crate::view::{self, Output, Screen, html, player, replay};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's slug, Korean title or source number
    slug: String,
    /// A .py file [default: the attempt that you saved last]
    file: Option<PathBuf>,
    /// Run it on this input, such as 'grid = ["SS"]' [default: your last counterexample, else the first example]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    /// Write a page that plays the steps in a browser
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct Replayed {
    replay: Box<Replay>,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    page: Option<PathBuf>,
    #[serde(skip)]
    was_played: bool,
}

impl Output for Replayed {
    fn render(&self, screen: &mut Screen) {
        match &self.page {
            Some(page) => html::announce(screen, page),
            None if self.was_played => {}
            None => replay::render(screen, &self.title, &self.replay),
        }
    }
}

pub fn run(context: &Context, args: &Args) -> Result<Replayed> {
    let kata = context.kata(&args.slug)?;
    context.refuse_in_exam(&kata, "`replay`")?;
    ensure!(
        !context.workspace.is_old(),
        "this workspace is from version 0.1, whose judge cannot replay. Run this outside it, or in \
         a new one from `kata init DIR`"
    );
    let file = judge::attempt(context, &kata, args.file.as_deref())?;
    let language = toolchain::of_file(&file)?;
    ensure!(
        language.has_inspector(),
        "`replay` cannot step through {} yet, only Python. `trace` shows the reference at work",
        language.title()
    );
    let (name, input) = trace::input(context, &kata, args.input.as_deref(), None)?;
    let (title, job) = (format!("{} · {name}", view::path(&file)), Job::Replay { file, input });
    let ending = client::run(&context.workspace, &kata.slug, job, &Cancel::default(), &mut drop);
    let Event::Replayed(mut replay) = ending.with_context(|| format!("cannot replay {title}"))?
    else {
        bail!("{} gave no replay", kata.slug)
    };
    replay.case = words::case(&replay.case);

    if let Some(file) = &args.html {
        html::write(file, &html::replay(&title, &kata, &replay))?;
    }
    let has_steps = !replay.recording.steps.is_empty();
    let was_played = args.html.is_none() && has_steps && player::can_play(context.printer);
    if was_played {
        replay::play(context.printer, &title, &replay)?;
    }
    Ok(Replayed { replay, title, page: args.html.clone(), was_played })
}
