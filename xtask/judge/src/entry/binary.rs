//! The parts that the gym's program plays when it is started by itself, or by a kata's tests.

use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::{env, io, panic, thread};

use anyhow::{Context, Result};
use harness::rules::{Case, Input, Solver};
use harness::testing::{RULES_FLAG, attempt};
use harness::{AnyKata, worker};

use super::{bless, for_tests, grade, outbox, replay};
use crate::coach::mutants;
use crate::export;
use crate::judge::grader::Grader;
use crate::kata::problem::Problem;
use crate::model::cases::{CaseFile, Source};
use crate::model::files::Files;
use crate::model::protocol::{
    Event, Illustration, JUDGE_FLAG, Job, Phase, Request, TraceInput, TracedCase,
};
use crate::model::workspace::Workspace;
use crate::run::{Program, Runner, helpers};
use crate::supervisor::confinement;
use crate::toolchain::{self, Attempt};
use crate::{locale, message, supervisor, threads};

/// Plays the part that this process's arguments name. `None` if they name none.
///
/// After the flag come a kata's slug and, unless the kata is data, the path of its worker.
pub fn serve_if_asked(katas: &[AnyKata], files: Files) -> Option<ExitCode> {
    if let Some(status) = worker::serve_if_asked(katas) {
        return Some(status);
    }
    let mut arguments = env::args_os().skip(1);
    let part: fn(&str, Option<PathBuf>, Files) -> Result<()> = match arguments.next()?.to_str()? {
        supervisor::FLAG => |_, _, _| supervisor::process::main(),
        confinement::PROBE_FLAG => |path, _, _| confinement::try_writing(path),
        JUDGE_FLAG => |slug, worker, files| threads::on_large_stack(|| serve(slug, worker, files)),
        RULES_FLAG => |slug, worker, _| threads::on_large_stack(|| for_tests::rules(slug, worker)),
        attempt::FLAG => {
            |slug, worker, _| threads::on_large_stack(|| for_tests::attempt(slug, worker))
        }
        _ => return None,
    };
    let (slug, worker) = (arguments.next().unwrap_or_default(), arguments.next().map(Into::into));
    let outcome = locale::choose(false).and_then(|()| part(&slug.to_string_lossy(), worker, files));
    let Err(error) = outcome else { return Some(ExitCode::SUCCESS) };
    eprintln!("{}", message!("judge-error", error = format!("{error:#}")));
    Some(ExitCode::from(2))
}

fn serve(slug: &str, worker: Option<PathBuf>, files: Files) -> Result<()> {
    match panic::catch_unwind(|| judge(slug, worker, files, &mut outbox::send)) {
        Ok(Ok(ending)) => outbox::send(ending),
        Ok(Err(error)) => outbox::give_up(format!("{error:#}")),
        Err(_) => outbox::give_up(message!("judge-panicked")),
    }
    Ok(())
}

/// Carries out the request on standard input, and returns the event that ends the stream.
fn judge(
    slug: &str,
    worker: Option<PathBuf>,
    files: Files,
    emit: &mut dyn FnMut(Event),
) -> Result<Event> {
    let line = io::stdin().lines().next().with_context(|| message!("judge-no-request"))??;
    let Request { root, cache, learner, job } =
        serde_json::from_str(&line).with_context(|| message!("judge-bad-request"))?;
    // The sender keeps standard input open, so its end means that nobody is listening any more.
    // The supervisors notice that we have gone, and end the solutions.
    let reports = matches!(&job, Job::Grade(grading) if grading.reports_if_cancelled);
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        if reports {
            outbox::end_with_report_so_far();
        }
        process::exit(2)
    });
    let workspace = Workspace { root, files, cache, learner };
    let mut problem = Problem::open(workspace, slug, worker, outbox::give_up)?;
    if let Job::Grade(grading) = &job {
        problem.follow(grading);
    }
    let problem = helpers::attach(problem, |warning| outbox::send(Event::Warning(warning)))?;
    let chosen = |input| {
        let file = match input {
            TraceInput::File(path) => {
                CaseFile::read(files, &path, &problem.workspace.testdata(&problem.slug))?
            }
            TraceInput::Typed(text) => CaseFile::typed(&text, problem.outline.reads_stdin)?,
        };
        problem.build(file)
    };
    match job {
        Job::Grade(grading) => Ok(Event::Graded(grade::run(&problem, grading, emit)?.into())),
        Job::Bless => bless::run(&problem, emit),
        Job::Mutate(file) => {
            let mut grader = Grader::new(&problem, Program::File(file), &[])?;
            let progress =
                &mut |done, total| emit(Event::Progress { phase: Phase::Editing, done, total });
            mutants::test(&mut grader, progress).map(Event::Mutated)
        }
        Job::Validate(text) => chosen(TraceInput::Typed(text)).map(|_| Event::Validated),
        Job::Illustrate { with_pictures } => {
            illustrate(&problem, with_pictures).map(Event::Illustrated)
        }
        Job::Trace(input) => Ok(Event::Picture(trace(&problem, &chosen(input)?.input)?.into())),
        Job::Export { file, input, folder } => {
            let (attempt, input) =
                (Attempt::read(&file, &problem.manifest)?, problem.text_of(&chosen(input)?.input)?);
            export::make(&attempt, toolchain::of_file(&file)?.grammar(), &input, &folder)
                .map(Event::Exported)
        }
        Job::Replay { file, input } => {
            Ok(Event::Replayed(replay::run(&problem, file, &chosen(input)?)?.into()))
        }
    }
}

fn illustrate(problem: &Problem, with_pictures: bool) -> Result<Vec<Illustration>> {
    let illustration = |file| {
        let Case { file, input } = problem.build(file)?;
        let why = file.answer.map(|answer| Runner::why(problem, &input, &answer)).transpose()?;
        let picture = with_pictures.then(|| Runner::draw(problem, &input, false).ok()).flatten();
        Ok(Illustration { why: why.unwrap_or_default(), picture })
    };
    let mut examples = problem.workspace.examples(&problem.slug)?;
    examples.retain(|file| matches!(file.source, Source::Given(_)));
    examples.into_iter().map(illustration).collect()
}

/// The answer is the reference's, as the picture is, whatever a case file may state.
fn trace(problem: &Problem, input: &Input) -> Result<TracedCase> {
    let picture = Runner::draw(problem, input, true)?;
    let mut grader = Grader::new(problem, Program::Own(Solver::Reference), &[])?;
    let right_answer = grader.oracle.answer(input)?.value.ok();
    Ok(TracedCase { input: input.shown(), picture, right_answer })
}
