//! `watch`: judge at every save.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use kata_judge::model::protocol::Submission;
use kata_judge::{message, toolchain};

use super::Context;
use super::judge::{self, Watching};
use crate::client::Cancel;
use crate::view::{Printer, faint};

/// The few files are simply read this often. The system's notices of changes miss a folder that is
/// replaced, and never come on some drives.
const INTERVAL: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Args {
    slug: String,
    file: Option<PathBuf>,
    #[command(flatten)]
    options: judge::GradingFlags,
}

pub fn run(context: &Context, args: &Args) -> Result<ExitCode> {
    let printer = context.printer;
    ensure!(!printer.is_json, message!("watch-no-json"));
    let kata = context.kata(&args.slug)?;
    args.options.check(context, &kata)?;
    let mut saved = judge::attempt(context, &kata, args.file.as_deref())?;
    ensure!(saved.is_file(), message!("watch-no-file", path = saved.display()));
    args.options.remember(context, &kata)?;
    let files: Vec<PathBuf> = match args.file {
        Some(_) => vec![saved.clone()],
        None => {
            toolchain::ALL.map(|language| saved.with_extension(language.extensions()[0])).into()
        }
    };
    let mut files: Vec<WatchedFile> = files.iter().map(|path| WatchedFile::read(path)).collect();

    loop {
        printer.clear();
        let present = Context::read(printer)?.end_overdue_exam();
        ensure!(
            present.exam_with(&kata).is_none_or(|exam| Some(exam) == context.exam_with(&kata)),
            message!("watch-exam-began", slug = kata.slug)
        );
        let (cancel, submission) = (Cancel::default(), Submission::File(saved));
        let next = thread::scope(|scope| {
            scope.spawn(|| {
                let watching = Watching { since: context.clock.now(), cancel: &cancel };
                match judge::grade(&present, &kata, submission, &args.options, Some(watching)) {
                    Err(_) if cancel.is_cancelled() => return,
                    Err(error) => printer.warn(format!("{error:#}")),
                    Ok(graded) => _ = printer.show(graded),
                }
                printer.print(|screen| _ = screen.line(faint(message!("watch-waiting"))));
            });
            let next = next_save(&mut files, printer);
            cancel.cancel();
            next
        });
        let Some(next) = next else { return Ok(ExitCode::SUCCESS) };
        saved = next;
    }
}

#[derive(PartialEq)]
struct WatchedFile {
    path: PathBuf,
    modified: Option<SystemTime>,
    bytes: Option<Vec<u8>>,
}

impl WatchedFile {
    fn read(path: &Path) -> Self {
        let modified = fs::metadata(path).and_then(|file| file.modified()).ok();
        Self { path: path.to_owned(), modified, bytes: fs::read(path).ok() }
    }
}

/// One save is often several writes and renames. It is over when the file reads the same twice.
/// `None` once nobody can see the output.
fn next_save(files: &mut [WatchedFile], printer: &Printer) -> Option<PathBuf> {
    let mut changed = None;
    while !printer.has_failed() {
        thread::sleep(INTERVAL);
        let mut is_settled = true;
        for file in files.iter_mut() {
            let now = WatchedFile::read(&file.path);
            if now != *file {
                (is_settled, changed) =
                    (false, now.bytes.is_some().then(|| now.path.clone()).or(changed));
                *file = now;
            }
        }
        if let Some(path) = changed.take_if(|path| is_settled && path.is_file()) {
            return Some(path);
        }
    }
    None
}
