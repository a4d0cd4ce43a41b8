//! `judge`: grade an attempt, and explain its first failure.

use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context as _, Result, bail, ensure};
use clap::ArgGroup;
use harness::tool::{
    Counterexamples, Entrant, Event, Grading, Language, Order, Report, Scope, Verdict, Workspace,
};

use super::Context;
use crate::catalogue::{self, Kata};
use crate::engine::{self, Line};
use crate::view;
use crate::view::sheet::{Detail, Sheet};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("entrant").args(["file", "solution", "command"])))]
pub struct Args {
    /// The kata's slug, Korean title or source number
    slug: String,
    /// A .py or .rs file [default: the attempt that you saved last]
    file: Option<PathBuf>,
    /// Grade one of the kata's own solutions: naive, reference, or a pitfall's name
    #[arg(long, value_name = "NAME")]
    solution: Option<String>,
    #[command(flatten)]
    options: Options,
    /// Grade any program. A function kata sends it a JSON array of arguments, and reads a JSON answer
    #[arg(last = true)]
    command: Vec<String>,
}

/// The flags that `watch` takes too.
#[derive(clap::Args, Default)]
pub struct Options {
    /// Only these cases: no random inputs, no shrinking
    #[arg(long, value_name = "FILE|DIR", conflicts_with_all = ["input", "stress"])]
    cases: Option<PathBuf>,
    /// Only this input, such as 'grid = ["SS"]', showing both answers
    #[arg(long, value_name = "TEXT", conflicts_with = "stress", allow_hyphen_values = true)]
    input: Option<String>,
    /// Take this file's answers in place of the reference's
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// How many random inputs to try [default: 1000, or 200 where each needs a process]
    #[arg(long, value_name = "N")]
    stress: Option<usize>,
    /// The seed of the random inputs
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Run the remaining cases after a timeout
    #[arg(long, visible_alias = "all")]
    keep_going: bool,
    /// Skip the remaining cases after any failure
    #[arg(long, conflicts_with = "keep_going")]
    fail_fast: bool,
    /// Print a line for every case
    #[arg(long)]
    sheet: bool,
    /// Show inputs, answers and prints uncut
    #[arg(long)]
    full: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<ExitCode> {
    let kata = catalogue::find(&context.workspace, &args.slug)?;
    let entrant = match &args.solution {
        Some(name) => Entrant::Solution(name.clone()),
        None if !args.command.is_empty() => Entrant::Command(args.command.clone()),
        None => Entrant::File(attempt(&context.workspace, &kata, args.file.as_deref())?),
    };
    let report = grade(context, &kata, entrant, &args.options, &Line::default())?;
    Ok(if report.verdict == Verdict::Accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The file that was named, else the attempt that was saved last.
pub fn attempt(workspace: &Workspace, kata: &Kata, named: Option<&Path>) -> Result<PathBuf> {
    let (slug, program) = (&kata.slug, view::program());
    match named {
        Some(file) => Ok(path::absolute(file)?),
        None => Language::latest_attempt(&workspace.home, slug).with_context(|| {
            let home = view::path(&workspace.home);
            format!("there is no attempt at {slug} in {home}. Write one with `{program} start {slug}`, or name a file")
        }),
    }
}

/// Grades and shows one entrant, and keeps what is the learner's to keep.
pub fn grade(
    context: &Context,
    kata: &Kata,
    entrant: Entrant,
    options: &Options,
    line: &Line,
) -> Result<Report> {
    let is_learners = !matches!(entrant, Entrant::Solution(_));
    let grading = Grading { try_saved: is_learners, ..options.grading(kata, entrant)? };
    let is_kata_version = matches!(&grading.entrant, Entrant::Solution(name) if name == "naive" || name == "reference");
    let detail = Detail {
        every_case: options.sheet || is_kata_version || grading.scope != Scope::Everything,
        uncut: options.full,
    };

    let mut sheet = (!context.json).then(|| Sheet::begin(kata, &grading.entrant, detail));
    let mut listen = |event: Event| {
        let mut saved = None;
        if let Event::Coaching(coaching) = &event
            && let Some(counterexample) = coaching.counterexample.as_ref().filter(|_| is_learners)
        {
            let store = Counterexamples::of(&context.workspace, &kata.slug);
            saved = store
                .save(counterexample, &kata.manifest)
                .map_err(|error| view::warn(&format!("{error:#}")))
                .ok();
        }
        match (&mut sheet, event) {
            (Some(sheet), event) => sheet.follow(event, saved.as_deref()),
            (None, Event::Warning(warning)) => view::warn(&warning),
            (None, _) => {}
        }
    };
    let ending =
        engine::order(&context.workspace, &kata.slug, Order::Grade(grading), line, &mut listen)?;
    let Event::Graded(report) = ending else { bail!("{} gave no grade", kata.slug) };
    match sheet {
        Some(sheet) => sheet.finish(&report),
        None => view::json(&report),
    }
    Ok(*report)
}

impl Options {
    fn grading(&self, kata: &Kata, entrant: Entrant) -> Result<Grading> {
        let scope = match (&self.cases, &self.input) {
            (Some(path), _) => {
                ensure!(
                    path.exists(),
                    "there is no {}; give --cases a case file or a folder of them",
                    path.display()
                );
                Scope::Cases(path.canonicalize()?)
            }
            (_, Some(text)) => Scope::Typed(typed(kata, text)),
            _ => Scope::Everything,
        };
        Ok(Grading {
            entrant,
            scope,
            against: self.against.as_ref().map(path::absolute).transpose()?,
            stress: self.stress,
            seed: self.seed,
            keep_going: self.keep_going,
            fail_fast: self.fail_fast,
            ..Grading::default()
        })
    }
}

/// On one line of a shell, `\n` is how people write the line breaks of a stdin input.
pub fn typed(kata: &Kata, text: &str) -> String {
    if kata.manifest.function.is_none() && !text.contains('\n') {
        text.replace("\\n", "\n")
    } else {
        text.to_owned()
    }
}
