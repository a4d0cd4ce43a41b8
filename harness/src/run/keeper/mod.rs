//! The keeper: a process between the judge and a solution.
//!
//! It is small, so a child's peak memory is the child's own. It has its own process group, so it
//! survives Ctrl-C, and even SIGKILL of the judge, for long enough to end the solution.

pub mod process;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use super::os::{self, AsRawFd, Exit, FileExt};
use super::watchdog::{Allowance, Stop};

/// The argument that makes a kata's binary a keeper.
pub const FLAG: &str = "--keeper";

/// What a keeper runs, each time that it is asked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Plan {
    pub command: Vec<OsString>,
    /// Variables to set, or with `None` to remove.
    pub environment: Vec<(String, Option<String>)>,
    /// Names and texts of files to put in an empty scratch folder, and run there. With `None` the
    /// command runs in the current folder.
    pub scratch: Option<Vec<(String, String)>>,
    /// The command stays alive, and forks a child for each line on its standard input.
    pub forks: bool,
    pub reads_stdin: bool,
    pub stack_bytes: u64,
}

#[derive(Serialize, Deserialize)]
struct Setup {
    plan: Plan,
    judge: u32,
    /// Input, stdout, stderr and replies.
    descriptors: [i32; 4],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ending {
    pub exit: Exit,
    pub stop: Option<Stop>,
}

/// A file that a solution writes to.
pub struct Capture(File);

impl Capture {
    pub fn len(&self) -> u64 {
        self.0.metadata().map_or(0, |metadata| metadata.len())
    }

    /// At most the last `most` bytes.
    pub fn tail(&self, most: u64) -> io::Result<String> {
        let length = self.len();
        let mut bytes = vec![0; length.min(most) as usize];
        self.0.read_exact_at(&mut bytes, length.saturating_sub(most))?;
        Ok(String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
    }
}

/// The judge's end of a keeper.
pub struct Keeper {
    child: Child,
    endings: BufReader<ChildStdout>,
    input: File,
    pub stdout: Capture,
    pub stderr: Capture,
    /// Answers and faults, apart from anything that the solution prints.
    pub replies: Capture,
}

impl Keeper {
    pub fn start(binary: &Path, plan: Plan) -> Result<Self> {
        let file = || os::anonymous_file().context("cannot make a scratch file");
        let files = [file()?, file()?, file()?, file()?];
        let descriptors = files.each_ref().map(AsRawFd::as_raw_fd);
        let mut command = Command::new(binary);
        command.arg(FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        for (name, value) in &plan.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.env("KATA_INPUT_FD", descriptors[0].to_string());
        command.env("KATA_STDOUT_FD", descriptors[1].to_string());
        command.env("KATA_REPLY_FD", descriptors[3].to_string());
        command.env("KATA_STACK_BYTES", plan.stack_bytes.to_string());
        os::bequeath(os::isolate(&mut command), descriptors);
        let mut child =
            command.spawn().with_context(|| format!("cannot run {}", binary.display()))?;
        let endings = BufReader::new(child.stdout.take().expect("it is piped"));
        let [input, stdout, stderr, replies] = files;
        let [stdout, stderr, replies] = [stdout, stderr, replies].map(Capture);
        let mut keeper = Self { child, endings, input, stdout, stderr, replies };
        keeper.send(&Setup { plan, judge: std::process::id(), descriptors })?;
        Ok(keeper)
    }

    /// Runs the plan once. What it wrote stays in the captures until the next run.
    pub fn run(&mut self, input: &str, allowance: Allowance) -> Result<Ending> {
        for file in [&self.input, &self.stdout.0, &self.stderr.0, &self.replies.0] {
            file.set_len(0)?;
        }
        self.input.write_all(input.as_bytes())?;
        self.input.rewind()?;
        self.send(&allowance)?;
        let mut line = String::new();
        self.endings.read_line(&mut line)?;
        serde_json::from_str::<Result<Ending, String>>(&line)
            .context("the process that supervises the solution was ended; judge again")?
            .map_err(|message| anyhow!(message))
    }

    fn send(&mut self, message: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(message)? + "\n";
        Ok(self.child.stdin.as_mut().expect("it is piped").write_all(line.as_bytes())?)
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        // Waiting closes its input, which tells it to clean up and go.
        let _ = self.child.wait();
    }
}
