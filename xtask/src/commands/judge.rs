//! `judge`: grade an attempt, and explain its first failure.

use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context as _, Result, bail, ensure};
use clap::ArgGroup;
use kata_judge::learner::Counterexamples;
use kata_judge::model::coaching::Coaching;
use kata_judge::model::protocol::{Event, Grading, Job, Scope, Submission};
use kata_judge::model::report::Report;
use kata_judge::{message, toolchain, words};
use serde::Serialize;

use super::Context;
use super::exam::conditions::{self, CaseNumbers};
use crate::catalogue::KataInfo;
use crate::client::{self, Cancel};
use crate::home::{attempts, fixes, programs};
use crate::json::ReportView;
use crate::practice::record::{Activity, Coverage, Judged};
use crate::practice::{Time, points};
use crate::program;
use crate::view::grading::{self, LiveResults, Verbosity};
use crate::view::time::Countdown;
use crate::view::{self, Output, Screen, faint};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("submission").args(["file", "solution", "command"])))]
pub struct Args {
    slug: String,
    file: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    solution: Option<String>,
    #[command(flatten)]
    options: GradingFlags,
    #[arg(last = true)]
    command: Vec<String>,
}

/// The flags that `watch` takes too.
#[derive(clap::Args, Default)]
#[command(group(ArgGroup::new("programs").multiple(true)))]
pub struct GradingFlags {
    #[arg(long, value_name = "FILE|DIR", conflicts_with_all = ["input", "stress"])]
    cases: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", conflicts_with = "stress", allow_hyphen_values = true)]
    input: Option<String>,
    #[arg(long, value_name = "FILE", group = "programs")]
    against: Option<PathBuf>,
    #[arg(long, value_name = "FILE", group = "programs", conflicts_with_all = ["cases", "input"])]
    generator: Option<PathBuf>,
    #[arg(long, requires = "programs")]
    remember: bool,
    #[arg(long, value_name = "N")]
    stress: Option<usize>,
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[arg(long, visible_alias = "all")]
    keep_going: bool,
    #[arg(long, conflicts_with = "keep_going")]
    fail_fast: bool,
    #[arg(long)]
    no_leads: bool,
    #[arg(long)]
    sheet: bool,
    #[arg(long)]
    full: bool,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct Graded {
    view: ReportView,
    #[serde(skip)]
    report: Report,
    /// The time left, in an exam.
    #[serde(skip)]
    exam_clock: Option<String>,
    /// Whether `--keep-going` would run the cases that were skipped.
    #[serde(skip)]
    can_keep_going: bool,
}

impl Output for Graded {
    fn render(&self, screen: &mut Screen) {
        grading::summary(screen, &self.report, self.can_keep_going);
        screen.lines(self.exam_clock.as_ref().map(faint));
    }

    fn status(&self) -> ExitCode {
        if self.report.verdict.is_failure() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}

pub fn run(context: &Context, args: &Args) -> Result<Graded> {
    let kata = context.kata(&args.slug)?;
    args.options.check(context, &kata)?;
    let submission = match &args.solution {
        Some(name) => Submission::Solution(name.clone()),
        None if !args.command.is_empty() => Submission::Command(args.command.clone()),
        None => Submission::File(attempt(context, &kata, args.file.as_deref())?),
    };
    args.options.remember(context, &kata)?;
    grade(context, &kata, submission, &args.options, None)
}

/// The file that was named, else the attempt that was saved last.
pub fn attempt(context: &Context, kata: &KataInfo, named: Option<&Path>) -> Result<PathBuf> {
    let (slug, program) = (&kata.slug, program::name());
    match named {
        Some(file) => Ok(path::absolute(file)?),
        None => context.attempt(kata).with_context(|| {
            let folder = view::path(&context.folder(kata));
            message!("attempt-none-yet", slug, folder, program)
        }),
    }
}

/// The `watch` that a grading is part of.
#[derive(Clone, Copy)]
pub struct Watching<'l> {
    pub since: Time,
    pub cancel: &'l Cancel,
}

/// Grades and shows one submission, and keeps what is the learner's to keep.
pub fn grade(
    context: &Context,
    kata: &KataInfo,
    submission: Submission,
    options: &GradingFlags,
    watching: Option<Watching>,
) -> Result<Graded> {
    let is_learners = !matches!(submission, Submission::Solution(_));
    let mut grading = options.grading(kata, submission.clone())?;
    let is_set_aside = matches!(&submission, Submission::File(file) if attempts::is_set_aside(&context.home, file));
    let has_own_programs = grading.against.is_some() || grading.generator.is_some();
    // A kata that is data has no reference to stand in for, so its examples count all the same.
    let replaces_reference = has_own_programs && !context.workspace.is_data(&kata.slug);
    let is_partial = grading.scope != Scope::Everything || replaces_reference || is_set_aside;
    let exam = context.exam_with(kata);
    let copy = exam.map(|exam| conditions::impose(context, exam, kata, &mut grading));
    let copy = copy.transpose()?.flatten();

    let coached_file = match &submission {
        Submission::File(file) if grading.scope == Scope::Everything && exam.is_none() => {
            Some(file)
        }
        _ => None,
    };
    let mut results = LiveResults::begin(
        context.printer,
        kata,
        &submission,
        options.verbosity(&grading, watching.is_some()),
    );
    results.replay = coached_file.and_then(|file| replay_command(context, kata, file));
    let report = follow(
        context,
        kata,
        grading,
        is_learners && exam.is_none(),
        results,
        watching.map_or(&Cancel::default(), |it| it.cancel),
    )?;
    coached_file.into_iter().for_each(|file| keep_fix(context, kata, file, &report.coaching));
    // In an exam, an input of the learner's own is neither handed in nor scored.
    if is_learners && !(exam.is_some() && options.input.is_some()) {
        context.record(Activity::Judge(Judged {
            kata: kata.slug.clone(),
            verdict: report.verdict,
            score: points(report.score.total),
            scope: match report.examples_only || has_own_programs {
                _ if is_partial => Coverage::Partial,
                true => Coverage::Examples,
                false => Coverage::Full,
            },
            mistake: report.coaching.diagnosis.clone(),
            watch: watching.map(|watching| watching.since),
            exam: exam.map(|exam| exam.number),
            copy,
        }));
    }
    let exam_clock = exam.map(|exam| {
        let Countdown { left, until } = Countdown::to(exam.deadline, context.running_clock());
        message!("exam-clock", number = exam.number, left, until)
    });
    Ok(Graded {
        view: (&report).into(),
        report,
        exam_clock,
        can_keep_going: exam.is_none() && !options.fail_fast,
    })
}

/// Has the kata carry out a grading, and shows its results as they come.
fn follow(
    context: &Context,
    kata: &KataInfo,
    mut grading: Grading,
    saves: bool,
    mut results: LiveResults,
    cancel: &Cancel,
) -> Result<Report> {
    if saves && grading.scope == Scope::Everything {
        let warn = |warning| context.printer.warn(words::warning(&warning));
        grading.saved = Counterexamples::of(&context.home.0, &kata.slug).to_retry(warn);
    }
    let mut numbers =
        (grading.bare && grading.scope == Scope::Everything).then(CaseNumbers::default);
    let mut listen = |mut event: Event| {
        numbers.iter_mut().for_each(|numbers| numbers.replace_names(&mut event));
        let saved = match &event {
            Event::Coaching(coaching) if saves => save_counterexample(context, kata, coaching),
            _ => None,
        };
        results.follow(event, saved.as_deref());
    };
    let ending =
        client::run(&context.workspace, &kata.slug, Job::Grade(grading), cancel, &mut listen);
    results.finish();
    let mut ending = ending?;
    numbers.iter_mut().for_each(|numbers| numbers.replace_names(&mut ending));
    let Event::Graded(report) = ending else {
        bail!(message!("client-no-grade", slug = kata.slug))
    };
    Ok(*report)
}

pub fn save_counterexample(
    context: &Context,
    kata: &KataInfo,
    coaching: &Coaching,
) -> Option<PathBuf> {
    let store = Counterexamples::of(&context.home.0, &kata.slug);
    let saved = store.save(coaching.counterexample.as_ref()?, &kata.manifest);
    saved.map_err(|error| context.printer.warn(format!("{error:#}"))).ok()
}

pub fn keep_fix(context: &Context, kata: &KataInfo, file: &Path, coaching: &Coaching) {
    if let Err(error) = fixes::update(&context.home, &kata.slug, file, coaching) {
        context.printer.warn(format!("{error:#}"));
    }
}

/// `None` if `file` cannot be replayed. It is named unless `replay` would take it anyway.
pub fn replay_command(context: &Context, kata: &KataInfo, file: &Path) -> Option<String> {
    toolchain::of_file(file).ok().filter(|it| it.has_inspector())?;
    let path = view::path(file);
    let named = match context.attempt(kata).is_some_and(|usual| usual == file) {
        true => String::new(),
        false if path.contains(' ') => format!(" \"{path}\""),
        false => format!(" {path}"),
    };
    Some(format!("{} replay {}{named}", program::name(), kata.slug))
}

impl GradingFlags {
    /// An exam allows nothing that would show more than a bare verdict, or change the score.
    pub fn check(&self, context: &Context, kata: &KataInfo) -> Result<()> {
        let flags = [
            ("--cases", self.cases.is_some()),
            ("--against", self.against.is_some()),
            ("--generator", self.generator.is_some()),
            ("--stress", self.stress.is_some()),
            ("--seed", self.seed != 0),
        ];
        let mut given = flags.iter().filter(|(_, is_given)| *is_given);
        given.try_for_each(|(flag, _)| context.refuse_in_exam(kata, &format!("`{flag}`")))
    }

    pub fn remember(&self, context: &Context, KataInfo { slug, .. }: &KataInfo) -> Result<()> {
        if self.remember {
            let (against, generator) = (self.against.as_deref(), self.generator.as_deref());
            programs::remember(&context.workspace, slug, against, generator)?;
            let path = view::path(&context.workspace.problem(slug).join("kata.toml"));
            context.printer.notice(&message!("remember-done", path));
        }
        Ok(())
    }

    fn verbosity(&self, grading: &Grading, is_watching: bool) -> Verbosity {
        let is_kata_version = matches!(&grading.submission, Submission::Solution(name) if name == "naive" || name == "reference");
        Verbosity {
            every_case: self.sheet || is_kata_version || grading.scope != Scope::Everything,
            uncut: self.full,
            fits_one_screen: is_watching && !self.full,
        }
    }

    fn grading(&self, kata: &KataInfo, submission: Submission) -> Result<Grading> {
        let scope = match (&self.cases, &self.input) {
            (Some(path), _) => {
                ensure!(path.exists(), message!("attempt-no-cases-path", path = path.display()));
                Scope::Cases(dunce::canonicalize(path)?)
            }
            (_, Some(text)) => Scope::Typed(typed(kata, text)),
            _ => Scope::Everything,
        };
        // What is remembered is the kata's own from now on.
        let program = |file: &Option<PathBuf>| {
            file.as_ref().filter(|_| !self.remember).map(path::absolute).transpose()
        };
        if let Some(path) = &self.generator {
            ensure!(path.is_file(), message!("program-no-file", path = path.display()));
        }
        Ok(Grading {
            submission,
            scope,
            against: program(&self.against)?,
            generator: program(&self.generator)?,
            stress: self.stress,
            seed: self.seed,
            keep_going: self.keep_going,
            fail_fast: self.fail_fast,
            no_leads: self.no_leads,
            ..Grading::default()
        })
    }
}

/// On one line of a shell, `\n` is how people write the line breaks of a stdin input.
pub fn typed(kata: &KataInfo, text: &str) -> String {
    if kata.manifest.function.is_none() && !text.contains('\n') {
        text.replace("\\n", "\n")
    } else {
        text.to_owned()
    }
}
