//! A program that holds katas runs as their judge, and runs itself as supervisor and as worker.

use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{env, panic, thread};

use anyhow::{Context, Result};

use super::guard::Mishap;
use super::{bless, grade, guard, replay};
use crate::coach::mutants;
use crate::judge::grader::Grader;
use crate::kata::Kata;
use crate::kata::problem::Problem;
use crate::kata::rules::{AnyKata, Rules};
use crate::kata::untyped::Untyped;
use crate::model::cases::CaseFile;
use crate::model::files::Files;
use crate::model::protocol::{Event, JUDGE_FLAG, Job, Phase, Request, TraceInput, Warning};
use crate::model::report::Report;
use crate::model::workspace::Workspace;
use crate::run::{Program, Runner, helpers, worker};
use crate::{locale, message, supervisor, threads};

/// The `main` of a kata that version 0.1 wrote. A newer one uses [`main!`](crate::main!).
pub fn main<K: Kata>() -> ExitCode {
    serve_only(AnyKata::of::<K>())
}

pub fn serve_only(kata: AnyKata) -> ExitCode {
    serve_if_asked(&[kata], Files::default()).unwrap_or_else(|| {
        // A bad setting still leaves a language to say this in.
        let _ = locale::choose(false);
        fail(&message!("judge-run-alone", slug = kata.0.slug()))
    })
}

/// Plays the part that this process's arguments name. `None` if they name none.
pub fn serve_if_asked(katas: &[AnyKata], files: Files) -> Option<ExitCode> {
    // A `kata` of version 0.1 names none.
    let named = env::args_os().nth(2).map(|slug| &*slug.to_string_lossy().into_owned().leak());
    let slug = named.or(katas.first().map(|kata| kata.0.slug())).unwrap_or_default();
    let rules = katas.iter().map(|kata| kata.0).find(|rules| rules.slug() == slug);
    let choose = || locale::choose(false);
    let outcome = match env::args_os().nth(1)?.to_str()? {
        supervisor::FLAG => choose().and_then(|()| supervisor::process::main()),
        worker::FLAG => choose().and_then(|()| linked(rules)).map(worker::main),
        JUDGE_FLAG => choose().map(|()| threads::on_large_stack(|| serve(slug, rules, files))),
        _ => return None,
    };
    let Err(error) = outcome else { return Some(ExitCode::SUCCESS) };
    Some(fail(&format!("{error:#}")))
}

fn linked(rules: Option<&'static dyn Rules>) -> Result<&'static dyn Rules> {
    rules.with_context(|| message!("judge-lacks-kata"))
}

fn fail(error: &str) -> ExitCode {
    eprintln!("{}", message!("judge-error", error));
    ExitCode::from(2)
}

/// `rules` are those that this program holds for the kata, if any.
fn serve(slug: &'static str, rules: Option<&'static dyn Rules>, files: Files) {
    let outbox = Arc::new(Outbox::default());
    let for_guard = Arc::clone(&outbox);
    guard::watch(slug, move |error| for_guard.give_up(error));
    let judged =
        panic::AssertUnwindSafe(|| judge(slug, rules, files, &mut |event| outbox.send(event)));
    match panic::catch_unwind(judged) {
        Ok(Ok(ending)) => outbox.send(ending),
        Ok(Err(error)) => outbox.give_up(format!("{error:#}")),
        Err(_) => outbox.give_up(guard::error(slug, Mishap::Panic)),
    }
}

/// Carries out the request on standard input, and returns the event that ends the stream.
fn judge(
    slug: &'static str,
    rules: Option<&'static dyn Rules>,
    files: Files,
    emit: &mut dyn FnMut(Event),
) -> Result<Event> {
    let line = io::stdin().lines().next().with_context(|| message!("judge-no-request"))??;
    let Request { root, cache, learner, stop_at_hangup, job } =
        serde_json::from_str(&line).with_context(|| message!("judge-bad-request"))?;
    if stop_at_hangup {
        // The supervisors notice that we have gone, and end the solutions.
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            process::exit(2)
        });
    }
    let workspace = Workspace { root, files, cache, learner };
    let rules = match workspace.is_data(slug) {
        true => {
            Box::leak(Box::new(Untyped { slug, signature: workspace.manifest(slug)?.function }))
        }
        false => linked(rules)?,
    };
    let mut problem = Problem::open(rules, workspace, env::current_exe()?)?;
    if let Job::Grade(grading) = &job {
        problem.follow(grading);
    }
    let problem = helpers::attach(problem)?;
    let chosen = |input| {
        let file = match input {
            TraceInput::File(path) => {
                CaseFile::read(files, &path, &problem.workspace.testdata(problem.slug))?
            }
            TraceInput::Typed(text) => CaseFile::typed(&text, rules.reads_stdin())?,
        };
        problem.build(file)
    };
    match job {
        Job::Grade(grading) => Ok(Event::Graded(grade::run(&problem, grading, emit)?.into())),
        Job::Bless => bless::run(&problem, emit),
        Job::Mutate(file) => {
            let mut grader = Grader::new(&problem, Program::File(file), None)?;
            let progress =
                &mut |done, total| emit(Event::Progress { phase: Phase::Editing, done, total });
            mutants::test(&mut grader, progress).map(Event::Mutated)
        }
        Job::Trace(input) => {
            Runner::draw(&problem, &chosen(input)?.input, true).map(Event::Picture)
        }
        Job::Replay { file, input } => {
            Ok(Event::Replayed(replay::run(&problem, file, &chosen(input)?)?.into()))
        }
    }
}

/// Sends events, and remembers enough of them to end the stream well at any moment.
#[derive(Default)]
struct Outbox(Mutex<Sent>);

#[derive(Default)]
struct Sent {
    cases: usize,
    has_coaching: bool,
    so_far: Option<Box<Report>>,
}

impl Outbox {
    fn sent(&self) -> MutexGuard<'_, Sent> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn send(&self, event: Event) {
        let mut sent = self.sent();
        match event {
            Event::SoFar(report) => return sent.so_far = Some(report),
            Event::Case(_) => sent.cases += 1,
            Event::Coaching(_) => sent.has_coaching = true,
            _ => {}
        }
        write(&event);
    }

    /// Ends the stream and the process. A failure that was found before the error is still reported.
    fn give_up(&self, error: String) {
        let mut sent = self.sent();
        match sent.so_far.take() {
            Some(report) => {
                if !sent.has_coaching {
                    write(&Event::Coaching(report.coaching.clone().into()));
                }
                write(&Event::Warning(Warning::EndedEarly { error }));
                write(&Event::Graded(report));
            }
            None if sent.cases == 0 => write(&Event::Error(error)),
            None => write(&Event::Error(error + "\n" + &message!("judge-passed-so-far"))),
        }
        process::exit(0);
    }
}

/// On a line of its own, whatever the kata's code has printed.
fn write(event: &Event) {
    let line = format!("\n{}\n", serde_json::to_string(event).expect("an event is plain data"));
    if io::stdout().write_all(line.as_bytes()).is_err() {
        process::exit(2);
    }
}
