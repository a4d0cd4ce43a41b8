//! `next`: one thing to do, and why. Run with no command, the program says the same.

use anyhow::Result;
use harness::tool::text::harmless;
use serde::Serialize;

use super::Context;
use crate::catalogue::Kata;
use crate::practice::advice::Advice;
use crate::practice::exam::Exam;
use crate::practice::progress::{Effort, Progress};
use crate::practice::record::Record;
use crate::view::style::{BOLD, FAINT};
use crate::view::{self, time};

/// What `next --json` prints.
#[derive(Serialize)]
pub struct Step {
    kata: Option<String>,
    reason: &'static str,
    why: String,
    command: String,
}

pub fn run(context: &Context) -> Result<()> {
    Step::of(context, &context.katas()?, &context.records()?).show(context);
    Ok(())
}

pub fn greet(context: &Context) -> Result<()> {
    let (records, program) = (context.records()?, view::program());
    let step = Step::of(context, &context.katas()?, &records);
    match &step.kata {
        _ if context.json => step.show(context),
        Some(slug) if records.is_empty() => welcome(slug),
        _ => {
            step.show(context);
            say!(
                "\n{FAINT}`{program} status` shows your progress, and `--help` every command.{FAINT:#}"
            );
        }
    }
    Ok(())
}

fn welcome(slug: &str) {
    say!(
        "{BOLD}Kata Gym{BOLD:#}: coding-test problems, with a judge that shows what went wrong.\n"
    );
    say!("Begin with the easiest:\n");
    let steps = [
        (format!("show {slug}"), "read the problem"),
        (format!("start {slug}"), "get a Python file, or add --lang rust"),
        (format!("judge {slug}"), "grade what you wrote there"),
        (format!("hint {slug}"), "if you are stuck"),
        ("next".to_owned(), "then, and every day, what to do next"),
    ];
    let (program, width) = (view::program(), steps[1].0.len());
    for (command, purpose) in steps {
        say!("  {program} {command:width$}  {FAINT}{purpose}{FAINT:#}");
    }
    say!("\n`{program} list` shows every kata, and `--help` every command.");
}

impl Step {
    fn of(context: &Context, katas: &[Kata], records: &[Record]) -> Self {
        Self::given(context, katas, records, &Progress::replay(records, context.clock))
    }

    pub fn given(
        context: &Context,
        katas: &[Kata],
        records: &[Record],
        progress: &Progress,
    ) -> Self {
        if let Some(exam) = context.exam() {
            return Self::in_exam(context, exam, records);
        }
        let when = |day| time::relative(day, context.clock);
        let (slug, reason, why) = match Advice::of(katas, progress) {
            Advice::Review(slug, day) if progress.is_in_round(slug) => (
                slug,
                "review",
                format!("Its review fell due {}, and you have begun it.", when(day)),
            ),
            Advice::Review(slug, day) => (
                slug,
                "review",
                format!("Its review fell due {}. Solve it from memory.", when(day)),
            ),
            Advice::Unfinished(slug) => {
                let standing = progress.of(slug).expect("it was begun");
                let last = when(context.clock.day(standing.touched));
                let effort = effort(&standing.effort);
                (slug, "unfinished", format!("You left it unfinished {last}{effort}."))
            }
            Advice::New(slug) => {
                (slug, "new", "It is the easiest new kata that you are ready for.".to_owned())
            }
            Advice::Rest(review) => {
                let review = review.map(|day| format!(" The next review is {}.", when(day)));
                let why = format!("Every kata is solved.{}", review.unwrap_or_default());
                return Self::new(None, "rest", why, "exam start");
            }
        };
        let kata = katas.iter().find(|kata| kata.slug == slug).expect("it was chosen from them");
        let command = match (context.attempt(kata), progress.is_in_round(slug)) {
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
            Some(mark) => Self::new(Some(mark.kata), "exam", why, &format!("judge {}", mark.kata)),
            None => Self::new(None, "exam", why + " Everything is accepted.", "exam finish"),
        }
    }

    fn new(kata: Option<&str>, reason: &'static str, why: String, command: &str) -> Self {
        let command = format!("{} {command}", view::program());
        Self { kata: kata.map(String::from), reason, why, command }
    }

    fn show(&self, context: &Context) {
        if context.json {
            return view::json(self);
        }
        view::prose(&self.sentence());
        say!("");
        if let Some(slug) = self.kata.as_ref().filter(|_| self.reason != "unfinished") {
            say!("  {} show {}", view::program(), harmless(slug));
        }
        say!("  {BOLD}{}{BOLD:#}", harmless(&self.command));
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
