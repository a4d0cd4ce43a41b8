//! `trace`: step through a picture of the reference at work.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use harness::learner::Counterexamples;
use harness::model::cases::CaseFile;
use harness::model::picture::Picture;
use harness::model::protocol::{Event, Job, TraceInput};
use serde::Serialize;

use super::{Context, judge};
use crate::catalogue::KataInfo;
use crate::client::{self, Cancel};
use crate::view::{Output, Screen, html, player};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's slug, Korean title or source number
    slug: String,
    /// A case's name or file [default: your last counterexample, else the first example]
    case: Option<String>,
    /// Draw this input, such as 'grid = ["SS"]'
    #[arg(long, value_name = "TEXT", conflicts_with = "case", allow_hyphen_values = true)]
    input: Option<String>,
    /// Write a page that plays the steps in a browser
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct Traced {
    picture: Picture,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    page: Option<PathBuf>,
    #[serde(skip)]
    was_played: bool,
}

impl Output for Traced {
    fn render(&self, screen: &mut Screen) {
        match &self.page {
            Some(page) => html::announce(screen, page),
            None if self.was_played => {}
            None => player::render(screen, &self.title, &self.picture),
        }
    }
}

pub fn run(context: &Context, args: &Args) -> Result<Traced> {
    let kata = context.kata(&args.slug)?;
    context.refuse_in_exam(&kata, "`trace`")?;
    let (name, input) = input(context, &kata, args.input.as_deref(), args.case.as_deref())?;
    let ending = client::run(
        &context.workspace,
        &kata.slug,
        Job::Trace(input),
        &Cancel::default(),
        &mut drop,
    );
    let Event::Picture(picture) = ending.with_context(|| format!("cannot trace {name}"))? else {
        bail!("{} gave no picture", kata.slug)
    };

    let title = format!("{} · {name}", kata.manifest.title);
    if let Some(file) = &args.html {
        html::write(file, &html::trace(&title, &picture))?;
    }
    let was_played =
        args.html.is_none() && !picture.frames.is_empty() && player::can_play(context.printer);
    if was_played {
        player::play(context.printer, &title, &picture)?;
    }
    Ok(Traced { picture, title, page: args.html.clone(), was_played })
}

/// The input that was typed, else the case that was named, else the usual one; and what to call it.
pub fn input(
    context: &Context,
    kata: &KataInfo,
    typed: Option<&str>,
    case: Option<&str>,
) -> Result<(String, TraceInput)> {
    if let Some(text) = typed {
        return Ok(("typed input".to_owned(), TraceInput::Typed(judge::typed(kata, text))));
    }
    let case = choose(context, kata, case)?;
    Ok((case.name, TraceInput::File(case.path.expect("it was read from a file"))))
}

fn choose(context: &Context, kata: &KataInfo, wanted: Option<&str>) -> Result<CaseFile> {
    let (workspace, store) = (&context.workspace, Counterexamples::of(&context.home.0, &kata.slug));
    let Some(wanted) = wanted else {
        return store
            .latest_first()
            .next()
            .unwrap_or_else(|| Ok(workspace.cases(&kata.slug)?.remove(0)));
    };
    if Path::new(wanted).is_file() {
        let path = Path::new(wanted).canonicalize()?;
        return CaseFile::read(
            workspace.files,
            &path,
            path.parent().expect("a file lies in a folder"),
        );
    }
    let cases: Vec<CaseFile> =
        workspace.cases(&kata.slug)?.into_iter().chain(store.latest_first().flatten()).collect();
    let name = wanted.trim_end_matches(".toml");
    let exact = cases.iter().find(|case| case.name == name);
    exact
        .or_else(|| cases.iter().find(|case| case.name.ends_with(&format!("/{name}"))))
        .cloned()
        .with_context(|| {
            let names: Vec<&str> = cases.iter().map(|case| &*case.name).collect();
            format!(
                "{} has no case `{wanted}`. Name a file, or one of: {}",
                kata.slug,
                names.join(", ")
            )
        })
}
