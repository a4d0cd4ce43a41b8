//! `trace`: step through a picture of the reference at work.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use harness::tool::{CaseFile, Counterexamples, Event, Order, Subject, Workspace};

use super::{Context, judge};
use crate::catalogue::{self, Kata};
use crate::engine::{self, Line};
use crate::view::{self, html, player};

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

pub fn run(context: &Context, args: &Args) -> Result<()> {
    let workspace = &context.workspace;
    let kata = catalogue::find(workspace, &args.slug)?;
    context.refuse_in_exam(&kata, "`trace`")?;
    let (name, subject) = match &args.input {
        Some(text) => ("typed input".to_owned(), Subject::Typed(judge::typed(&kata, text))),
        None => {
            let case = choose(workspace, &kata, args.case.as_deref())?;
            (case.name, Subject::File(case.path.expect("it was read from a file")))
        }
    };
    let ending =
        engine::order(workspace, &kata.slug, Order::Trace(subject), &Line::default(), &mut drop);
    let Event::Picture(picture) = ending.with_context(|| format!("cannot trace {name}"))? else {
        bail!("{} gave no picture", kata.slug)
    };

    let title = format!("{} · {name}", kata.manifest.title);
    if let Some(file) = &args.html {
        let is_page = file.extension().is_some_and(|end| end == "html" || end == "htm");
        ensure!(
            is_page || !file.exists(),
            "{} exists and is not a page; name an .html file",
            file.display()
        );
        fs::write(file, html::page(&title, &picture))
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    match &args.html {
        _ if context.json => view::json(&picture),
        Some(file) => say!("Wrote {}. Open it in a browser.", view::path(file)),
        None => player::play(&title, &picture)?,
    }
    Ok(())
}

fn choose(workspace: &Workspace, kata: &Kata, wanted: Option<&str>) -> Result<CaseFile> {
    let store = Counterexamples::of(workspace, &kata.slug);
    let Some(wanted) = wanted else {
        return store.latest_first().next().unwrap_or_else(|| Ok(kata.cases(workspace)?.remove(0)));
    };
    if Path::new(wanted).is_file() {
        let path = Path::new(wanted).canonicalize()?;
        return CaseFile::read(&path, path.parent().expect("a file lies in a folder"));
    }
    let cases: Vec<CaseFile> =
        kata.cases(workspace)?.into_iter().chain(store.latest_first().flatten()).collect();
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
