//! The languages that an attempt may be written in. docs/architecture.md says how to add one.

mod cache;
mod python;
pub mod rust;
pub mod starter;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::model::fault::Fault;
use crate::model::manifest::{Limits, Manifest};
use crate::model::signature::Signature;
use crate::model::workspace::Workspace;
use crate::supervisor::watchdog::Allowance;
use crate::supervisor::{Plan, Supervisor};

pub type Language = &'static dyn Toolchain;

pub const PYTHON: Language = &python::Python;
pub const RUST: Language = &rust::Rust;
pub const ALL: [Language; 2] = [PYTHON, RUST];

/// All that the gym knows of one language.
pub trait Toolchain: Sync {
    /// As `--lang` and the JSON spell it.
    fn name(&self) -> &'static str;
    fn extension(&self) -> &'static str;
    fn comment_mark(&self) -> &'static str;
    /// The code of a starter. A stdin kata has no signature.
    fn starter(&self, signature: Option<&Signature>) -> String;
    /// The kata's solution as one file that can be judged, if it has one in this language.
    fn solution(&self, _: &Workspace, _slug: &str, _: &Manifest) -> Result<Option<Solution>> {
        Ok(None)
    }

    /// The compiler or interpreter. An error says how to get it.
    fn find(&self, workspace: &Workspace) -> Result<PathBuf>;
    fn limits(&self, kata: &Limits) -> RunLimits;
    /// Whether a program that was named after `--` is this language's, and so gets its limits.
    fn is_interpreter(&self, _program: &OsStr) -> bool {
        false
    }
    fn build(&self, build: &Build) -> Result<Built>;
    /// Whether one call of the attempt may leave traces for the next call in the same process.
    fn keeps_state(&self, _code: &str) -> bool {
        false
    }

    /// The fault in a reply of this language's shim. A kata's own solutions have no `attempt`.
    fn read_fault(&self, reply: &str, attempt: Option<&Attempt>) -> Option<Fault>;
    /// The fault that the runtime reported at the end of `stderr`, from which it is then removed.
    fn take_crash(&self, _stderr: &mut String, _attempt: Option<&Attempt>) -> Option<Fault> {
        None
    }
    /// Whether the attempt can touch memory that is not its own only by running out of stack.
    fn is_memory_safe(&self, _code: &str) -> bool {
        false
    }
    /// Whether a [`Profile::Checked`] build may say more about this fault.
    fn may_hide_cause(&self, _fault: &Fault) -> bool {
        false
    }
}

impl dyn Toolchain {
    /// The name of a kata's attempt in this language.
    pub fn file_name(&self, slug: &str) -> String {
        format!("{slug}.{}", self.extension())
    }
}

/// The language with this name or extension.
pub fn named(name: &str) -> Option<Language> {
    ALL.into_iter().find(|language| [language.name(), language.extension()].contains(&name))
}

pub fn of_file(file: &Path) -> Result<Language> {
    let end = file.extension().unwrap_or_default();
    let language = ALL.into_iter().find(|language| end.eq_ignore_ascii_case(language.extension()));
    language.with_context(|| {
        let kinds = ALL.map(|language| format!("a .{}", language.extension())).join(" nor ");
        let file = file.display();
        format!(
            "{file} is neither {kinds} file. Rename it, or give the command that runs it after `--`"
        )
    })
}

/// A learner's file, as it was when the grading began.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Without its folder, as messages call it.
    pub(crate) name: String,
    pub(crate) folder: PathBuf,
    pub(crate) code: String,
    /// Absent for a stdin kata.
    pub(crate) signature: Option<Signature>,
}

impl Attempt {
    /// Counted from 1.
    pub(crate) fn line(&self, number: usize) -> Option<&str> {
        self.code.lines().nth(number.checked_sub(1)?)
    }
}

/// A solution to learn from.
pub struct Solution {
    pub path: PathBuf,
    pub explanation: String,
    pub code: String,
}

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub struct RunLimits {
    pub time: Duration,
    pub memory_kib: u64,
    pub stack_bytes: u64,
    pub output_bytes: u64,
}

impl RunLimits {
    /// Those of compiled code.
    pub(crate) fn native(kata: &Limits) -> Self {
        Self {
            time: Duration::from_millis(kata.native_ms.into()),
            memory_kib: u64::from(kata.memory_mib) << 10,
            stack_bytes: u64::from(kata.stack_mib) << 20,
            output_bytes: u64::from(kata.output_mib) << 20,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    /// As the sites build it.
    Fast,
    /// Slower, and better at saying where it went wrong.
    Checked,
}

/// An attempt to make runnable.
pub struct Build<'b> {
    pub(crate) attempt: &'b Attempt,
    pub(crate) profile: Profile,
    pub(crate) slug: &'b str,
    pub(crate) limits: RunLimits,
    pub(crate) workspace: &'b Workspace,
    /// A program that can serve as supervisor.
    pub(crate) binary: &'b Path,
}

pub enum Built {
    Ready(Plan),
    Refused(Fault),
}

impl Build<'_> {
    /// The compiler's errors, if there are any. It is supervised too, so it cannot outlive us.
    fn compile(&self, command: Vec<OsString>) -> Result<Option<String>> {
        let allowance = Allowance {
            cpu: Duration::from_secs(60),
            resident_kib: 4 << 20,
            output_bytes: 16 << 20,
        };
        let plan = Plan { command, stack_bytes: 8 << 20, ..Plan::default() };
        let mut supervisor = Supervisor::start(self.binary, plan)?;
        let ending = supervisor.run("", allowance)?;
        Ok(match ending.stop {
            Some(_) => Some("the compiler ran out of time or memory".to_owned()),
            None if ending.exit.is_success() => None,
            None => Some(supervisor.channels.stderr.tail(1 << 20)?),
        })
    }
}
