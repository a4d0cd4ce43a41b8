//! Builds a kata's binary, gives it an order and listens to its events.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use harness::tool::{Event, Order, Request, VERSION, Workspace};
use serde_json::Value;
use walkdir::WalkDir;

/// The line to a running judge. Hanging up ends the judge and all that it started, and the same
/// happens by itself if this program is killed.
#[derive(Default)]
pub struct Line(Mutex<State>);

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Open {
        _stdin: ChildStdin,
    },
    HungUp,
}

impl Line {
    pub fn hang_up(&self) {
        *self.state() = State::HungUp;
    }

    pub fn is_hung_up(&self) -> bool {
        matches!(*self.state(), State::HungUp)
    }

    fn open(&self, stdin: ChildStdin) {
        let mut state = self.state();
        if !matches!(*state, State::HungUp) {
            *state = State::Open { _stdin: stdin };
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Passes on each event as it comes, and returns the one that ends the stream.
pub fn order(
    workspace: &Workspace,
    slug: &str,
    order: Order,
    line: &Line,
    listen: &mut dyn FnMut(Event),
) -> Result<Event> {
    let mut command = Command::new(build(workspace, slug)?);
    command.arg("--serve").stdin(Stdio::piped()).stdout(Stdio::piped());
    if matches!(order, Order::Bless) {
        command.envs([("INSTA_UPDATE", "always"), ("INSTA_OUTPUT", "none")]);
        command.env("INSTA_WORKSPACE_ROOT", &workspace.root);
    }
    let request =
        Request { version: VERSION, root: workspace.root.clone(), stop_at_hangup: true, order };
    let request = serde_json::to_string(&request).context("rename the path so that it is UTF-8")?;
    let mut judge = command.spawn().with_context(|| format!("cannot start the judge of {slug}"))?;
    let mut stdin = judge.stdin.take().expect("it is piped");
    writeln!(stdin, "{request}")?;
    line.open(stdin);

    let mut last = None;
    for text in BufReader::new(judge.stdout.take().expect("it is piped")).lines() {
        match serde_json::from_str(&text?) {
            Ok(
                event @ (Event::Graded(_)
                | Event::Blessed { .. }
                | Event::Picture(_)
                | Event::Error(_)),
            ) => {
                last = Some(event);
            }
            Ok(event) => listen(event),
            // A debug print in a kata's generator, or an event from a newer harness.
            Err(_) => {}
        }
    }
    let status = judge.wait()?;
    match last.with_context(|| format!("the judge of {slug} ended early, with {status}"))? {
        Event::Error(message) => bail!(message),
        event => Ok(event),
    }
}

/// The kata's binary, up to date.
///
/// Even a `cargo build` with nothing to do takes longer than most gradings, so cargo is asked only
/// when a source file, or the binary, is not as it was after the last build.
pub fn build(workspace: &Workspace, slug: &str) -> Result<PathBuf> {
    let stamp = workspace.cache().join(format!("{slug}.built"));
    let (kata, root) = (workspace.problem(slug), &workspace.root);
    let sources = fingerprint(&[
        &kata,
        &root.join("harness"),
        &root.join("Cargo.toml"),
        &root.join("Cargo.lock"),
    ]);
    let describe =
        |binary: &Path| format!("{sources} {}\n{}", fingerprint(&[binary]), binary.display());

    let stamped = fs::read_to_string(&stamp).unwrap_or_default();
    let binary = Path::new(stamped.split_once('\n').unwrap_or_default().1);
    if binary.is_file() && describe(binary) == stamped {
        return Ok(binary.to_owned());
    }
    let binary = cargo_build(workspace, slug, "dev")?;
    // Without the stamp we only ask cargo again.
    let _ =
        fs::create_dir_all(workspace.cache()).and_then(|()| fs::write(stamp, describe(&binary)));
    Ok(binary)
}

fn fingerprint(roots: &[&Path]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for entry in roots.iter().flat_map(|root| WalkDir::new(root).sort_by_file_name()).flatten() {
        let metadata = fs::metadata(entry.path()).ok().filter(fs::Metadata::is_file);
        (entry.path(), metadata.map(|file| (file.len(), file.modified().ok()))).hash(&mut hasher);
    }
    hasher.finish()
}

/// The binary of any package of the workspace.
pub fn cargo_build(workspace: &Workspace, package: &str, profile: &str) -> Result<PathBuf> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--message-format=json-render-diagnostics", "--package", package]);
    cargo.args(["--profile", profile]);
    if !io::stderr().is_terminal() {
        cargo.arg("--quiet");
    }
    cargo.arg("--target-dir").arg(workspace.target());
    let output = cargo
        .current_dir(&workspace.root)
        .stdin(Stdio::null())
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo, which builds the katas. Install Rust from rustup.rs")?;
    ensure!(output.status.success(), "{package} does not compile; mend the errors above");
    let messages =
        output.stdout.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice::<Value>);
    let mut binaries =
        messages.filter_map(|message| message["executable"].as_str().map(PathBuf::from));
    binaries
        .next_back()
        .with_context(|| format!("{package} has no binary; restore its src/main.rs"))
}
