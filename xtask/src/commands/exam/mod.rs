//! `exam`: a timed round with bare verdicts, and the coaching afterwards.

pub mod conditions;
mod report;

use anyhow::{Context as _, Result, ensure};
use kata_judge::message;
use kata_judge::model::cases::Tier;
use kata_judge::toolchain::Language;

use super::{Context, language_parser};
use crate::catalogue::KataInfo;
use crate::home::exams;
use crate::practice::Time;
use crate::practice::exam::{self, Exam};
use crate::program;
use crate::sets::{self, KataSet};
use report::ExamReport;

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
    Start(ExamSetup),
    Status,
    Finish,
    Report { number: Option<u32> },
}

#[derive(clap::Args)]
struct ExamSetup {
    round: Option<String>,
    #[arg(long, value_name = "N", conflicts_with = "round", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u32).range(1..=MOST_MINUTES))]
    minutes: Option<u32>,
    #[arg(long, value_parser = language_parser())]
    lang: Option<Language>,
}

pub fn run(context: &Context, args: &Args) -> Result<ExamReport> {
    let (action, now) = (args.action.as_ref().unwrap_or(&Action::Status), context.clock.now());
    if matches!(action, Action::Start(_) | Action::Report { .. }) {
        exams::ensure_none_is_on(&context.exams, now)?;
    }
    let exam = match (action, context.exam()) {
        (Action::Start(setup), _) => &begin(context, setup)?,
        (Action::Finish, Some(exam)) => &exams::finish(&context.home, exam, now)?,
        (Action::Finish | Action::Status, _) => find(context, None)?,
        (Action::Report { number }, _) => find(context, *number)?,
    };
    let mut report = ExamReport::of(context, exam)?;
    if matches!(action, Action::Finish | Action::Report { .. }) {
        report.coach(context);
    }
    Ok(report)
}

/// The exam with this number, else the latest.
fn find<'c>(context: &'c Context, number: Option<u32>) -> Result<&'c Exam> {
    let latest = context
        .exams
        .last()
        .with_context(|| message!("exam-none-yet", program = program::name()))?;
    let Some(number) = number else { return Ok(latest) };
    let found = context.exams.iter().rfind(|exam| exam.number == number);
    found.with_context(|| message!("exam-unknown", number, latest = latest.number))
}

fn begin(context: &Context, setup: &ExamSetup) -> Result<Exam> {
    let (katas, usual_minutes) = match &setup.round {
        Some(name) => round(context, name)?,
        None => {
            let count = setup.count.unwrap_or(USUAL_COUNT);
            (mixed_set(context, count as usize)?, count * MINUTES_A_KATA)
        }
    };
    let now = context.clock.now();
    let deadline = now + 60 * Time::from(setup.minutes.unwrap_or(usual_minutes));
    let language = setup.lang.unwrap_or_else(|| context.language(None));
    let exam = exams::begin(&context.home, &context.workspace, &katas, language, now..deadline)?;
    context.update_editor();
    Ok(exam)
}

fn round(context: &Context, name: &str) -> Result<(Vec<KataInfo>, u32)> {
    let round = KataSet::named(name).and_then(|set| Some((set, set.minutes?)));
    let (set, minutes) = round.with_context(|| {
        message!("exam-unknown-round", name, names = sets::names(|set| set.minutes.is_some()))
    })?;
    let slugs = context.workspace.slugs()?;
    let mut missing: Vec<&str> = set.katas().collect();
    missing.retain(|slug| !slugs.iter().any(|known| known == slug));
    ensure!(
        missing.is_empty(),
        message!("exam-round-lacks-katas", name, missing = missing.join(", "))
    );
    let katas = set.katas().map(|slug| context.kata(slug));
    Ok((katas.collect::<Result<_>>()?, minutes))
}

fn mixed_set(context: &Context, count: usize) -> Result<Vec<KataInfo>> {
    // Passing the examples that are printed in the starter is worth no marks.
    let has_hidden_cases = |kata: &KataInfo| {
        let cases = context.workspace.cases(&kata.slug).unwrap_or_default();
        cases.iter().any(|case| case.tier > Tier::Examples)
    };
    let mut katas = context.katas()?;
    katas.retain(has_hidden_cases);
    ensure!(count <= katas.len(), message!("exam-too-many-katas", most = katas.len()));
    Ok(exam::draw(&katas, &context.progress()?, count, context.clock.now().unsigned_abs()))
}
