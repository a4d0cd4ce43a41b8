//! The supervisor's own side: start the solution, watch it, and leave nothing behind.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::os::{Exit, Host, ProcessTree, System};
use super::watchdog::{Allowance, Sample, Stop, TICK, Watchdog};
use super::{Channel, Channels, Ending, Launch, Order, Plan, Setup};
use crate::message;

type Tree = <Host as System>::Tree;
type OpenChannels = Channels<(File, PathBuf)>;

/// What a solution that was interrupted gets to say where it was.
const TO_REPORT: Allowance =
    Allowance { cpu: Duration::from_secs(1), resident_kib: u64::MAX, output_bytes: 1 << 30 };
const TO_START_SERVER: Allowance =
    Allowance { cpu: Duration::from_secs(30), resident_kib: 4 << 20, output_bytes: 16 << 20 };

/// Answers a setup with the channels, then each order with an ending, until the judge hangs up.
pub fn main() -> Result<()> {
    let mut lines = io::stdin().lines().map_while(Result::ok);
    let Some(setup) = lines.next() else { return Ok(()) };
    let mut launcher = match Launcher::new(serde_json::from_str(&setup)?) {
        Ok(launcher) => launcher,
        Err(error) => return answer::<()>(Err(error)),
    };
    answer(Ok(&launcher.paths))?;
    lines.try_for_each(|line| answer(launcher.run(serde_json::from_str(&line)?)))
}

/// A judge that has gone gets no answer, and then sends no further line.
fn answer<T: Serialize>(outcome: Result<T>) -> Result<()> {
    let line = serde_json::to_string(&outcome.map_err(|error| format!("{error:#}")))? + "\n";
    let _ = io::stdout().write_all(line.as_bytes());
    Ok(())
}

struct Launcher {
    plan: Plan,
    paths: Channels<PathBuf>,
    _channels: Arc<OpenChannels>,
    inherits_stack: bool,
    server: Option<Server>,
    watched: Arc<Mutex<Option<Watched>>>,
    /// Holds the scratch folder, and the channels where they need names.
    folder: TempDir,
}

struct Server {
    tree: Tree,
    requests: ChildStdin,
    exits: BufReader<ChildStdout>,
    /// What a runtime needs for itself, which is no part of a run's memory.
    own_kib: u64,
    /// What starting has taken, where the process is to be the run itself.
    start_cpu: Duration,
    has_served: bool,
}

#[derive(Deserialize)]
struct Served {
    #[serde(flatten)]
    exit: Exit,
    #[serde(default)]
    is_last: bool,
}

impl Server {
    fn next_line(&mut self) -> Option<String> {
        (&mut self.exits).lines().next()?.ok()
    }

    fn ask(&mut self, arguments: &[String]) -> Option<()> {
        let line = serde_json::to_string(arguments).ok()? + "\n";
        self.requests.write_all(line.as_bytes()).ok()
    }

    /// `None` if the server itself has gone.
    fn run(&mut self, arguments: &[String]) -> Option<Served> {
        self.ask(arguments)?;
        serde_json::from_str(&self.next_line()?).ok()
    }
}

impl Launcher {
    fn new(Setup { plan, judge }: Setup) -> Result<Self> {
        let inherits_stack = Host::become_supervisor(plan.stack_bytes);
        let folder = tempfile::Builder::new().prefix("kata-").tempdir();
        let folder = folder.with_context(|| message!("supervisor-no-scratch-folder"))?;
        let names =
            Channels { input: "input", stdout: "stdout", stderr: "stderr", replies: "replies" };
        let channels = Arc::new(names.try_map(|name| Host::channel(&folder.path().join(name)))?);
        let paths = channels.try_map(|(_, path)| Ok(path.clone()))?;

        ensure!(!plan.command.is_empty(), message!("supervisor-empty-command"));
        if plan.in_scratch_folder {
            fs::create_dir(folder.path().join("run"))?;
            env::set_current_dir(folder.path().join("run"))?;
        }

        let watched = Arc::default();
        let watcher = Watcher {
            watched: Arc::clone(&watched),
            judge,
            channels: Arc::downgrade(&channels),
            interrupts_first: plan.reports_when_stopped,
        };
        thread::spawn(move || watcher.watch());
        Ok(Self { plan, paths, _channels: channels, inherits_stack, server: None, watched, folder })
    }

    fn run(&mut self, Order { allowance, in_new_process, arguments }: Order) -> Result<Ending> {
        if in_new_process {
            self.stop_server();
        }
        self.empty_scratch_folder();
        let (_, tree) = match self.plan.launch {
            Launch::Program => {
                self.spawn(self.command()?.args(arguments).stdin(File::open(&self.paths.input)?))?
            }
            Launch::Shim => self.spawn(self.command()?.stdin(Stdio::null()))?,
            Launch::Server | Launch::Runtime => return self.run_in_server(allowance, &arguments),
            Launch::Once => return self.run_once(allowance, &arguments),
        };
        self.watch(&tree, allowance);
        let exit = tree.wait()?;
        Ok(self.end_watch(exit))
    }

    fn run_once(&mut self, allowance: Allowance, arguments: &[String]) -> Result<Ending> {
        let mut server = self.start_server()?;
        self.watch(&server.tree, allowance);
        server.ask(arguments);
        let mut exit = server.tree.wait()?;
        exit.cpu_micros = exit.cpu_micros.saturating_sub(server.start_cpu.as_micros() as u64);
        Ok(Ending { set_up: server.start_cpu, ..self.end_watch(exit) })
    }

    fn run_in_server(&mut self, allowance: Allowance, arguments: &[String]) -> Result<Ending> {
        let mut server = self.server.take().map_or_else(|| self.start_server(), Ok)?;
        let is_runtime = self.plan.launch == Launch::Runtime;
        let was_warm = is_runtime && mem::replace(&mut server.has_served, true);
        let resident_kib = allowance.resident_kib + server.own_kib;
        self.watch(&server.tree, Allowance { resident_kib, ..allowance });
        let Some(Served { exit, is_last }) = server.run(arguments) else {
            server.tree.kill();
            let mut exit = server.tree.wait()?;
            if is_runtime {
                // The process's own figure is that of all its runs.
                let seen = lock(&self.watched).as_ref().map(|run| run.watchdog.cpu);
                exit.cpu_micros = seen.unwrap_or_default().as_micros() as u64;
            }
            let mut ending = Ending { was_warm, ..self.end_watch(exit) };
            ending.exit.peak_kib = ending.exit.peak_kib.saturating_sub(server.own_kib).max(1);
            return Ok(ending);
        };
        let ending = Ending { was_warm, ..self.end_watch(exit) };
        self.server = Some(server);
        // What stopped the run may have reached the server too.
        if is_last || ending.stop.is_some() {
            self.stop_server();
        }
        Ok(ending)
    }

    fn start_server(&mut self) -> Result<Server> {
        let (mut child, tree) =
            self.spawn(self.command()?.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        self.watch(&tree, TO_START_SERVER);
        let requests = child.stdin.take().expect("it is piped");
        let exits = BufReader::new(child.stdout.take().expect("it is piped"));
        let mut server = Server {
            tree,
            requests,
            exits,
            own_kib: 0,
            start_cpu: Duration::ZERO,
            has_served: false,
        };
        if server.next_line().is_none() {
            server.tree.kill();
            self.end_watch(server.tree.wait()?);
            let program = self.plan.command[0].display();
            let errors = Channel::open(&self.paths.stderr)?.tail(2_000)?;
            bail!("{}\n{errors}", message!("supervisor-runner-does-not-start", program));
        }
        let processes = || server.tree.sample().into_iter();
        match self.plan.launch {
            Launch::Runtime => server.own_kib = processes().map(|it| it.resident_kib).sum(),
            Launch::Once => server.start_cpu = processes().map(|it| it.cpu).sum(),
            _ => {}
        }
        self.empty_scratch_folder();
        Ok(server)
    }

    fn stop_server(&mut self) {
        if let Some(server) = self.server.take() {
            server.tree.kill();
            let _ = server.tree.wait();
        }
    }

    /// The plan's command, which prints to the channels.
    fn command(&self) -> io::Result<Command> {
        let Self { plan, paths, .. } = self;
        let append = |path| File::options().append(true).open(path);
        let mut command = Command::new(&plan.command[0]);
        command.args(&plan.command[1..]);
        command.stdout(append(&paths.stdout)?).stderr(append(&paths.stderr)?);
        for (name, value) in &plan.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.env("KATA_INPUT", &paths.input).env("KATA_STDOUT", &paths.stdout);
        command.env("KATA_REPLIES", &paths.replies);
        command.env("KATA_STACK_BYTES", plan.stack_bytes.to_string());
        command.env("KATA_STACK_IS_INHERITED", self.inherits_stack.to_string());
        Ok(command)
    }

    fn spawn(&self, command: &mut Command) -> Result<(std::process::Child, Tree)> {
        self.plan.files.iter().try_for_each(|(name, text)| fs::write(name, text))?;
        Tree::spawn(command).with_context(|| {
            message!("supervisor-cannot-run", program = command.get_program().display())
        })
    }

    fn empty_scratch_folder(&self) {
        for entry in fs::read_dir(self.folder.path().join("run")).into_iter().flatten().flatten() {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }

    fn watch(&self, tree: &Tree, allowance: Allowance) {
        *lock(&self.watched) = Some(Watched {
            tree: tree.clone(),
            started: Instant::now(),
            watchdog: Watchdog::new(allowance),
            stopped: None,
        });
    }

    fn end_watch(&self, mut exit: Exit) -> Ending {
        let stopped = lock(&self.watched).take().and_then(|watched| watched.stopped);
        // The figures of a killed server leave out the run that it had started.
        if let Some(Stopped { cpu, resident_kib, .. }) = stopped {
            exit.cpu_micros = exit.cpu_micros.max(cpu.as_micros() as u64);
            exit.peak_kib = exit.peak_kib.max(resident_kib);
        }
        Ending {
            exit,
            stop: stopped.map(|stopped| stopped.why),
            was_warm: false,
            set_up: Duration::ZERO,
        }
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.stop_server();
        // Windows will not remove the current folder.
        let _ = env::set_current_dir(env::temp_dir());
    }
}

/// The run in progress.
struct Watched {
    tree: Tree,
    started: Instant,
    watchdog: Watchdog,
    stopped: Option<Stopped>,
}

/// Why a run was stopped, and what its largest process had used by then.
#[derive(Clone, Copy)]
struct Stopped {
    why: Stop,
    cpu: Duration,
    resident_kib: u64,
}

fn lock(watched: &Mutex<Option<Watched>>) -> MutexGuard<'_, Option<Watched>> {
    watched.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The thread that looks at the run in progress.
struct Watcher {
    watched: Arc<Mutex<Option<Watched>>>,
    judge: u32,
    channels: Weak<OpenChannels>,
    interrupts_first: bool,
}

impl Watcher {
    fn watch(&self) -> ! {
        loop {
            thread::sleep(TICK);
            match lock(&self.watched).as_mut() {
                Some(run) if Host::is_orphaned(self.judge) => run.tree.kill(),
                // Most runs are over within a tick, and so never pay for a look.
                Some(run) if run.started.elapsed() >= TICK => self.look(run),
                _ => {}
            }
        }
    }

    fn look(&self, run: &mut Watched) {
        let Some(channels) = self.channels.upgrade() else { return };
        let length = |(file, _): &(File, _)| file.metadata().map_or(0, |file| file.len());
        let sample = Sample {
            processes: run.tree.sample(),
            printed_bytes: length(&channels.stdout) + length(&channels.stderr),
            replied_bytes: length(&channels.replies),
        };
        let Some(why) = run.watchdog.look(&sample) else { return };
        let cpu = run.watchdog.cpu;
        if self.interrupts_first && run.stopped.is_none() && why != Stop::Output {
            run.tree.interrupt();
            run.watchdog = Watchdog::new(TO_REPORT);
        } else {
            run.tree.kill();
        }
        let resident_kib = sample.processes.iter().map(|process| process.resident_kib).max();
        run.stopped.get_or_insert(Stopped { why, cpu, resident_kib: resident_kib.unwrap_or(0) });
    }
}
