//! `mutate`: adds the cases that small edits of a kata's `solution.py` show to be missing.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use kata_judge::message;
use kata_judge::model::cases::{self, Tier};
use kata_judge::model::mutation::{Gap, Mutation};
use kata_judge::model::protocol::{Event, Job};
use serde::Serialize;

use super::Context;
use crate::catalogue::KataInfo;
use crate::client::{self, Cancel};
use crate::program;
use crate::view::progress::ProgressBar;
use crate::view::{self, Output, Screen, faint, plain};

#[derive(clap::Args)]
pub struct Args {
    slug: String,
}

#[derive(Serialize)]
pub struct Mutated {
    kata: String,
    mutants: usize,
    survivors: usize,
    wrong: usize,
    written: Vec<NewCase>,
}

#[derive(Serialize)]
struct NewCase {
    path: PathBuf,
    /// The edited line that it catches.
    catches: String,
}

pub fn run(context: &Context, args: &Args) -> Result<Mutated> {
    let (workspace, kata) = (context.need_workspace("mutate")?, context.kata(&args.slug)?);
    context.refuse_in_exam(&kata, "`mutate`")?;
    let solution = workspace.problem(&kata.slug).join("solution.py");
    ensure!(solution.is_file(), message!("mutate-no-solution", path = view::path(&solution)));

    let mut progress = ProgressBar::new(context.printer);
    let listen = &mut |event| progress.follow(&event);
    let ending =
        client::run(workspace, &kata.slug, Job::Mutate(solution), &Cancel::default(), listen)?;
    let Event::Mutated(Mutation { mutants, survivors, wrong, gaps }) = ending else {
        bail!(message!("client-no-grade", slug = kata.slug))
    };
    let written = gaps.into_iter().map(|gap| write(context, &kata, gap)).collect::<Result<_>>()?;
    Ok(Mutated { kata: kata.slug, mutants, survivors, wrong, written })
}

fn write(context: &Context, kata: &KataInfo, Gap { before, after, case }: Gap) -> Result<NewCase> {
    let folder = context.workspace.testdata(&kata.slug).join(Tier::Accuracy.to_string());
    let mut paths = (1..).map(|number| folder.join(format!("mutant-{number}.toml")));
    let path = paths
        .find(|path| !path.with_extension("snap").exists() && !path.exists())
        .expect("the numbers go on");
    let table = cases::to_toml(&case.input, case.expected.as_ref(), kata.manifest.parameters())?;
    fs::create_dir_all(&folder)
        .and_then(|()| {
            fs::write(&path, format!("# Catches: {after}\n# In place of: {before}\n{table}"))
        })
        .with_context(|| message!("page-cannot-write", path = path.display()))?;
    Ok(NewCase { path, catches: after })
}

impl Output for Mutated {
    fn render(&self, screen: &mut Screen) {
        let Self { kata, mutants, survivors, wrong, written } = self;
        screen.prose(message!("mutate-found", kata, mutants, survivors, wrong));
        for NewCase { path, catches } in written {
            screen.line(plain(view::path(path)) + "  " + faint(catches));
        }
        if !written.is_empty() {
            screen.prose(message!("mutate-bless", program = program::name(), kata));
        }
    }
}
