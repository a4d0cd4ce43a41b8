//! `exam`: a timed round with bare verdicts, and the coaching afterwards.

pub mod conditions;
mod report;

use anyhow::{Context as _, Result, ensure};
use harness::tool::Tier;

use super::Context;
use super::start::{self, Lang};
use crate::catalogue::{self, Kata};
use crate::home::exams;
use crate::practice::Time;
use crate::practice::exam::{self, Exam, PAPERS};
use crate::view;
use report::Report;

const USUAL_COUNT: u32 = 3;
const MINUTES_A_KATA: u32 = 40;
const MOST_MINUTES: i64 = 7 * 24 * 60;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Write fresh starters and start the clock
    Start(Setting),
    /// Show the time left and the scores so far [default]
    Status,
    /// End the exam, and show its report
    Finish,
    /// Show a past exam's scores and times, and the coaching that was held back
    Report {
        /// The exam's number [default: the latest]
        number: Option<u32>,
    },
}

#[derive(clap::Args)]
struct Setting {
    /// A real round: kakao-2020 [default: a mixed set, unsolved katas first]
    round: Option<String>,
    /// How many katas to draw [default: 3]
    #[arg(long, value_name = "N", conflicts_with = "round", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// The time allowed [default: that of the round, else 40 a kata]
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u32).range(1..=MOST_MINUTES))]
    minutes: Option<u32>,
    /// The language of the starters [default: that of your latest attempt, else python]
    #[arg(long, value_enum)]
    lang: Option<Lang>,
}

pub fn run(context: &Context, args: &Args) -> Result<()> {
    let (action, now) = (args.action.as_ref().unwrap_or(&Action::Status), context.clock.now());
    if matches!(action, Action::Start(_) | Action::Report { .. }) {
        exams::ensure_none_is_on(&context.exams, now)?;
    }
    let exam = match (action, context.exam()) {
        (Action::Start(setting), _) => &begin(context, setting)?,
        (Action::Finish, Some(exam)) => &exams::finish(&context.workspace, exam, now)?,
        (Action::Finish | Action::Status, _) => find(context, None)?,
        (Action::Report { number }, _) => find(context, *number)?,
    };
    let report = Report::of(context, exam)?;
    match action {
        Action::Start(_) | Action::Status => report.show(context),
        Action::Finish | Action::Report { .. } => report.show_with_coaching(context),
    }
    Ok(())
}

/// The exam with this number, else the latest.
fn find(context: &Context, number: Option<u32>) -> Result<&Exam> {
    let latest = context.exams.last().with_context(|| {
        format!("you have sat no exam yet. Begin one with `{} exam start`", view::program())
    })?;
    let Some(number) = number else { return Ok(latest) };
    let found = context.exams.iter().rfind(|exam| exam.number == number);
    found.with_context(|| format!("there is no exam {number}; the latest is {}", latest.number))
}

fn begin(context: &Context, setting: &Setting) -> Result<Exam> {
    let (katas, usual_minutes) = match &setting.round {
        Some(name) => round(context, name)?,
        None => {
            let count = setting.count.unwrap_or(USUAL_COUNT);
            (mixed_set(context, count as usize)?, count * MINUTES_A_KATA)
        }
    };
    let now = context.clock.now();
    let deadline = now + 60 * Time::from(setting.minutes.unwrap_or(usual_minutes));
    let language = start::language(context, None, setting.lang);
    exams::begin(&context.workspace, &katas, language, (now, deadline))
}

fn round(context: &Context, name: &str) -> Result<(Vec<Kata>, u32)> {
    let paper = PAPERS.iter().find(|paper| paper.name.eq_ignore_ascii_case(name));
    let paper = paper.with_context(|| {
        let names = PAPERS.map(|paper| paper.name).join(", ");
        format!("there is no round `{name}`. Choose {names}, or draw a set with --count N")
    })?;
    let slugs = context.workspace.slugs()?;
    let mut missing = paper.katas.to_vec();
    missing.retain(|slug| !slugs.iter().any(|known| known == slug));
    ensure!(
        missing.is_empty(),
        "{name} needs katas that this workspace lacks: {}. Restore them, or draw a set with --count N",
        missing.join(", ")
    );
    let katas = paper.katas.iter().map(|slug| catalogue::find(&context.workspace, slug));
    Ok((katas.collect::<Result<_>>()?, paper.minutes))
}

fn mixed_set(context: &Context, count: usize) -> Result<Vec<Kata>> {
    // Passing the examples that are printed in the starter is worth no marks.
    let has_hidden_cases = |kata: &Kata| {
        let cases = kata.cases(&context.workspace).unwrap_or_default();
        cases.iter().any(|case| case.tier > Tier::Examples)
    };
    let mut katas = catalogue::all(&context.workspace)?;
    katas.retain(has_hidden_cases);
    ensure!(
        count <= katas.len(),
        "an exam can have at most {}, those with more cases than their examples. Give a lower --count",
        view::count(katas.len(), "kata")
    );
    Ok(exam::draw(&katas, &context.progress()?, count, context.clock.now().unsigned_abs()))
}
