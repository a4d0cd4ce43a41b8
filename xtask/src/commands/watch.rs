//! `watch`: judge at every save.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use gym::Context;
use gym::client::Cancel;
use gym::watch::Watch;
use kata_judge::message;

use super::judge::GradingFlags;
use crate::terminal::Terminal;
use crate::view::grading::{LiveResults, Verbosity};
use crate::view::{Printer, faint};

/// The few files are simply read this often. The system's notices of changes miss a folder that is
/// replaced, and never come on some drives.
const INTERVAL: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Args {
    slug: String,
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: GradingFlags,
}

pub fn run(terminal: &Terminal, args: &Args) -> Result<ExitCode> {
    let printer = &terminal.printer;
    let watch = terminal.request(|context| {
        ensure!(!printer.is_json, message!("watch-no-json"));
        Watch::begin(context, &args.slug, args.file.as_deref(), args.flags.options())
    })?;
    let mut files: Vec<_> = watch.files.iter().map(|path| WatchedFile::read(path)).collect();
    let mut saved = Some(watch.first.clone());
    while let Some(file) = saved {
        printer.clear();
        let cancel = Cancel::default();
        saved = terminal.request(|context| {
            watch.ensure_no_new_exam(context)?;
            Ok(thread::scope(|scope| {
                let next = scope.spawn(|| {
                    let next = next_save(&mut files, printer);
                    cancel.cancel();
                    next
                });
                show_grading(context, printer, &watch, &file, args.flags.verbosity(), &cancel);
                next.join().expect("reading files does not panic")
            }))
        })?;
    }
    Ok(ExitCode::SUCCESS)
}

fn show_grading(
    context: &Context,
    printer: &Printer,
    watch: &Watch,
    file: &Path,
    verbosity: Verbosity,
    cancel: &Cancel,
) {
    let verbosity = Verbosity { fits_one_screen: !verbosity.uncut, ..verbosity };
    let mut results = LiveResults::new(printer, &watch.kata, verbosity);
    match watch.grade(context, file, &mut |event| results.follow(event), cancel) {
        Err(_) if cancel.is_cancelled() => return,
        Err(error) => printer.warn(format!("{error:#}")),
        Ok(graded) => _ = printer.show(graded),
    }
    printer.print(|screen| _ = screen.line(faint(message!("watch-waiting"))));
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
