//! A program that holds katas runs as their judge, and runs itself as supervisor and as worker.

use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::{env, panic, thread};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;

use super::{bless, grade};
use crate::kata::Kata;
use crate::kata::problem::Problem;
use crate::kata::rules::{AnyKata, Rules};
use crate::model::cases::CaseFile;
use crate::model::files::Files;
use crate::model::protocol::{Event, JUDGE_FLAG, Job, REVISION, Request, TraceInput};
use crate::model::workspace::Workspace;
use crate::run::{Runner, worker};
use crate::supervisor;

/// The `main` of a kata that version 0.1 wrote. A newer one uses [`main!`](crate::main!).
pub fn main<K: Kata>() -> ExitCode {
    serve_only(AnyKata::of::<K>())
}

pub fn serve_only(kata: AnyKata) -> ExitCode {
    serve_if_asked(&[kata], Files::default()).unwrap_or_else(|| {
        let slug = kata.0.slug();
        eprintln!("error: this program serves the gym's commands. Try `cargo xtask judge {slug}`");
        ExitCode::from(2)
    })
}

/// Plays the part that this process's arguments name. `None` if they name none.
pub fn serve_if_asked(katas: &[AnyKata], files: Files) -> Option<ExitCode> {
    let rules = || {
        let slug = env::args_os().nth(2);
        // A `kata` of version 0.1 names none.
        let kata = katas.iter().find(|kata| slug.as_ref().is_none_or(|slug| slug == kata.0.slug()));
        kata.map(|kata| kata.0).context("this program does not hold that kata")
    };
    let outcome = match env::args_os().nth(1)?.to_str()? {
        supervisor::FLAG => supervisor::process::main(),
        worker::FLAG => rules().map(worker::main),
        JUDGE_FLAG => rules().map(|rules| {
            let served = panic::catch_unwind(panic::AssertUnwindSafe(|| judge(rules, files)));
            let served = served
                .unwrap_or_else(|_| Err(anyhow!("{} panicked, as shown above", rules.slug())));
            emit(served.unwrap_or_else(|error| Event::Error(format!("{error:#}"))));
        }),
        _ => return None,
    };
    let Err(error) = outcome else { return Some(ExitCode::SUCCESS) };
    eprintln!("error: {error:#}");
    Some(ExitCode::from(2))
}

/// Carries out the request on standard input, and returns the event that ends the stream.
fn judge(rules: &'static dyn Rules, files: Files) -> Result<Event> {
    let line = io::stdin().lines().next().context("there is no request on standard input")??;
    let request: Value = serde_json::from_str(&line).context("the request is not JSON")?;
    ensure!(
        request["revision"].as_u64() >= Some(REVISION.into()),
        "this `kata` program is older than the workspace. Use `cargo xtask` here, or install it \
         again with `cargo install --locked --path xtask`"
    );
    let Request { root, cache, stop_at_hangup, job, .. } = serde_json::from_value(request)?;
    if stop_at_hangup {
        // The supervisors notice that we have gone, and end the solutions.
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            process::exit(2)
        });
    }
    let problem = Problem::open(rules, Workspace { root, files, cache }, env::current_exe()?)?;
    match job {
        Job::Grade(grading) => Ok(Event::Graded(grade::run(&problem, grading, &mut emit)?.into())),
        Job::Bless => bless::run(&problem, &mut emit),
        Job::Trace(input) => {
            let file = match input {
                TraceInput::File(path) => {
                    CaseFile::read(files, &path, &problem.workspace.testdata(problem.slug))?
                }
                TraceInput::Typed(text) => CaseFile::typed(&text, rules.reads_stdin())?,
            };
            Runner::draw(&problem, &problem.build(file)?.input, true).map(Event::Picture)
        }
    }
}

fn emit(event: Event) {
    let line = serde_json::to_string(&event).expect("an event is plain data") + "\n";
    if io::stdout().write_all(line.as_bytes()).is_err() {
        process::exit(2);
    }
}
