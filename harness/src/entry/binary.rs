//! A kata's binary: a headless judge, which also runs itself as keeper and as worker.

use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::{env, panic, thread};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;

use super::protocol::{Event, Order, Request, Subject, VERSION};
use super::{bless, grade};
use crate::describe::cases::CaseFile;
use crate::describe::kata::Kata;
use crate::describe::problem::Problem;
use crate::describe::rules::{Erased, Rules};
use crate::describe::workspace::Workspace;
use crate::run::{Runner, keeper, worker};

/// The whole of a kata's `main`.
pub fn main<K: Kata>() -> ExitCode {
    run(Erased::<K>::RULES)
}

fn run(rules: &'static dyn Rules) -> ExitCode {
    let slug = rules.slug();
    let outcome = match env::args().nth(1).as_deref() {
        Some(worker::FLAG) => {
            worker::main(rules);
            Ok(())
        }
        Some(keeper::FLAG) => keeper::process::main(),
        Some("--serve") => {
            let served = panic::catch_unwind(panic::AssertUnwindSafe(|| serve(rules)));
            let served = served.unwrap_or_else(|_| Err(anyhow!("{slug} panicked, as shown above")));
            emit(served.unwrap_or_else(|error| Event::Error(format!("{error:#}"))));
            Ok(())
        }
        _ => Err(anyhow!("this program serves the gym's commands. Try `cargo xtask judge {slug}`")),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Carries out the request on standard input, and returns the event that ends the stream.
fn serve(rules: &'static dyn Rules) -> Result<Event> {
    let line = io::stdin().lines().next().context("there is no request on standard input")??;
    let request: Value = serde_json::from_str(&line).context("the request is not JSON")?;
    ensure!(
        request["version"] == VERSION,
        "this workspace speaks version {VERSION} of the judge's protocol, and the `kata` program \
         {}. Use `cargo xtask` here, which always matches",
        request["version"]
    );
    let Request { root, stop_at_hangup, order, .. } = serde_json::from_value(request)?;
    if stop_at_hangup {
        // The keepers notice that we have gone, and end the solutions.
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            process::exit(2)
        });
    }
    let problem = Problem::open(rules, Workspace::at(&root), env::current_exe()?)?;
    match order {
        Order::Grade(grading) => {
            Ok(Event::Graded(grade::run(&problem, &grading, &mut emit)?.into()))
        }
        Order::Bless => bless::run(&problem, &mut emit),
        Order::Trace(subject) => {
            let file = match subject {
                Subject::File(path) => CaseFile::read(&path, &problem.testdata())?,
                Subject::Typed(text) => CaseFile::typed(&text, rules.reads_stdin())?,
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
