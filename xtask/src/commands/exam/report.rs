//! An exam's scores and times, and the coaching that it held back.

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use kata_judge::model::coaching::Coaching;
use kata_judge::model::protocol::{Event, Grading, Job, Submission};
use kata_judge::model::verdict::Verdict;
use kata_judge::{message, words};
use serde::Serialize;

use crate::catalogue::KataInfo;
use crate::client::{self, Cancel};
use crate::commands::{Context, judge};
use crate::json::CoachingView;
use crate::practice::exam::Exam;
use crate::practice::record::Activity;
use crate::practice::{Clock, Time, points};
use crate::program;
use crate::view::coaching::{Room, Setting};
use crate::view::progress::ProgressBar;
use crate::view::time::Countdown;
use crate::view::{self, Output, Screen, bold, coaching, faint, plain, time};

/// What every `exam` command gives.
#[derive(Serialize)]
pub struct ExamReport {
    exam: u32,
    folder: PathBuf,
    started: Time,
    deadline: Time,
    ended: Option<Time>,
    score: f64,
    katas: Vec<KataScore>,
    /// The katas whose mistakes an earlier report has put on record.
    #[serde(skip)]
    diagnosed: Vec<String>,
    #[serde(skip)]
    clock: Clock,
    #[serde(skip)]
    is_coached: bool,
}

#[derive(Serialize)]
struct KataScore {
    kata: String,
    runs: usize,
    /// This and the rest are of the run that counts.
    verdict: Option<Verdict>,
    score: f64,
    seconds: Option<Time>,
    copy: Option<PathBuf>,
    coaching: Option<CoachingView>,
    #[serde(skip)]
    found: Option<Coaching>,
    #[serde(skip)]
    info: Option<KataInfo>,
    /// Where the counterexample was kept.
    #[serde(skip)]
    saved: Option<PathBuf>,
    #[serde(skip)]
    replay: Option<String>,
}

impl ExamReport {
    pub fn of(context: &Context, exam: &Exam) -> Result<Self> {
        let (records, folder) = (context.records()?, context.home.exam_folder(exam.number));
        let rows = exam.marks(&records).into_iter().map(|mark| KataScore {
            kata: mark.kata.to_owned(),
            runs: mark.runs,
            verdict: mark.best.map(|(run, _)| run.verdict),
            score: mark.score(),
            seconds: mark.best.map(|(_, seconds)| seconds),
            copy: mark.best.and_then(|(run, _)| Some(folder.join(run.copy.as_ref()?))),
            coaching: None,
            found: None,
            info: None,
            saved: None,
            replay: None,
        });
        let katas: Vec<KataScore> = rows.collect();
        let score = points(katas.iter().map(|row| row.score).sum());
        let &Exam { number, started, deadline, ended, .. } = exam;
        let diagnosed = records.into_iter().filter_map(|record| match record.activity {
            Activity::Diagnosis { kata, exam, .. } if exam == number => Some(kata),
            _ => None,
        });
        let diagnosed = diagnosed.collect();
        Ok(Self {
            exam: number,
            folder,
            started,
            deadline,
            ended,
            score,
            katas,
            diagnosed,
            clock: context.clock,
            is_coached: false,
        })
    }

    /// Adds the coaching for each kata that failed.
    pub fn coach(&mut self, context: &Context) {
        self.is_coached = true;
        let has_failed = |row: &&mut KataScore| row.verdict.is_some_and(Verdict::is_failure);
        for row in self.katas.iter_mut().filter(has_failed) {
            if let Err(error) = row.coach(context) {
                let error = format!("{error:#}");
                context.printer.warn(message!("exam-no-coaching", slug = row.kata, error));
            }
            let mistake = row.coaching.as_ref().and_then(|coaching| coaching.diagnosis.clone());
            if let Some(mistake) = mistake.filter(|_| !self.diagnosed.contains(&row.kata)) {
                context.record(Activity::Diagnosis {
                    kata: row.kata.clone(),
                    mistake,
                    exam: self.exam,
                });
            }
        }
    }

    fn render_scores(&self, screen: &mut Screen) {
        let state = match self.ended {
            None => {
                let Countdown { left, until } = Countdown::to(self.deadline, self.clock);
                message!("exam-time-left", left, until)
            }
            Some(ended) => message!(
                "exam-time-taken",
                day = self.clock.day(self.started),
                taken = time::span((ended - self.started).max(0)),
                allowed = time::span(self.deadline - self.started)
            ),
        };
        screen.line(bold(message!("exam-heading", number = self.exam)) + " · " + state).blank();
        let rows = self.katas.iter().map(|row| match (row.verdict, row.seconds) {
            (Some(verdict), Some(seconds)) => vec![
                row.kata.clone(),
                words::verdict(verdict),
                row.score.to_string(),
                time::span(seconds),
                row.runs.to_string(),
            ],
            _ => vec![row.kata.clone(), message!("exam-not-judged"), "0".to_owned()],
        });
        let header = [
            message!("exam-kata"),
            message!("exam-verdict"),
            message!("exam-score"),
            message!("exam-time"),
            message!("exam-runs"),
        ];
        screen.table(&header.each_ref().map(String::as_str), rows);
        let solved = self.katas.iter().filter(|row| row.verdict == Some(Verdict::Accepted)).count();
        let (score, all) = (self.score, self.katas.len());
        screen.blank().line(bold(message!("exam-total", solved, all, score, most = 100 * all)));
    }
}

impl Output for ExamReport {
    fn render(&self, screen: &mut Screen) {
        self.render_scores(screen);
        for row in &self.katas {
            if let KataScore { info: Some(kata), found: Some(found), copy: Some(copy), .. } = row {
                screen.blank().line(bold(&kata.slug) + " · " + view::path(copy));
                let (saved, replay) = (row.saved.as_deref(), row.replay.as_deref());
                coaching::render(
                    screen,
                    found,
                    &Setting { kata, saved, replay, room: Room::Screen },
                );
            }
        }
        let program = program::name();
        if self.ended.is_none() {
            let folder = view::path(&self.folder);
            screen.blank().line(message!("exam-files", folder));
            for (command, purpose) in [
                ("show KATA", message!("exam-step-show")),
                ("judge KATA", message!("exam-step-judge")),
                ("exam finish", message!("exam-step-finish")),
            ] {
                screen.line(plain(format!("  {program} {command:13}")) + faint(purpose));
            }
        } else if !self.is_coached {
            screen.line(faint(message!("exam-report-adds-coaching", program)));
        }
    }
}

impl KataScore {
    /// Grades the copy again, this time for its coaching. The score stays as it was recorded.
    fn coach(&mut self, context: &Context) -> Result<()> {
        let kata = context.kata(&self.kata)?;
        let copy = self
            .copy
            .as_ref()
            .with_context(|| message!("exam-judged-without-copy", program = program::name()))?;
        let coaching = regrade(context, &kata, copy.clone())?;
        self.saved = judge::save_counterexample(context, &kata, &coaching);
        self.replay = judge::replay_command(context, &kata, copy);
        judge::keep_fix(context, &kata, copy, &coaching);
        self.coaching = Some((&coaching).into());
        (self.info, self.found) = (Some(kata), Some(coaching));
        Ok(())
    }
}

fn regrade(context: &Context, kata: &KataInfo, copy: PathBuf) -> Result<Coaching> {
    let grading =
        Grading { submission: Submission::File(copy), fail_fast: true, ..Grading::default() };
    let mut progress = ProgressBar::new(context.printer);
    let listen = &mut |event| progress.follow(&event);
    match client::run(
        &context.workspace,
        &kata.slug,
        Job::Grade(grading),
        &Cancel::default(),
        listen,
    )? {
        Event::Graded(report) if report.verdict.is_failure() => Ok(report.coaching),
        _ => bail!(message!("exam-passes-now")),
    }
}
