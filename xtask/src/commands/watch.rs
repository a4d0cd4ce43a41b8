//! `watch`: judge at every save.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use harness::model::protocol::Submission;
use harness::toolchain;
use notify::event::ModifyKind;
use notify::{Event, EventKind, RecursiveMode, Watcher};

use super::Context;
use super::judge::{self, Watching};
use crate::client::Cancel;
use crate::view::faint;

/// One save is often several writes and renames. It is over when they pause for this long.
const SETTLE: Duration = Duration::from_millis(60);

#[derive(clap::Args)]
pub struct Args {
    /// The kata's slug, Korean title or source number
    slug: String,
    /// A .py or .rs file [default: your attempt, in either language]
    file: Option<PathBuf>,
    #[command(flatten)]
    options: judge::GradingFlags,
}

pub fn run(context: &Context, args: &Args) -> Result<ExitCode> {
    let printer = context.printer;
    ensure!(
        !printer.is_json,
        "`watch` never ends, so it has no one JSON value. Use `judge --json`"
    );
    let kata = context.kata(&args.slug)?;
    args.options.check(context, &kata)?;
    let first = judge::attempt(context, &kata, args.file.as_deref())?;
    let mut saved = first
        .canonicalize()
        .with_context(|| format!("cannot watch {}; check the path", first.display()))?;
    let files = match args.file {
        Some(_) => vec![saved.clone()],
        None => toolchain::ALL.map(|language| saved.with_extension(language.extension())).into(),
    };
    let (_watcher, saves) = watch(saved.parent().expect("a file lies in a folder"), files)?;

    while !printer.has_failed() {
        printer.clear();
        let present = Context::read(printer)?.end_overdue_exam();
        ensure!(
            present.exam_with(&kata).is_none_or(|exam| Some(exam) == context.exam_with(&kata)),
            "an exam with {} has begun. Run `watch` again, to follow the exam's own file",
            kata.slug
        );
        let (cancel, submission) = (Cancel::default(), Submission::File(saved));
        saved = thread::scope(|scope| {
            scope.spawn(|| {
                let watching = Watching { since: context.clock.now(), cancel: &cancel };
                match judge::grade(&present, &kata, submission, &args.options, Some(watching)) {
                    Err(_) if cancel.is_cancelled() => return,
                    Err(error) => printer.warn(format!("{error:#}")),
                    Ok(graded) => _ = printer.show(graded),
                }
                printer.print(|screen| {
                    _ = screen.line(faint("Watching for the next save. Ctrl-C stops."))
                });
            });
            let next = next_save(&saves);
            cancel.cancel();
            next
        })?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Watches the folder and not the files, since many editors save by renaming a new file into place.
fn watch(folder: &Path, files: Vec<PathBuf>) -> Result<(impl Watcher + use<>, Receiver<PathBuf>)> {
    let (sender, saves) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let Ok(Event { kind, paths, .. }) = event else { return };
        let is_read =
            matches!(kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_)));
        for path in paths.into_iter().filter(|path| !is_read && files.contains(path)) {
            let _ = sender.send(path);
        }
    })?;
    watcher
        .watch(folder, RecursiveMode::NonRecursive)
        .with_context(|| format!("cannot watch {}", folder.display()))?;
    Ok((watcher, saves))
}

fn next_save(saves: &Receiver<PathBuf>) -> Result<PathBuf> {
    loop {
        let mut path = saves.recv().context("the folder can no longer be watched")?;
        while let Ok(later) = saves.recv_timeout(SETTLE) {
            path = later;
        }
        if path.is_file() {
            return Ok(path);
        }
    }
}
