//! An exam's scores and times, and the coaching that it held back.

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use harness::tool::text::harmless;
use harness::tool::{Coaching, Entrant, Event, Grading, Order, Verdict};
use serde::Serialize;

use crate::catalogue::{self, Kata};
use crate::commands::{Context, judge};
use crate::engine::{self, Line};
use crate::home::exams;
use crate::practice::Time;
use crate::practice::exam::Exam;
use crate::practice::record::Deed;
use crate::view::progress::Progress;
use crate::view::sheet::points;
use crate::view::style::{BOLD, FAINT};
use crate::view::{self, lesson, time};

/// What every `exam` command prints with `--json`.
#[derive(Serialize)]
pub struct Report {
    exam: u32,
    folder: PathBuf,
    started: Time,
    deadline: Time,
    ended: Option<Time>,
    score: f64,
    katas: Vec<Row>,
    /// The katas whose mistakes an earlier report has put on record.
    #[serde(skip)]
    diagnosed: Vec<String>,
}

#[derive(Serialize)]
struct Row {
    kata: String,
    runs: usize,
    /// This and the rest are of the run that counts.
    verdict: Option<Verdict>,
    score: f64,
    seconds: Option<Time>,
    copy: Option<PathBuf>,
    coaching: Option<Coaching>,
}

impl Report {
    pub fn of(context: &Context, exam: &Exam) -> Result<Self> {
        let (records, folder) = (context.records()?, exams::folder(&context.workspace, exam));
        let rows = exam.marks(&records).into_iter().map(|mark| Row {
            kata: mark.kata.to_owned(),
            runs: mark.runs,
            verdict: mark.best.map(|(run, _)| run.verdict),
            score: mark.score(),
            seconds: mark.best.map(|(_, seconds)| seconds),
            copy: mark.best.and_then(|(run, _)| Some(folder.join(run.copy.as_ref()?))),
            coaching: None,
        });
        let katas: Vec<Row> = rows.collect();
        let score = points(katas.iter().map(|row| row.score).sum());
        let &Exam { number, started, deadline, ended, .. } = exam;
        let diagnosed = records.into_iter().filter_map(|record| match record.deed {
            Deed::Diagnosis { kata, exam, .. } if exam == number => Some(kata),
            _ => None,
        });
        let diagnosed = diagnosed.collect();
        Ok(Self { exam: number, folder, started, deadline, ended, score, katas, diagnosed })
    }

    pub fn show(&self, context: &Context) {
        if context.json {
            return view::json(self);
        }
        self.print_scores(context);
        let program = view::program();
        if self.ended.is_some() {
            say!("{FAINT}`{program} exam report` adds the coaching.{FAINT:#}");
        } else {
            say!("\nYour files are in {}. Only what you judge counts.", view::path(&self.folder));
            say!("  {program} show KATA    {FAINT}read a problem{FAINT:#}");
            say!("  {program} judge KATA   {FAINT}hand it in, as often as you like{FAINT:#}");
            say!("  {program} exam finish  {FAINT}stop, and get the coaching{FAINT:#}");
        }
    }

    pub fn show_with_coaching(mut self, context: &Context) {
        if !context.json {
            self.print_scores(context);
        }
        let has_failed = |row: &&mut Row| row.verdict.is_some_and(Verdict::is_failure);
        for row in self.katas.iter_mut().filter(has_failed) {
            if let Err(error) = row.coach(context) {
                view::warn(&format!("no coaching for {}: {error:#}", row.kata));
            }
            let mistake = row.coaching.as_ref().and_then(|coaching| coaching.diagnosis.clone());
            if let Some(mistake) = mistake.filter(|_| !self.diagnosed.contains(&row.kata)) {
                context.note(Deed::Diagnosis { kata: row.kata.clone(), mistake, exam: self.exam });
            }
        }
        if context.json {
            view::json(&self);
        }
    }

    fn print_scores(&self, context: &Context) {
        let state = match self.ended {
            None => time::left(self.deadline, context.clock),
            Some(ended) => format!(
                "{} · took {} of {}",
                context.clock.day(self.started),
                time::span((ended - self.started).max(0)),
                time::span(self.deadline - self.started)
            ),
        };
        say!("{BOLD}Exam {}{BOLD:#} · {state}\n", self.exam);
        let rows = self.katas.iter().map(|row| match (row.verdict, row.seconds) {
            (Some(verdict), Some(seconds)) => vec![
                row.kata.clone(),
                verdict.to_string(),
                row.score.to_string(),
                time::span(seconds),
                row.runs.to_string(),
            ],
            _ => vec![row.kata.clone(), "not judged".to_owned(), "0".to_owned()],
        });
        view::table(&["Kata", "Verdict", "Score", "Time", "Runs"], rows);
        let solved = self.katas.iter().filter(|row| row.verdict == Some(Verdict::Accepted)).count();
        let (score, all) = (self.score, self.katas.len());
        say!("\n{BOLD}{solved} of {all} solved · score {score} of {}{BOLD:#}", 100 * all);
    }
}

impl Row {
    /// Grades the copy again, this time for its lesson. The score stays as it was recorded.
    fn coach(&mut self, context: &Context) -> Result<()> {
        let kata = catalogue::find(&context.workspace, &self.kata)?;
        let copy = self.copy.as_ref().with_context(|| {
            let program = view::program();
            format!(
                "it was judged without a copy, as a command is. Run `{program} judge` on it again"
            )
        })?;
        let coaching = regrade(context, &kata, copy.clone())?;
        let saved = judge::save_counterexample(context, &kata, &coaching);
        if !context.json {
            say!("\n{BOLD}{}{BOLD:#} · {}", harmless(&kata.slug), view::path(copy));
            lesson::show(&kata, &coaching, saved.as_deref(), false);
        }
        self.coaching = Some(coaching);
        Ok(())
    }
}

fn regrade(context: &Context, kata: &Kata, copy: PathBuf) -> Result<Coaching> {
    let grading = Grading { entrant: Entrant::File(copy), fail_fast: true, ..Grading::default() };
    let mut progress = Progress::default();
    let listen = &mut |event| progress.follow(&event);
    let order = Order::Grade(grading);
    match engine::order(&context.workspace, &kata.slug, order, &Line::default(), listen)? {
        Event::Graded(report) if report.verdict.is_failure() => Ok(report.coaching),
        _ => bail!("the same code passes now, so it may be close to a limit"),
    }
}
