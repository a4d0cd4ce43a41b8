//! `judge`: grade an attempt, and explain its first failure.

use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context as _, Result, bail, ensure};
use clap::ArgGroup;
use harness::tool::{
    Coaching, Counterexamples, Entrant, Event, Grading, Order, Report, Scope, Verdict,
};

use super::Context;
use super::exam::conditions::{self, Veil};
use crate::catalogue::{self, Kata};
use crate::engine::{self, Line};
use crate::home::attempts;
use crate::practice::Time;
use crate::practice::record::{Deed, Extent, Run};
use crate::view::sheet::{Detail, Sheet, points};
use crate::view::style::FAINT;
use crate::view::{self, time};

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
    args.options.check(context, &kata)?;
    let entrant = match &args.solution {
        Some(name) => Entrant::Solution(name.clone()),
        None if !args.command.is_empty() => Entrant::Command(args.command.clone()),
        None => Entrant::File(attempt(context, &kata, args.file.as_deref())?),
    };
    let report = grade(context, &kata, entrant, &args.options, None)?;
    Ok(if report.verdict == Verdict::Accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The file that was named, else the attempt that was saved last.
pub fn attempt(context: &Context, kata: &Kata, named: Option<&Path>) -> Result<PathBuf> {
    let (slug, program) = (&kata.slug, view::program());
    match named {
        Some(file) => Ok(path::absolute(file)?),
        None => context.attempt(kata).with_context(|| {
            let folder = view::path(&context.folder(kata));
            format!("there is no attempt at {slug} in {folder}. Write one with `{program} start {slug}`, or name a file")
        }),
    }
}

/// The `watch` that a grading is part of.
#[derive(Clone, Copy)]
pub struct Watching<'l> {
    pub since: Time,
    pub line: &'l Line,
}

/// Grades and shows one entrant, and keeps what is the learner's to keep.
pub fn grade(
    context: &Context,
    kata: &Kata,
    entrant: Entrant,
    options: &Options,
    watching: Option<Watching>,
) -> Result<Report> {
    let is_learners = !matches!(entrant, Entrant::Solution(_));
    let mut grading = Grading { try_saved: is_learners, ..options.grading(kata, entrant.clone())? };
    let is_old =
        matches!(&entrant, Entrant::File(file) if attempts::is_set_aside(&context.workspace, file));
    let is_partial = grading.scope != Scope::Everything || grading.against.is_some() || is_old;
    let exam = context.exam_with(kata);
    let copy = exam.map(|exam| conditions::impose(context, exam, kata, &mut grading));
    let copy = copy.transpose()?.flatten();

    let sheet = (!context.json).then(|| Sheet::begin(kata, &entrant, options.detail(&grading)));
    let own_line = Line::default();
    let line = watching.map_or(&own_line, |watching| watching.line);
    let report = follow(context, kata, grading, sheet, line)?;
    if is_learners {
        context.note(Deed::Judge(Run {
            kata: kata.slug.clone(),
            verdict: report.verdict,
            score: points(report.score.total),
            scope: match report.examples_only {
                _ if is_partial => Extent::Partial,
                true => Extent::Examples,
                false => Extent::Full,
            },
            mistake: report.coaching.diagnosis.clone(),
            watch: watching.map(|watching| watching.since),
            exam: exam.map(|exam| exam.number),
            copy,
        }));
    }
    if let Some(exam) = exam.filter(|_| !context.json) {
        say!("{FAINT}Exam {}: {}.{FAINT:#}", exam.number, time::left(exam.deadline, context.clock));
    }
    Ok(report)
}

/// Has the kata carry out a grading, and shows it on the sheet or, without one, as JSON.
fn follow(
    context: &Context,
    kata: &Kata,
    grading: Grading,
    mut sheet: Option<Sheet>,
    line: &Line,
) -> Result<Report> {
    let (saves, mut veil) = (grading.try_saved, grading.bare.then(Veil::default));
    let mut listen = |mut event: Event| {
        veil.iter_mut().for_each(|veil| veil.cover(&mut event));
        let saved = match &event {
            Event::Coaching(coaching) if saves => save_counterexample(context, kata, coaching),
            _ => None,
        };
        match (&mut sheet, event) {
            (Some(sheet), event) => sheet.follow(event, saved.as_deref()),
            (None, Event::Warning(warning)) => view::warn(&warning),
            (None, _) => {}
        }
    };
    let mut ending =
        engine::order(&context.workspace, &kata.slug, Order::Grade(grading), line, &mut listen)?;
    veil.iter_mut().for_each(|veil| veil.cover(&mut ending));
    let Event::Graded(report) = ending else { bail!("{} gave no grade", kata.slug) };
    match sheet {
        Some(sheet) => sheet.finish(&report),
        None => view::json(&report),
    }
    Ok(*report)
}

pub fn save_counterexample(context: &Context, kata: &Kata, coaching: &Coaching) -> Option<PathBuf> {
    let store = Counterexamples::of(&context.workspace, &kata.slug);
    let saved = store.save(coaching.counterexample.as_ref()?, &kata.manifest);
    saved.map_err(|error| view::warn(&format!("{error:#}"))).ok()
}

impl Options {
    /// An exam allows nothing that would show more than a bare verdict, or change the score.
    pub fn check(&self, context: &Context, kata: &Kata) -> Result<()> {
        let flags = [
            ("--cases", self.cases.is_some()),
            ("--input", self.input.is_some()),
            ("--against", self.against.is_some()),
            ("--stress", self.stress.is_some()),
            ("--seed", self.seed != 0),
        ];
        let mut given = flags.iter().filter(|(_, is_given)| *is_given);
        given.try_for_each(|(flag, _)| context.refuse_in_exam(kata, &format!("`{flag}`")))
    }

    fn detail(&self, grading: &Grading) -> Detail {
        let is_kata_version = matches!(&grading.entrant, Entrant::Solution(name) if name == "naive" || name == "reference");
        Detail {
            every_case: self.sheet || is_kata_version || grading.scope != Scope::Everything,
            uncut: self.full,
        }
    }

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
