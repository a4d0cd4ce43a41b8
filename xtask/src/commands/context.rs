//! What every command is given: the katas, the learner's folder, the time and the printer.

use std::env;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context as _, Result, bail, ensure};
use chrono::{DateTime, Local};
use harness::learner;
use harness::model::workspace::Workspace;
use harness::toolchain::{self, Language};

use crate::catalogue::{Catalogue, KataInfo};
use crate::home::history::{Contents, History};
use crate::home::{Home, attempts, editor, exams};
use crate::practice::Clock;
use crate::practice::exam::Exam;
use crate::practice::progress::Progress;
use crate::practice::record::{Activity, Record};
use crate::program;
use crate::view::{self, Printer};

/// The most damaged lines of the history that are named.
const MOST_NAMED: usize = 10;

pub struct Context<'p> {
    pub workspace: Workspace,
    pub home: Home,
    pub printer: &'p Printer,
    /// Stopped when the command began, so that work handed in on time may be graded late.
    pub clock: Clock,
    began: Instant,
    pub exams: Vec<Exam>,
}

impl<'p> Context<'p> {
    /// Outside any workspace it has the built-in katas. This writes nothing.
    pub fn read(printer: &'p Printer) -> Result<Self> {
        let found = Workspace::find()?;
        ensure!(
            found.is_some() || !program::KATAS.is_empty(),
            "this folder is not in a Kata Gym workspace. Go to one, name one in KATA_ROOT, or make \
             one with `kata init DIR`"
        );
        let home = Home(learner::folder(found.as_ref())?);
        let workspace =
            found.unwrap_or_else(|| Workspace::built_in(program::FILES, home.0.join(".cache")));
        // A history that cannot be read is reported by whatever needs it next.
        let exams = History::of(&home).exams().unwrap_or_default();
        Ok(Self { workspace, home, printer, clock: clock()?, began: Instant::now(), exams })
    }

    /// Ends an exam whose deadline has passed unnoticed, and says so.
    pub fn end_overdue_exam(mut self) -> Self {
        let now = self.clock.now();
        if let Some(exam) =
            self.exams.last_mut().filter(|exam| exam.ended.is_none() && !exam.is_on(now))
        {
            self.printer.notice(&format!(
                "Time is up: exam {} is over, and nothing judged from now on counts. \
                 `{} exam report` has your scores and the coaching.",
                exam.number,
                program::name()
            ));
            exam.ended = Some(exam.deadline);
            let record =
                Record { at: exam.deadline, activity: Activity::ExamEnd { exam: exam.number } };
            self.append(&record);
        }
        exams::update_marker(&self.home, self.exam());
        self
    }

    /// The clock as it would be if it had run on.
    pub fn running_clock(&self) -> Clock {
        Clock { present: self.clock.present + self.began.elapsed(), ..self.clock }
    }

    /// An error unless there is a workspace on the disk.
    pub fn need_workspace(&self, command: &str) -> Result<&Workspace> {
        ensure!(
            !self.workspace.is_built_in(),
            "`{command}` needs a workspace, and Rust to build it. Install Rust from rustup.rs, make \
             a workspace with `kata init DIR`, and run this there"
        );
        Ok(&self.workspace)
    }

    /// Every record, after a warning about the lines that cannot be used.
    pub fn records(&self) -> Result<Vec<Record>> {
        let history = History::of(&self.home);
        let (Contents { records, damaged, newer }, path) =
            (history.contents()?, view::path(&history.path));
        let mut named: Vec<_> = damaged.iter().take(MOST_NAMED).map(usize::to_string).collect();
        if damaged.len() > MOST_NAMED {
            named.push(format!("and {} more", damaged.len() - MOST_NAMED));
        }
        match &named[..] {
            [] => {}
            [line] => self.printer.warn(format!(
                "{path}: line {line} is damaged, and is skipped until you mend or delete it"
            )),
            lines => self.printer.warn(format!(
                "{path}: lines {} are damaged, and are skipped until you mend or delete them",
                lines.join(", ")
            )),
        }
        if let Some(first) = newer.first() {
            self.printer.warn(format!(
                "{path} has {} from a newer version, first on line {first}. What this one does not \
                 know is skipped and kept; upgrade to use it",
                view::count(newer.len(), "record")
            ));
        }
        Ok(records)
    }

    pub fn progress(&self) -> Result<Progress> {
        Ok(Progress::replay(&self.records()?, self.clock))
    }

    pub fn record(&self, activity: Activity) {
        self.append(&Record { at: self.clock.now(), activity });
    }

    /// No verdict or hint is held back for want of a history.
    fn append(&self, record: &Record) {
        if let Err(error) =
            History::of(&self.home).lock().and_then(|mut history| history.append(record))
        {
            self.printer.warn(format!("this is not recorded: {error:#}"));
        }
    }

    /// The exam that is on.
    pub fn exam(&self) -> Option<&Exam> {
        self.exams.last().filter(|exam| exam.is_on(self.clock.now()))
    }

    pub fn exam_with(&self, kata: &KataInfo) -> Option<&Exam> {
        self.exam().filter(|exam| exam.has(&kata.slug))
    }

    pub fn refuse_in_exam(&self, kata: &KataInfo, what: &str) -> Result<()> {
        let Some(Exam { number, .. }) = self.exam_with(kata) else { return Ok(()) };
        let (slug, program) = (&kata.slug, program::name());
        bail!(
            "{what} is not allowed while {slug} is in exam {number}. `{program} exam finish` ends it"
        )
    }

    /// The kata with this slug, title, Korean title or source number.
    pub fn kata(&self, name: &str) -> Result<KataInfo> {
        let kata = match KataInfo::with_slug(&self.workspace, name)? {
            Some(kata) => kata,
            None => self.catalogue()?.find(name)?,
        };
        Ok(self.without_clues(kata))
    }

    pub fn katas(&self) -> Result<Vec<KataInfo>> {
        Ok(self.catalogue()?.katas.into_iter().map(|kata| self.without_clues(kata)).collect())
    }

    fn catalogue(&self) -> Result<Catalogue> {
        let catalogue = Catalogue::read(&self.workspace)?;
        for (slug, error) in &catalogue.broken {
            self.printer.warn(format!("left out {slug}: {error:#}"));
        }
        Ok(catalogue)
    }

    /// In an exam, a kata's topics and prerequisites would say how to solve it.
    fn without_clues(&self, mut kata: KataInfo) -> KataInfo {
        if self.exam_with(&kata).is_some() {
            kata.manifest.topics.clear();
            kata.manifest.after.clear();
        }
        kata
    }

    /// Where the kata's starter goes.
    pub fn folder(&self, kata: &KataInfo) -> PathBuf {
        self.exam_with(kata).map_or(self.home.0.clone(), |exam| self.home.exam_folder(exam.number))
    }

    /// The file that `judge` grades when none is named.
    pub fn attempt(&self, kata: &KataInfo) -> Option<PathBuf> {
        match self.exam_with(kata) {
            Some(_) => learner::latest(learner::attempt_paths(&self.folder(kata), &kata.slug)),
            None => attempts::latest(&self.home, kata, &self.exams),
        }
    }

    /// That of the latest attempt at this kata, else at any, else Python.
    pub fn language(&self, kata: Option<&KataInfo>) -> Language {
        kata.and_then(|kata| toolchain::of_file(&self.attempt(kata)?).ok())
            .or_else(|| attempts::usual_language(&self.home))
            .unwrap_or(toolchain::PYTHON)
    }

    /// To be called after starters are written.
    pub fn update_editor(&self) {
        if let Err(error) =
            self.workspace.slugs().and_then(|slugs| editor::update(&self.home, &slugs))
        {
            self.printer.warn(format!("rust-analyzer may not see this attempt: {error:#}"));
        }
    }
}

fn clock() -> Result<Clock> {
    let Some(now) = env::var("KATA_NOW").ok().filter(|now| !now.is_empty()) else {
        return Ok(Clock { present: Local::now().fixed_offset(), is_in_system_zone: true });
    };
    DateTime::parse_from_rfc3339(&now)
        .map(|present| Clock { present, is_in_system_zone: false })
        .with_context(|| {
            format!("KATA_NOW is `{now}`; unset it, or write it like 2030-01-31T09:00:00+09:00")
        })
}
