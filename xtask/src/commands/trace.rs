//! `trace`: step through a picture of the reference at work.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use kata_judge::learner::Counterexamples;
use kata_judge::message;
use kata_judge::model::cases::CaseFile;
use kata_judge::model::picture::Picture;
use kata_judge::model::protocol::{Event, Job, TraceInput};

use super::stepping::{self, Stepped};
use super::{Context, judge};
use crate::catalogue::KataInfo;
use crate::client::{self, Cancel};
use crate::view::html;

#[derive(clap::Args)]
pub struct Args {
    slug: String,
    case: Option<String>,
    #[arg(long, value_name = "TEXT", conflicts_with = "case", allow_hyphen_values = true)]
    input: Option<String>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(context: &Context, args: &Args) -> Result<Stepped<Picture>> {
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
    let Event::Picture(picture) = ending.with_context(|| message!("trace-failed", name))? else {
        bail!(message!("trace-no-picture", slug = kata.slug))
    };

    let title = format!("{} · {name}", kata.title());
    let page = |picture: &Picture| html::trace(&title, picture);
    stepping::present(context.printer, &title, picture, args.html.as_deref(), page)
}

/// The input that was typed, else the case that was named, else the usual one; and what to call it.
pub fn input(
    context: &Context,
    kata: &KataInfo,
    typed: Option<&str>,
    case: Option<&str>,
) -> Result<(String, TraceInput)> {
    if let Some(text) = typed {
        return Ok((message!("trace-typed-input"), TraceInput::Typed(judge::typed(kata, text))));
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
        let path = dunce::canonicalize(wanted)?;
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
            message!("trace-unknown-case", slug = kata.slug, wanted, names = names.join(", "))
        })
}
