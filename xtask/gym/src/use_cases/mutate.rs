//! `mutate`: adds the cases that small edits of a kata's `solution.py` show to be missing.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use kata_judge::message;
use kata_judge::model::cases::{self, Tier};
use kata_judge::model::mutation::{Gap, Mutation};
use kata_judge::model::protocol::{Event, Job};
use serde::Serialize;

use crate::catalogue::KataInfo;
use crate::client::{self, Cancel};
use crate::{Context, wording};

#[derive(Serialize)]
pub struct Mutated {
    pub kata: String,
    pub mutants: usize,
    pub survivors: usize,
    pub wrong: usize,
    pub written: Vec<NewCase>,
}

#[derive(Serialize)]
pub struct NewCase {
    pub path: PathBuf,
    /// The edited line that it catches.
    pub catches: String,
}

pub fn run(
    context: &Context,
    name: &str,
    on_event: &mut dyn FnMut(Event),
    cancel: &Cancel,
) -> Result<Mutated> {
    let (workspace, kata) = (context.need_workspace("mutate")?, context.kata(name)?);
    context.refuse_in_exam(&kata, "`mutate`")?;
    let solution = workspace.problem(&kata.slug).join("solution.py");
    ensure!(solution.is_file(), message!("mutate-no-solution", path = wording::path(&solution)));

    let ending = client::run(workspace, &kata.slug, Job::Mutate(solution), cancel, on_event)?;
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
        .with_context(|| message!("mutate-cannot-write", path = path.display()))?;
    Ok(NewCase { path, catches: after })
}
