//! Puts inputs to one program, whatever it is written in.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serde_json::Value;

use super::keeper::{Ending, Keeper, Plan};
use super::outcome::{self, Bounds, Fault, Prints, Reply, Run};
use super::rust::{self, Build};
use super::watchdog::Allowance;
use super::worker::Task;
use super::{Language, Program, SourceFile, python, worker};
use crate::describe::picture::Picture;
use crate::describe::problem::Problem;
use crate::describe::rules::{Input, Solution};
use crate::describe::text;
use crate::describe::verdict::Verdict;

/// How much of a solution's prints is kept.
const PRINT_BYTES: u64 = 256 << 10;
/// An input that any solution should finish at once, even unoptimised.
const TINY_BYTES: usize = 2_000;

/// How a program gets its input and gives its answer.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// A kata's own worker: many inputs a process, each naming a solution.
    Worker(Solution),
    /// A shim around a function: many inputs a process.
    Function,
    /// Arguments as JSON on standard input, and the answer as JSON on standard output.
    Json,
    Text,
}

impl Style {
    fn has_shim(self) -> bool {
        matches!(self, Self::Worker(_) | Self::Function)
    }
}

pub struct Runner<'p> {
    problem: &'p Problem,
    style: Style,
    bounds: Bounds,
    /// The fault is that of a program that did not compile.
    keeper: Result<Keeper, Fault>,
    source: Option<(Language, SourceFile)>,
    /// One input may leave traces for the next, so each needs a process of its own.
    keeps_state: bool,
    /// An unoptimised build of a Rust attempt, made only to explain a fault.
    plain_build: Option<Box<Runner<'p>>>,
    /// The optimiser has turned this attempt's endless recursion into a loop.
    loops_are_recursion: bool,
}

impl<'p> Runner<'p> {
    /// Compiles the program if it needs that. A compile error is the fault of every run.
    pub fn start(problem: &'p Problem, program: &Program) -> Result<Self> {
        match program {
            Program::Own(solution) => {
                let command = vec![problem.binary.clone().into(), worker::FLAG.into()];
                Self::new(
                    problem,
                    Style::Worker(*solution),
                    Ok(Plan { command, ..Plan::default() }),
                    None,
                )
            }
            Program::Command(words) => {
                let command = words.iter().map(OsString::from).collect();
                let style = if problem.rules.reads_stdin() { Style::Text } else { Style::Json };
                Self::new(problem, style, Ok(Plan { command, ..Plan::default() }), None)
            }
            Program::File(path) => {
                Self::of_file(problem, Language::of(path)?, read(path)?, Build::Fast)
            }
        }
    }

    fn of_file(
        problem: &'p Problem,
        language: Language,
        file: SourceFile,
        build: Build,
    ) -> Result<Self> {
        let plan = match language {
            Language::Python => Ok(python::plan(problem, &file)?),
            Language::Rust => rust::plan(problem, &file, build)?,
        };
        let style = if problem.rules.reads_stdin() { Style::Text } else { Style::Function };
        Self::new(problem, style, plan, Some((language, file)))
    }

    fn new(
        problem: &'p Problem,
        style: Style,
        plan: Result<Plan, Fault>,
        source: Option<(Language, SourceFile)>,
    ) -> Result<Self> {
        let limits = problem.manifest.limits;
        let (ms, stack_mib) = match (&source, &plan) {
            // Python has its own recursion limit, so its stack need only fit in its memory.
            (Some((Language::Python, _)), _) => (limits.python_ms, limits.memory_mib),
            (None, Ok(plan)) if python::is_interpreter(&plan.command[0]) => {
                (limits.python_ms, limits.memory_mib)
            }
            _ => (limits.native_ms, limits.stack_mib),
        };
        let bounds = Bounds {
            time: Duration::from_millis(ms.into()),
            memory_kib: u64::from(limits.memory_mib) << 10,
            stack_bytes: u64::from(stack_mib) << 20,
            output_bytes: u64::from(limits.output_mib) << 20,
        };
        let keeper = match plan {
            Ok(plan) => {
                let reads_stdin = !style.has_shim();
                let plan = Plan { reads_stdin, stack_bytes: bounds.stack_bytes, ..plan };
                Ok(Keeper::start(&problem.binary, plan)?)
            }
            Err(fault) => Err(fault),
        };
        Ok(Self {
            problem,
            style,
            bounds,
            keeper,
            keeps_state: matches!(&source, Some((Language::Rust, file)) if rust::has_mutable_static(&file.text)),
            source,
            plain_build: None,
            loops_are_recursion: false,
        })
    }

    pub fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|(language, _)| *language)
    }

    /// Whether [`screen`](Self::screen) takes many inputs for the price of one.
    pub fn batches(&self) -> bool {
        self.style.has_shim() && !self.keeps_state
    }

    /// One input in a fresh process, under the kata's limits.
    pub fn run(&mut self, input: &Input) -> Result<Run> {
        self.run_within(input, self.bounds.time)
    }

    pub fn run_within(&mut self, input: &Input, time: Duration) -> Result<Run> {
        let mut run = self.launch(&self.request(input)?, 1, time, true)?.remove(0);
        if let Err(fault) = &mut run.outcome {
            self.look_closer(input, fault)?;
            if let (Some(line), None, Some((_, file))) = (fault.line, &fault.trace, &self.source) {
                // Past the attempt's last line stands only our call of it.
                let code = file.text.lines().nth(line.saturating_sub(1));
                fault.trace = code.map(|code| format!("{}:{line}\n    {}", file.name, code.trim()));
                fault.line = code.and(fault.line);
            }
        }
        Ok(run)
    }

    /// A quick look at the first of `inputs`, and at as many more as one process can take. The
    /// inputs are not isolated from each other, so confirm a failure with [`run`](Self::run).
    pub fn screen(&mut self, inputs: &[Input], time: Duration) -> Result<Vec<Run>> {
        let inputs = if self.batches() { inputs } else { &inputs[..1] };
        let request = inputs.iter().map(|input| self.request(input)).collect::<Result<String>>()?;
        let mut runs = self.launch(&request, inputs.len(), time, false)?;
        for fault in runs.iter_mut().filter_map(|run| run.outcome.as_mut().err()) {
            if self.loops_are_recursion && fault.verdict == Verdict::TimeLimit {
                fault.verdict = Verdict::StackOverflow;
            }
        }
        Ok(runs)
    }

    /// Puts each input to the kata's own solution beside it. Only a worker can do this.
    pub fn ask_each(&mut self, asks: &[(Solution, &Input)], time: Duration) -> Result<Vec<Run>> {
        assert!(matches!(self.style, Style::Worker(_)));
        let mut runs = Vec::new();
        while runs.len() < asks.len() {
            let rest = &asks[runs.len()..];
            let request: String =
                rest.iter().map(|(id, input)| worker::request(Task::Solve(*id), input)).collect();
            runs.extend(self.launch(&request, rest.len(), time, false)?);
        }
        Ok(runs)
    }

    /// The kata's picture of an input. An error says why there is none.
    pub fn draw(problem: &'p Problem, input: &Input, with_steps: bool) -> Result<Picture> {
        let mut worker = Self::start(problem, &Program::Own(Solution::Reference))?;
        let request = worker::request(Task::Draw { with_steps }, input);
        let drawn = worker.launch(&request, 1, Duration::MAX, false)?.remove(0).outcome;
        let drawn = drawn
            .map_err(|fault| anyhow!("the picture of {} fails: {}", problem.slug, fault.message))?;
        serde_json::from_value::<Result<Picture, String>>(drawn)?.map_err(|why| anyhow!(why))
    }

    fn request(&self, input: &Input) -> Result<String> {
        Ok(match self.style {
            Style::Worker(solution) => worker::request(Task::Solve(solution), input),
            Style::Function | Style::Json => self.problem.arguments(input)? + "\n",
            Style::Text => input.stdin.clone().unwrap_or_default(),
        })
    }

    /// Runs one process. Returns a run for each input that it finished, and for the one it died on.
    fn launch(
        &mut self,
        request: &str,
        count: usize,
        time: Duration,
        keeps_prints: bool,
    ) -> Result<Vec<Run>> {
        let (style, has_shim) = (self.style, self.style.has_shim());
        let bounds = Bounds { time: time.min(self.bounds.time), ..self.bounds };
        let keeper = match &mut self.keeper {
            Ok(keeper) => keeper,
            Err(fault) => return Ok(vec![Run::of(Err(fault.clone()))]),
        };
        let ending =
            keeper.run(request, allowance(&bounds, if has_shim { request.len() } else { 0 }))?;

        let (mut runs, mut last_words) = (Vec::new(), None);
        for reply in keeper.replies.tail(u64::MAX)?.split_inclusive('\n').filter_map(Reply::parse) {
            match reply {
                Reply::Finished(run) => runs.push(run),
                Reply::Stopped(fault) => last_words = Some(fault),
            }
        }
        runs.truncate(count);
        let printed = keeper.stdout.len() + keeper.stderr.len();
        let stderr = keeper.stderr.tail(PRINT_BYTES)?;
        let death = bounds.post_mortem(&ending, &stderr, printed);
        if count == 1 && death.as_ref().is_some_and(|fault| fault.verdict == Verdict::OutputLimit) {
            runs.clear();
        }
        if runs.len() < count && (death.is_some() || runs.is_empty()) {
            let outcome = match (death, style) {
                (Some(fault), _) => Err(with_last_words(fault, last_words)),
                (None, Style::Text) => Ok(Value::String(keeper.stdout.tail(u64::MAX)?)),
                (None, Style::Json) => {
                    outcome::parse_answer(&keeper.stdout.tail(u64::MAX)?, "printed")
                }
                (None, _) => {
                    Err(Fault::new(Verdict::RuntimeError, "exited without returning an answer"))
                }
            };
            runs.push(Run { cpu: process_time(&ending), ..Run::of(outcome) });
        }
        if let [run] = &mut runs[..] {
            run.peak_kib = ending.exit.peak_kib();
            if keeps_prints {
                let is_answer = !has_shim && run.outcome.is_ok();
                let stdout =
                    if is_answer { String::new() } else { keeper.stdout.tail(PRINT_BYTES)? };
                run.prints = Prints { stdout, stderr: rust::without_runtime_noise(stderr) };
            }
        }
        runs.iter_mut().for_each(|run| bounds.enforce(run));
        Ok(runs)
    }

    /// The optimiser hides two things: endless recursion, which it turns into a loop, and the
    /// learner's line behind a panic in the standard library. A plain build shows both.
    fn look_closer(&mut self, input: &Input, fault: &mut Fault) -> Result<()> {
        let Some((Language::Rust, file)) = &self.source else { return Ok(()) };
        let is_hidden = match fault.verdict {
            Verdict::TimeLimit => true,
            Verdict::RuntimeError => fault.line.is_none() && fault.message.starts_with("panicked"),
            _ => false,
        };
        if !is_hidden || input.json.len() > TINY_BYTES {
            return Ok(());
        }
        let plain = match &mut self.plain_build {
            Some(plain) => plain,
            none => none.insert(
                Self::of_file(self.problem, Language::Rust, file.clone(), Build::Plain)?.into(),
            ),
        };
        let run = plain.launch(&plain.request(input)?, 1, Duration::from_secs(1), false)?.remove(0);
        match run.outcome {
            Err(seen)
                if seen.verdict == Verdict::StackOverflow
                    && fault.verdict == Verdict::TimeLimit =>
            {
                self.loops_are_recursion = true;
                *fault = Fault::new(Verdict::StackOverflow, "recurses without end");
            }
            Err(seen) if seen.is_like(fault) => fault.line = seen.line,
            _ => {}
        }
        Ok(())
    }
}

fn read(path: &Path) -> Result<SourceFile> {
    if !path.is_file() {
        bail!(
            "there is no file {}. Check the path, or write a starter with `start`",
            path.display()
        );
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(SourceFile { name, text: text::read(path)? })
}

/// The keeper lets a run go somewhat beyond its limits: time for our shim to parse the request, and
/// room for endless recursion to reach the end of the stack, where it can be told from greed.
fn allowance(bounds: &Bounds, parsed_bytes: usize) -> Allowance {
    Allowance {
        cpu: bounds.time
            + Duration::from_millis(20)
            + Duration::from_nanos(200 * parsed_bytes as u64),
        resident_kib: bounds.memory_kib + bounds.stack_bytes / 1024 + (32 << 10),
        output_bytes: bounds.output_bytes,
    }
}

fn process_time(ending: &Ending) -> Duration {
    Duration::from_micros(ending.exit.cpu_micros.max(1))
}

/// Adds the line on which a solution was stopped. If it was deep in recursion, that is the fault.
fn with_last_words(fault: Fault, last_words: Option<Fault>) -> Fault {
    match last_words {
        Some(deep)
            if deep.verdict == Verdict::StackOverflow && fault.verdict == Verdict::MemoryLimit =>
        {
            deep
        }
        Some(words) => Fault { line: words.line, ..fault },
        None => fault,
    }
}
