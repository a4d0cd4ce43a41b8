//! What came of running a solution on one input.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::keeper::Ending;
use super::os;
use super::watchdog::Stop;
use crate::describe::text;
use crate::describe::verdict::Verdict;

/// A solution that runs out of time having printed this much has spent its time on printing.
const FLOOD_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub struct Run {
    pub outcome: Result<Value, Fault>,
    pub cpu: Duration,
    pub peak_kib: u64,
    pub prints: Prints,
}

impl Run {
    /// A run that was never measured.
    pub fn of(outcome: Result<Value, Fault>) -> Self {
        Self { outcome, cpu: Duration::ZERO, peak_kib: 0, prints: Prints::default() }
    }

    /// The verdict of its fault, if it has one.
    pub fn fault(&self) -> Option<Verdict> {
        self.outcome.as_ref().err().map(|fault| fault.verdict)
    }
}

/// The ends of what a solution printed, other than its answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prints {
    pub stdout: String,
    pub stderr: String,
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub verdict: Verdict,
    pub message: String,
    /// The line of the attempt.
    pub line: Option<usize>,
    /// The calls that led there, the line itself, or the compiler's output.
    pub trace: Option<String>,
}

impl Fault {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self { verdict, message: message.into(), line: None, trace: None }
    }

    /// Whether two faults are the same slip, whatever values were involved.
    pub fn is_like(&self, other: &Self) -> bool {
        let kind = |fault: &Self| -> String {
            let head = fault.message.split(':').next().unwrap_or_default();
            head.chars().filter(|letter| letter.is_alphabetic()).collect()
        };
        let same_line = self.line.zip(other.line).is_none_or(|(a, b)| a == b);
        self.verdict == other.verdict
            && (self.verdict != Verdict::RuntimeError || same_line && kind(self) == kind(other))
    }
}

/// One line from a shim: `answer MICROS JSON`, `fault MICROS JSON`, or `stopped MICROS JSON` for
/// the last words of a Python solution that the keeper is ending.
pub enum Reply {
    Finished(Run),
    Stopped(Fault),
}

impl Reply {
    pub fn parse(line: &str) -> Option<Self> {
        let (tag, rest) = line.strip_suffix('\n')?.split_once(' ')?;
        let (micros, json) = rest.split_once(' ')?;
        let outcome = match tag {
            "answer" => parse_answer(json, "returned"),
            "fault" => Err(serde_json::from_str(json).ok()?),
            _ => return serde_json::from_str(json).ok().map(Self::Stopped),
        };
        let cpu = Duration::from_micros(micros.parse::<u64>().ok()?.max(1));
        Some(Self::Finished(Run { cpu, ..Run::of(outcome) }))
    }
}

/// `verb` says how the solution gave `json`, in case it is not JSON.
pub fn parse_answer(json: &str, verb: &str) -> Result<Value, Fault> {
    serde_json::from_str(json).map_err(|_| {
        let message = match json.trim() {
            "" => format!("{verb} nothing, where one JSON value was expected"),
            json => format!("{verb} {}, which is not one JSON value", text::clip(json, 80)),
        };
        Fault::new(Verdict::WrongAnswer, message)
    })
}

/// The limits of a run, as verdicts are drawn from them.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub time: Duration,
    pub memory_kib: u64,
    pub stack_bytes: u64,
    pub output_bytes: u64,
}

impl Bounds {
    /// The fault of a process that the keeper stopped or that crashed; `None` after a clean exit.
    pub fn post_mortem(&self, ending: &Ending, stderr: &str, printed: u64) -> Option<Fault> {
        let Ending { exit, stop } = ending;
        let faulted = matches!(exit.signal(), Some(os::SIGSEGV | os::SIGBUS));
        let said = |words: &str| stderr.lines().rev().take(4).any(|line| line.contains(words));
        Some(match stop {
            _ if printed > self.output_bytes => self.too_much_output(),
            Some(Stop::Output) => self.too_much_output(),
            Some(Stop::Memory) => self.too_much_memory(),
            Some(_) if exit.peak_kib() > self.memory_kib => self.too_much_memory(),
            Some(Stop::Time) if printed > FLOOD_BYTES => {
                Fault::new(Verdict::OutputLimit, "printed until its time ran out")
            }
            Some(Stop::Time) => self.too_slow(),
            Some(Stop::Idle) => {
                Fault::new(Verdict::TimeLimit, "slept or waited until its time ran out")
            }
            None if exit.status().success() => return None,
            None if said("has overflowed its stack")
                || said("RecursionError")
                || faulted && exit.peak_kib() * 1024 > self.stack_bytes / 2 =>
            {
                let message = format!("used up its {} MiB of stack", self.stack_bytes >> 20);
                Fault::new(Verdict::StackOverflow, message)
            }
            None if said("memory allocation of") || said("MemoryError") || said("bad_alloc") => {
                self.too_much_memory()
            }
            None => Fault::new(Verdict::RuntimeError, format!("ended with {}", exit.status())),
        })
    }

    /// Takes the answer away from a run that used too much to get it.
    pub fn enforce(&self, run: &mut Run) {
        if run.outcome.is_ok() && run.peak_kib > self.memory_kib {
            run.outcome = Err(self.too_much_memory());
        } else if run.outcome.is_ok() && run.cpu > self.time {
            run.outcome = Err(self.too_slow());
        }
    }

    fn too_slow(&self) -> Fault {
        let seconds = self.time.as_secs_f64();
        Fault::new(Verdict::TimeLimit, format!("needed more than {seconds} s of CPU time"))
    }

    fn too_much_memory(&self) -> Fault {
        Fault::new(Verdict::MemoryLimit, format!("needed more than {} MiB", self.memory_kib >> 10))
    }

    fn too_much_output(&self) -> Fault {
        Fault::new(
            Verdict::OutputLimit,
            format!("printed more than {} MiB", self.output_bytes >> 20),
        )
    }
}
