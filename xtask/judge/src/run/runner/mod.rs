//! Starts a program under a supervisor, and hands it inputs.

mod side_by_side;
mod worker_tasks;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use harness::rules::{Input, Solver};
use harness::worker::solve::{self, Task};

use super::inspector::{Inspector, LineEdit};
use super::results::{Answers, Capture, ResultReader};
use super::{Program, Run};
use crate::kata::problem::Problem;
use crate::message;
use crate::model::case_detail::Prints;
use crate::model::fault::{Cause, Fault};
use crate::model::text;
use crate::model::verdict::Verdict;
use crate::supervisor::watchdog::Allowance;
use crate::supervisor::{Launch, Plan, Supervisor};
use crate::toolchain::{
    self, Attempt, Build, Built, CheckedBuild, Integers, Language, Profile, RunLimits,
};

const PRINT_BYTES: u64 = Prints::MOST_BYTES as u64;
/// The first line of a request that has a shim leave out the attempt's own test call.
const SKIP_TEST_CALL: &str = "skip-test-call\n";
/// A runtime's compiler and collector work beside the attempt, and the supervisor sees their time.
const RUNTIME_GRACE: Duration = Duration::from_millis(100);
/// What a checked build gets for one input. It may be many times slower than the fast one.
const CHECKED_TIME: Duration = Duration::from_secs(1);

#[derive(Clone)]
enum Target {
    /// The kata's own worker, which is written in Rust.
    Worker(Solver),
    File(Language, Attempt),
    /// Its language's inspector, which replies as a function's shim does.
    Inspector(Language, Attempt),
    Command,
}

pub struct Runner<'p> {
    problem: &'p Problem,
    target: Target,
    limits: RunLimits,
    /// The fault is that of a program that did not compile.
    supervisor: Result<Supervisor, Fault>,
    /// Whether [`run_batch`](Self::run_batch) takes many inputs for the price of one.
    pub shares_process: bool,
    /// Made only to explain a fault.
    checked_build: Option<Box<Runner<'p>>>,
    inspector: Option<Box<Inspector<'p>>>,
    /// The optimiser has turned this attempt's endless recursion into a loop.
    loops_are_recursion: bool,
    has_slow_test_call: bool,
    /// Its runs take place in a warm JVM or Node.
    pub is_runtime: bool,
}

impl<'p> Runner<'p> {
    /// Compiles the program if it needs that. A compile error is the fault of every run.
    pub fn start(problem: &'p Problem, program: &Program) -> Result<Self> {
        let kata = &problem.manifest.limits;
        match program {
            Program::Own(solver) => {
                let environment = toolchain::rust::environment(Profile::Fast);
                let plan = |command| Plan {
                    command,
                    environment,
                    launch: Launch::Shim,
                    ..Plan::default()
                };
                let built = match problem.worker_command(solve::FLAG) {
                    Some(command) => Built::Ready(plan(command)),
                    None => Built::Refused(Cause::NoSolutions.into()),
                };
                Self::new(problem, Target::Worker(*solver), RunLimits::native(kata), built)
            }
            Program::Command(words) => {
                let command: Vec<OsString> = words.iter().map(OsString::from).collect();
                let language = toolchain::ALL.into_iter().find(|it| it.is_interpreter(&command[0]));
                let limits = language.map_or(RunLimits::native(kata), |it| it.limits(kata));
                let plan = Plan { command, ..Plan::default() };
                Self::new(problem, Target::Command, limits, Built::Ready(plan))
            }
            Program::File(path) => Self::start_helper(problem, path, None),
        }
    }

    /// Starts a file, such as a generator or a checker, whose C++ headers may be in `include`.
    pub fn start_helper(problem: &'p Problem, path: &Path, include: Option<&Path>) -> Result<Self> {
        let language = toolchain::of_file(path)?;
        let include = include.map(std::path::absolute).transpose()?;
        Self::build(problem, language, Attempt { include, ..read(problem, path)? }, Profile::Fast)
    }

    fn build(
        problem: &'p Problem,
        language: Language,
        attempt: Attempt,
        profile: Profile,
    ) -> Result<Self> {
        let build = describe_build(problem, language, &attempt, profile);
        let (limits, built) = (build.limits, language.build(&build)?);
        Self::new(problem, Target::File(language, attempt), limits, built)
    }

    /// `None` unless this is a learner's file in a language that has one.
    pub fn inspector(&mut self) -> Result<Option<&mut Inspector<'p>>> {
        if let (Target::File(language, attempt), None) = (&self.target, &self.inspector)
            && language.has_inspector()
        {
            let build = describe_build(self.problem, *language, attempt, Profile::Fast);
            let plan = language.inspector(&build)?;
            let target = Target::Inspector(*language, attempt.clone());
            // Its jobs set their own times, and some take longer than a case may.
            let limits = RunLimits { time: Duration::MAX, ..build.limits };
            let runner = Self::new(self.problem, target, limits, Built::Ready(plan))?;
            self.inspector = Some(Inspector(runner).into());
        }
        Ok(self.inspector.as_deref_mut())
    }

    /// A learner's file with one line replaced. The file itself stays as it is.
    pub fn edited(&self, LineEdit { line, code }: &LineEdit) -> Result<Self> {
        let Target::File(language, attempt) = &self.target else { unreachable!("it has an edit") };
        let mut lines: Vec<&str> = attempt.code.split('\n').collect();
        lines[line - 1] = code;
        let attempt = Attempt { code: lines.join("\n"), ..attempt.clone() };
        Self::build(self.problem, *language, attempt, Profile::Fast)
    }

    fn new(problem: &'p Problem, target: Target, limits: RunLimits, built: Built) -> Result<Self> {
        let is_runtime = matches!(&built, Built::Ready(plan) if plan.launch == Launch::Runtime);
        let supervisor = match built {
            Built::Ready(plan) => {
                let in_scratch_folder = matches!(target, Target::File(..) | Target::Inspector(..));
                let plan = Plan { in_scratch_folder, stack_bytes: limits.stack_bytes, ..plan };
                Ok(Supervisor::start(&problem.binary, plan)?)
            }
            Built::Refused(fault) => Err(fault),
        };
        let shares_process = match &target {
            Target::Worker(_) => true,
            Target::File(language, attempt) => {
                attempt.signature.is_some() && !language.keeps_state(&attempt.code)
            }
            Target::Inspector(..) | Target::Command => false,
        };
        Ok(Self {
            problem,
            target,
            limits,
            supervisor,
            shares_process,
            checked_build: None,
            inspector: None,
            loops_are_recursion: false,
            has_slow_test_call: false,
            is_runtime,
        })
    }

    /// Why it cannot run at all.
    pub fn refusal(&self) -> Option<&Fault> {
        self.supervisor.as_ref().err()
    }

    /// That of a learner's file.
    pub fn language(&self) -> Option<Language> {
        if let Target::File(language, _) = self.target { Some(language) } else { None }
    }

    pub fn checks(&self) -> CheckedBuild {
        if let Target::File(it, attempt) = &self.target {
            it.checks(&attempt.code)
        } else {
            CheckedBuild::None
        }
    }

    pub fn integers(&self) -> Integers {
        match &self.target {
            Target::File(language, attempt) => language.integers(&attempt.code),
            _ => Integers::Exact,
        }
    }

    /// Has the next run take place in a new process, even in a runtime that could serve it.
    pub fn renew_process(&mut self) {
        self.supervisor.iter_mut().for_each(|supervisor| supervisor.wants_new_process = true);
    }

    /// Gives a stdin program these arguments in every run from now on.
    pub fn set_arguments(&mut self, arguments: Vec<String>) {
        if let Ok(supervisor) = &mut self.supervisor {
            supervisor.arguments = arguments;
        }
    }

    /// The learner's file, if this is one.
    pub fn attempt(&self) -> Option<&Attempt> {
        if let Target::File(_, attempt) = &self.target { Some(attempt) } else { None }
    }

    pub fn time_limit(&self) -> Duration {
        self.limits.time
    }

    /// One input in a fresh process, under the kata's limits.
    pub fn run(&mut self, input: &Input) -> Result<Run> {
        self.run_within(input, self.limits.time)
    }

    pub fn run_within(&mut self, input: &Input, time: Duration) -> Result<Run> {
        let mut run = self.launch(&self.request(input)?, 1, time)?.remove(0);
        self.has_slow_test_call |= run.test_call.is_some();
        if let Err(fault) = &mut run.outcome {
            self.consult_checked_build(input, fault)?;
            if let (Some(line), None, Some(attempt)) = (fault.line, &fault.trace, self.attempt()) {
                // Past the attempt's last line stands only our call of it.
                fault.trace = attempt.trace_at(line);
                fault.line = fault.trace.as_ref().map(|_| line);
            }
        }
        Ok(run)
    }

    /// Runs the first of `inputs`, and as many more as one process can take. They are not isolated
    /// from each other, so confirm a failure with [`run`](Self::run).
    pub fn run_batch(&mut self, inputs: &[Input], time: Duration) -> Result<Vec<Run>> {
        let inputs = if self.shares_process { inputs } else { &inputs[..1] };
        let request = inputs.iter().map(|input| self.request(input)).collect::<Result<String>>()?;
        let head = if self.has_slow_test_call { SKIP_TEST_CALL } else { "" };
        let mut runs = self.launch(&(head.to_owned() + &request), inputs.len(), time)?;
        for fault in runs.iter_mut().filter_map(|run| run.outcome.as_mut().err()) {
            if self.loops_are_recursion && fault.verdict == Verdict::TimeLimit {
                *fault = Cause::EndlessRecursion.into();
            }
        }
        Ok(runs)
    }

    /// A run for each line of a shim's input, in as many processes as that takes.
    pub(super) fn launch_all(&mut self, requests: &[String], time: Duration) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        while runs.len() < requests.len() {
            let rest = &requests[runs.len()..];
            runs.extend(self.launch(&rest.concat(), rest.len(), time)?);
        }
        Ok(runs)
    }

    fn answers(&self) -> Answers {
        match self.target {
            Target::Worker(_) | Target::Inspector(..) => Answers::Replied,
            _ if self.problem.outline.reads_stdin => Answers::PrintedText,
            Target::File(..) => Answers::Replied,
            Target::Command => Answers::PrintedJson,
        }
    }

    pub(super) fn request(&self, input: &Input) -> Result<String> {
        match &self.target {
            Target::Worker(solver) => Ok(solve::request(Task::Solve(*solver), input)),
            _ => self.problem.text_of(input),
        }
    }

    /// Runs one process on a request that holds `count` inputs.
    fn launch(&mut self, request: &str, count: usize, time: Duration) -> Result<Vec<Run>> {
        let answers = self.answers();
        let limits = RunLimits { time: time.min(self.limits.time), ..self.limits };
        let supervisor = match &mut self.supervisor {
            Ok(supervisor) => supervisor,
            Err(fault) => return Ok(vec![Run::of(Err(fault.clone()))]),
        };
        let parsed_bytes = if answers == Answers::Replied { request.len() } else { 0 };
        let ending = supervisor.run(request, allowance(&limits, parsed_bytes, self.is_runtime))?;

        let channels = &supervisor.channels;
        let printed_bytes = channels.stdout.len() + channels.stderr.len();
        let is_answer = answers != Answers::Replied
            && ending.exit.is_success()
            && printed_bytes <= limits.output_bytes;
        let capture = Capture {
            ending,
            replies: channels.replies.tail(u64::MAX)?,
            stdout: channels.stdout.tail(if is_answer { u64::MAX } else { PRINT_BYTES })?,
            stderr: channels.stderr.tail(PRINT_BYTES)?,
            printed_bytes,
        };
        let (language, attempt) = match &self.target {
            Target::Worker(_) => (Some(toolchain::RUST), None),
            Target::File(language, attempt) | Target::Inspector(language, attempt) => {
                (Some(*language), Some(attempt))
            }
            Target::Command => (None, None),
        };
        let has_tiny_inputs = request.len() <= count * Input::TINY_BYTES;
        ResultReader { answers, limits, language, attempt, has_tiny_inputs }.read(capture, count)
    }

    /// One input in the attempt's checked build. `None` if there is no such build.
    pub fn run_checked(&mut self, input: &Input) -> Result<Option<Run>> {
        let Target::File(language, attempt) = &self.target else { return Ok(None) };
        let checked = match &mut self.checked_build {
            Some(checked) => checked,
            none => none.insert(
                Self::build(self.problem, *language, attempt.clone(), Profile::Checked)?.into(),
            ),
        };
        if let Ok(supervisor) = &self.supervisor {
            checked.set_arguments(supervisor.arguments.clone());
        }
        let run = checked.launch(&checked.request(input)?, 1, CHECKED_TIME)?.remove(0);
        Ok(checked.supervisor.is_ok().then_some(run))
    }

    /// Adds what a checked build shows of a fault that the fast one may have hidden.
    fn consult_checked_build(&mut self, input: &Input, fault: &mut Fault) -> Result<()> {
        let Target::File(language, _) = &self.target else { return Ok(()) };
        if !language.may_hide_cause(fault) || !input.is_tiny() {
            return Ok(());
        }
        let Some(run) = self.run_checked(input)? else { return Ok(()) };
        match (run.outcome, fault.verdict) {
            (Err(seen), Verdict::TimeLimit) if seen.verdict == Verdict::StackOverflow => {
                self.loops_are_recursion = true;
                *fault =
                    Fault { line: seen.line, trace: seen.trace, ..Cause::EndlessRecursion.into() };
            }
            (Err(seen), _) if seen.is_like(fault) => {
                (fault.line, fault.trace) = (seen.line, seen.trace);
            }
            _ => {}
        }
        Ok(())
    }
}

fn describe_build<'b>(
    Problem { slug, workspace, binary, manifest, .. }: &'b Problem,
    language: Language,
    attempt: &'b Attempt,
    profile: Profile,
) -> Build<'b> {
    Build { attempt, profile, slug, limits: language.limits(&manifest.limits), workspace, binary }
}

fn read(problem: &Problem, path: &Path) -> Result<Attempt> {
    ensure!(path.is_file(), message!("judge-no-file", path = path.display()));
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let folder = path.parent().unwrap_or(path).to_owned();
    Ok(Attempt {
        name,
        folder,
        code: text::read(path)?,
        signature: problem.manifest.function.clone(),
        include: None,
    })
}

/// The supervisor lets a run go somewhat beyond its limits: time for our shim to parse the request,
/// and room for endless recursion to reach the end of the stack before it is stopped for its memory.
fn allowance(limits: &RunLimits, parsed_bytes: usize, is_runtime: bool) -> Allowance {
    Allowance {
        cpu: limits.time
            + if is_runtime { RUNTIME_GRACE } else { Duration::ZERO }
            + Duration::from_millis(20)
            + Duration::from_nanos(200 * parsed_bytes as u64),
        resident_kib: limits.memory_kib + limits.stack_bytes / 1024 + (32 << 10),
        output_bytes: limits.output_bytes,
    }
}
