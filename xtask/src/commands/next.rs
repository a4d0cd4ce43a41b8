//! `next`: one thing to do, and why. Run with no command, the program says the same.

use anyhow::Result;
use serde::Serialize;

use super::Context;
use crate::catalogue::KataInfo;
use crate::home::attempts;
use crate::practice::advice::Advice;
use crate::practice::exam::Exam;
use crate::practice::progress::{Effort, Progress};
use crate::practice::record::Record;
use crate::program;
use crate::view::{self, Output, Screen, bold, faint, plain, time};

#[derive(Serialize)]
pub struct NextStep {
    kata: Option<String>,
    reason: Reason,
    why: String,
    command: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Reason {
    Exam,
    Review,
    Unfinished,
    New,
    Rest,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct Greeting {
    step: NextStep,
    #[serde(skip)]
    is_newcomer: bool,
}

pub fn run(context: &Context) -> Result<NextStep> {
    Ok(greet(context)?.step)
}

pub fn greet(context: &Context) -> Result<Greeting> {
    let records = context.records()?;
    let progress = Progress::replay(&records, context.clock);
    let step = NextStep::of(context, &context.katas()?, &records, &progress);
    Ok(Greeting { step, is_newcomer: records.is_empty() })
}

impl Output for Greeting {
    fn render(&self, screen: &mut Screen) {
        if let Some(slug) = self.step.kata.as_ref().filter(|_| self.is_newcomer) {
            return welcome(screen, slug);
        }
        self.step.render(screen);
        let more = format!(
            "`{} status` shows your progress, and `--help` every command.",
            program::name()
        );
        screen.blank().line(faint(more));
    }
}

impl Output for NextStep {
    fn render(&self, screen: &mut Screen) {
        screen.prose(self.sentence()).blank();
        if let Some(slug) = self.kata.as_ref().filter(|_| self.reason != Reason::Unfinished) {
            screen.line(format!("  {} show {slug}", program::name()));
        }
        screen.line(plain("  ") + bold(&self.command));
    }
}

fn welcome(screen: &mut Screen, slug: &str) {
    screen.line(
        bold("Kata Gym") + ": coding-test problems, with a judge that shows what went wrong.",
    );
    screen.blank().line("Begin with the easiest:").blank();
    let steps = [
        (format!("show {slug}"), "read the problem"),
        (format!("start {slug}"), "get a Python file; --lang picks another"),
        (format!("judge {slug}"), "grade what you wrote there"),
        (format!("hint {slug}"), "if you are stuck"),
        ("next".to_owned(), "then, and every day, what to do next"),
    ];
    let (program, width) = (program::name(), steps[1].0.len());
    for (command, purpose) in steps {
        screen.line(plain(format!("  {program} {command:width$}  ")) + faint(purpose));
    }
    screen.blank().line(format!("`{program} list` shows every kata, and `--help` every command."));
}

impl NextStep {
    pub fn of(
        context: &Context,
        katas: &[KataInfo],
        records: &[Record],
        progress: &Progress,
    ) -> Self {
        if let Some(exam) = context.exam() {
            return Self::in_exam(context, exam, records);
        }
        let info =
            |slug: &str| katas.iter().find(|kata| kata.slug == slug).expect("it is one of them");
        let untouched = |slug| {
            let attempt =
                context.attempt(info(slug)).filter(|path| attempts::is_untouched(info(slug), path));
            attempt.map(|path| view::path(&path))
        };
        let when = |day| time::relative(day, context.clock);
        let (slug, reason, why) = match Advice::of(katas, progress) {
            Advice::Review(slug, day) if progress.is_in_round(slug) => (
                slug,
                Reason::Review,
                match untouched(slug) {
                    Some(path) => {
                        format!("Its review fell due {}. Open {path} and fill it in.", when(day))
                    }
                    None => format!("Its review fell due {}, and you have begun it.", when(day)),
                },
            ),
            Advice::Review(slug, day) => (
                slug,
                Reason::Review,
                format!("Its review fell due {}. Solve it from memory.", when(day)),
            ),
            Advice::Unfinished(slug) if untouched(slug).is_some() => {
                let path = untouched(slug).unwrap_or_default();
                (
                    slug,
                    Reason::Unfinished,
                    format!("Open {path} and fill in the starter, then judge it."),
                )
            }
            Advice::Unfinished(slug) => {
                let standing = progress.of(slug).expect("it was begun");
                let last = when(context.clock.day(standing.touched));
                let effort = effort(&standing.effort);
                (slug, Reason::Unfinished, format!("You left it unfinished {last}{effort}."))
            }
            Advice::New(slug) => {
                (slug, Reason::New, "It is the easiest new kata that you are ready for.".to_owned())
            }
            Advice::Rest(review) => {
                let review = review.map(|day| format!(" The next review is {}.", when(day)));
                let why = format!("Every kata is solved.{}", review.unwrap_or_default());
                return Self::new(None, Reason::Rest, why, "exam start");
            }
        };
        let command = match (context.attempt(info(slug)), progress.is_in_round(slug)) {
            (_, false) if progress.is_solved(slug) => format!("start {slug} --fresh"),
            (None, _) => format!("start {slug}"),
            (Some(_), _) => format!("judge {slug}"),
        };
        Self::new(Some(slug), reason, why, &command)
    }

    fn in_exam(context: &Context, exam: &Exam, records: &[Record]) -> Self {
        let why =
            format!("Exam {} is on: {}.", exam.number, time::left(exam.deadline, context.clock));
        match exam.marks(records).iter().find(|mark| !mark.is_solved()) {
            Some(mark) => {
                Self::new(Some(mark.kata), Reason::Exam, why, &format!("judge {}", mark.kata))
            }
            None => Self::new(None, Reason::Exam, why + " Everything is accepted.", "exam finish"),
        }
    }

    fn new(kata: Option<&str>, reason: Reason, why: String, command: &str) -> Self {
        let command = format!("{} {command}", program::name());
        Self { kata: kata.map(String::from), reason, why, command }
    }

    pub fn sentence(&self) -> String {
        match &self.kata {
            Some(slug) => format!("Next: {slug}. {}", self.why),
            None => self.why.clone(),
        }
    }

    pub fn command(&self) -> &str {
        &self.command
    }
}

/// ", after 2 failed runs and 1 hint".
fn effort(effort: &Effort) -> String {
    let counts = [(effort.failures.count, "failed run"), (effort.hints, "hint")];
    let parts: Vec<String> =
        counts.into_iter().filter(|&(n, _)| n > 0).map(|(n, noun)| view::count(n, noun)).collect();
    if parts.is_empty() { String::new() } else { format!(", after {}", parts.join(" and ")) }
}
