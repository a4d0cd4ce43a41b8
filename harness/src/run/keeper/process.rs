//! The keeper's own side: start the solution, watch it, and leave nothing behind.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result};

use super::{Ending, Plan, Setup};
use crate::run::os::{self, Exit};
use crate::run::watchdog::{Allowance, Sample, Stop, TICK, Watchdog};

/// How long a Python solution gets to say where it was when it was stopped.
const LAST_WORDS: Duration = Duration::from_millis(200);

/// Reads a setup, then answers each allowance with an ending, until the judge hangs up.
pub fn main() -> Result<()> {
    let mut lines = io::stdin().lines();
    let Some(setup) = lines.next() else { return Ok(()) };
    let Setup { plan, judge, descriptors } = serde_json::from_str(&setup?)?;
    os::become_keeper(plan.stack_bytes);
    let _scratch = plan.scratch.as_deref().map(enter_scratch).transpose()?;

    let [input, stdout, stderr, replies] = descriptors.map(os::inherited);
    let (input, outputs) = (input?, [stdout?, stderr?, replies?]);
    let command = command(&plan, input, &outputs)?;
    let mut launcher = Launcher { command, forks: plan.forks, server: None, job: Arc::default() };
    let job = Arc::clone(&launcher.job);
    thread::spawn(move || watch(&job, judge, &outputs, plan.forks));

    for line in lines.map_while(Result::ok) {
        let ending =
            launcher.run(serde_json::from_str(&line)?).map_err(|error| format!("{error:#}"));
        if writeln!(io::stdout(), "{}", serde_json::to_string(&ending)?).is_err() {
            break;
        }
    }
    Ok(())
}

fn enter_scratch(files: &[(String, String)]) -> Result<tempfile::TempDir> {
    let scratch = tempfile::Builder::new().prefix("kata-").tempdir()?;
    env::set_current_dir(&scratch)?;
    files.iter().try_for_each(|(name, text)| fs::write(name, text))?;
    Ok(scratch)
}

fn command(plan: &Plan, input: File, [stdout, stderr, _]: &[File; 3]) -> Result<Command> {
    let (program, arguments) = plan.command.split_first().context("the command is empty")?;
    let mut command = Command::new(program);
    os::isolate(command.args(arguments).stderr(stderr.try_clone()?));
    if plan.forks {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
    } else {
        command.stdin(if plan.reads_stdin { input.into() } else { Stdio::null() });
        command.stdout(stdout.try_clone()?);
    }
    Ok(command)
}

/// The run in progress, shared with the thread that watches it.
struct Job {
    group: u32,
    last_look: Instant,
    watchdog: Watchdog,
    stop: Option<Stop>,
}

type SharedJob = Mutex<Option<Job>>;

fn lock(job: &SharedJob) -> MutexGuard<'_, Option<Job>> {
    job.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Launcher {
    command: Command,
    forks: bool,
    /// The warm interpreter of a plan that forks.
    server: Option<Child>,
    job: Arc<SharedJob>,
}

impl Launcher {
    fn run(&mut self, allowance: Allowance) -> Result<Ending> {
        let mut child = match self.server.take() {
            Some(server) => server,
            None => self.command.spawn().with_context(|| {
                let program = self.command.get_program().display();
                format!("cannot run `{program}`; check that it exists and is executable")
            })?,
        };
        let (group, watchdog) = (child.id(), Watchdog::new(allowance));
        *lock(&self.job) = Some(Job { group, last_look: Instant::now(), watchdog, stop: None });
        let forked = if self.forks { fork(&mut child) } else { None };
        let exit = forked.map_or_else(|| os::wait_and_sweep(group), Ok)?;
        let stop = lock(&self.job).take().and_then(|job| job.stop);
        if forked.is_some() {
            self.server = Some(child);
        }
        if stop.is_some() {
            // The signal that stopped the run may have reached the server too.
            self.dismiss_server();
        }
        Ok(Ending { exit, stop })
    }

    fn dismiss_server(&mut self) {
        if let Some(server) = self.server.take() {
            os::signal_group(server.id(), os::SIGKILL);
            let _ = os::wait_and_sweep(server.id());
        }
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.dismiss_server();
    }
}

/// Has the server run one child. `None` if the server itself has gone.
fn fork(server: &mut Child) -> Option<Exit> {
    server.stdin.as_mut()?.write_all(b"\n").ok()?;
    let mut line = String::new();
    BufReader::<&mut ChildStdout>::new(server.stdout.as_mut()?).read_line(&mut line).ok()?;
    serde_json::from_str(&line).ok()
}

fn watch(job: &SharedJob, judge: u32, outputs: &[File; 3], forks: bool) -> ! {
    loop {
        thread::sleep(TICK);
        let mut job = lock(job);
        let Some(job) = job.as_mut() else { continue };
        if os::parent_id() != judge {
            os::signal_group(job.group, os::SIGKILL);
        }
        // Most runs are over within a tick, and so never pay for a look.
        let interval = job.last_look.elapsed();
        if interval < TICK {
            continue;
        }
        job.last_look = Instant::now();
        let [stdout, stderr, replied_bytes] =
            outputs.each_ref().map(|file| file.metadata().map_or(0, |metadata| metadata.len()));
        let processes = os::descendants();
        let sample = Sample { interval, processes, printed_bytes: stdout + stderr, replied_bytes };
        let Some(stop) = job.watchdog.look(&sample) else { continue };
        if forks && job.stop.is_none() && stop != Stop::Output {
            os::signal_group(job.group, os::SIGUSR1);
            let grace =
                Allowance { cpu: LAST_WORDS, resident_kib: u64::MAX, output_bytes: 1 << 30 };
            job.watchdog = Watchdog::new(grace);
        } else {
            os::signal_group(job.group, os::SIGKILL);
        }
        job.stop.get_or_insert(stop);
    }
}
