//! What `cargo test -p SLUG` checks. Each error says what is wrong and what to do about it.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use xxhash_rust::xxh3::xxh3_64;

use super::grade;
use crate::coach::diagnose::{self, Suspect};
use crate::coach::stress;
use crate::judge::grader::Grader;
use crate::judge::trial::Trial;
use crate::kata::problem::{Case, Problem};
use crate::kata::random::InputSource;
use crate::kata::rules::{AnyKata, Input, Solver};
use crate::learner::{self, Counterexamples, ExamMarker};
use crate::model::case_detail::CaseDetail;
use crate::model::cases;
use crate::model::protocol::{Grading, Submission};
use crate::model::verdict::Verdict;
use crate::model::workspace::Workspace;
use crate::model::{snapshot, text};
use crate::run::{Program, Runner, helpers};
use crate::toolchain::{self, starter};
use crate::{message, words};

const RANDOM_INPUTS: usize = 1_000;
/// How many of those a trait has to hold for.
const TRAIT_COUNTS: RangeInclusive<usize> = 10..=850;

pub type Outcome = Result<Tested>;

pub enum Tested {
    Passed,
    Ignored(String),
}

fn unwritten() -> Outcome {
    Ok(Tested::Ignored(message!("test-unwritten")))
}

pub struct Checks {
    problem: Problem,
}

impl Checks {
    pub fn of(kata: AnyKata) -> Result<Self> {
        Self::with_binary(kata, env::current_exe()?)
    }

    pub(super) fn with_binary(kata: AnyKata, binary: PathBuf) -> Result<Self> {
        // Cargo runs a test in its package's folder.
        let workspace = Workspace::around_here().with_context(|| message!("test-needs-cargo"))?;
        Ok(Self { problem: helpers::attach(Problem::open(kata.0, workspace, binary)?)? })
    }

    /// The reference gives the stated answer, and then the snapshot. Only this check lets insta
    /// write, so no other solution's answer can ever be stored.
    pub fn reference(&self, file: &str) -> Outcome {
        let Some(case) = self.load(file)? else { return unwritten() };
        let trial = self.grader(Solver::Reference)?.try_case(&case, Duration::MAX)?;
        if trial.verdict() == Verdict::NotImplemented && !self.is_written(Solver::Reference)? {
            return unwritten();
        }
        let is_for_insta = case.file.answer.is_none() && trial.run.outcome.is_ok();
        ensure!(
            is_for_insta || !trial.verdict().is_failure(),
            "{}",
            self.describe(&trial.detail(file))
        );
        let answer = trial.run.outcome.as_ref().expect("it has not failed");
        if let Some(signature) = &self.problem.manifest.function
            && case.input.is_small()
            && let Some(part) = signature.misfit(&case.input.structure(), answer)
        {
            bail!(message!("test-signature-misfit", part, file));
        }
        if let Some(path) = case.file.snapshot_path().filter(|path| path.exists()) {
            snapshot::assert(&path, answer);
        }
        Ok(Tested::Passed)
    }

    /// The naive version gives the stored answer, or fails exactly as `kata.toml` declares.
    pub fn naive(&self, file: &str) -> Outcome {
        let Some(mut case) = self.load(file)? else { return unwritten() };
        if self.problem.snapshot(&case)?.is_some() {
            case.file.answer = None;
        }
        let name = &case.file.name;
        let declared = self.problem.manifest.naive_fails.get(name).copied();
        let timeout =
            (declared == Some(Verdict::TimeLimit)).then(|| Timeout::of(&self.problem, &case));
        let timeout = timeout.transpose()?;
        if timeout.as_ref().is_some_and(Timeout::was_seen) {
            return Ok(Tested::Passed);
        }
        let trial = self.grader(Solver::Naive)?.try_case(&case, Duration::MAX)?;
        match (trial.verdict(), declared) {
            (Verdict::Accepted, None) => {}
            (verdict, Some(declared)) if verdict == declared => {
                timeout.iter().for_each(Timeout::remember)
            }
            (Verdict::NotImplemented, _) if !self.is_written(Solver::Naive)? => return unwritten(),
            (verdict, Some(declared)) if verdict != Verdict::WrongAnswer => bail!(message!(
                "test-naive-unlike-declared",
                declared,
                case = name,
                verdict = words::verdict(verdict)
            )),
            (verdict, None) if verdict.is_exhaustion() => {
                let entry = format!("{name:?} = \"{verdict}\"");
                bail!(message!("test-naive-undeclared", case = name, entry))
            }
            _ => bail!("{}", self.describe(&trial.detail(file))),
        }
        Ok(Tested::Passed)
    }

    /// The two versions agree on a thousand seeded random inputs.
    pub(super) fn versions_agree(&self) -> Outcome {
        let problem = &self.problem;
        if !(problem.has_generator()
            && self.is_written(Solver::Naive)?
            && self.is_written(Solver::Reference)?)
        {
            return unwritten();
        }
        let mut grader = self.grader(Solver::Naive)?;
        let inputs = problem.random_inputs(RANDOM_INPUTS, grader.random_size(), 0);
        let budget = stress::budget(Some(RANDOM_INPUTS), false);
        let stressed = stress::run(&mut grader, inputs, budget, &mut drop)?;
        if let Some(trial) = stressed.failure {
            let heading =
                message!("test-versions-differ", verdict = words::verdict(trial.verdict()));
            bail!("{heading}{}", self.rows(&trial.detail("random")));
        }
        // The other sources may run out of tries or time.
        let least =
            if problem.input_source() == Some(InputSource::Rust) { RANDOM_INPUTS } else { 1 };
        ensure!(stressed.tried >= least, message!("test-few-inputs", count = stressed.tried));
        Ok(Tested::Passed)
    }

    /// The stored cases alone catch every variant of every pitfall, and diagnosis tells it from
    /// the other pitfalls.
    pub(super) fn pitfalls_are_caught_and_named(&self) -> Outcome {
        let mut suspects = Suspect::all(&self.problem);
        if suspects.is_empty() || !self.is_written(Solver::Reference)? {
            return unwritten();
        }
        let files = self.problem.case_files()?.into_iter().filter(|file| !file.tier.is_large());
        let inputs: Vec<Input> =
            files.map(|file| Ok(self.problem.build(file)?.input)).collect::<Result<_>>()?;
        let (mut grader, mut complaints) = (self.grader(Solver::Reference)?, Vec::new());
        // Every suspect meets each input in one process, until it is caught.
        for input in &inputs {
            let Ok(expected) = grader.oracle.answer(input)?.value else { continue };
            let asks: Vec<_> = suspects.iter().map(|suspect| (suspect.solver(), input)).collect();
            let runs = grader.submission.ask_each(&asks, Duration::MAX)?;
            for (suspect, run) in std::mem::take(&mut suspects).into_iter().zip(runs) {
                let trial = Trial::judged(&self.problem, input, expected.clone(), run);
                if !trial.verdict().is_wrong() {
                    suspects.push(suspect);
                } else if !is_told_apart(&mut grader, suspect, &trial)? {
                    let (name, variant) = (self.name(suspect), suspect.variant);
                    complaints.push(message!("test-pitfall-not-told-apart", name, variant));
                }
            }
            if suspects.is_empty() {
                break;
            }
        }
        complaints.extend(suspects.into_iter().map(|suspect| {
            message!("test-pitfall-uncaught", name = self.name(suspect), variant = suspect.variant)
        }));
        ensure!(complaints.is_empty(), "{}", complaints.join("\n"));
        Ok(Tested::Passed)
    }

    /// A trait can be a lead only if random inputs fall on both sides of it.
    pub(super) fn traits_part_the_inputs(&self) -> Outcome {
        let (problem, traits) = (&self.problem, self.problem.rules.traits());
        if traits.is_empty() || !problem.has_generator() || !self.is_written(Solver::Reference)? {
            return unwritten();
        }
        let inputs = problem.sweep_then_mix(RANDOM_INPUTS, problem.manifest.random.size, 0);
        let mut worker = Runner::start(problem, &Program::Own(Solver::Reference))?;
        let table = worker.traits_of(&inputs.collect::<Result<Vec<_>>>()?)?;
        let complaints = traits.iter().enumerate().filter_map(|(index, each)| {
            let count = table.iter().filter(|holds| holds[index]).count();
            (!TRAIT_COUNTS.contains(&count)).then(|| {
                let (low, high) = TRAIT_COUNTS.into_inner();
                message!(
                    "test-trait-one-sided",
                    name = each.name,
                    count,
                    of = RANDOM_INPUTS,
                    low,
                    high
                )
            })
        });
        let complaints: Vec<String> = complaints.collect();
        ensure!(complaints.is_empty(), "{}", complaints.join("\n"));
        Ok(Tested::Passed)
    }

    /// Grades the attempt that was saved last.
    pub(super) fn attempt(&self) -> Outcome {
        let Problem { slug, workspace, manifest, .. } = &self.problem;
        let ignored = |reason: String| Ok(Tested::Ignored(reason));
        let folder = learner::folder(Some(workspace))?;
        if ExamMarker::of(&folder).covers(slug) {
            return ignored(message!("test-during-exam"));
        }
        let Some(path) = learner::latest(learner::attempt_paths(&folder, slug)) else {
            return ignored(message!("test-no-attempt", slug));
        };
        let language = toolchain::of_file(&path)?;
        if starter::is_untouched(language, manifest, &text::read(&path)?) {
            return ignored(message!("test-still-starter"));
        }
        if let Err(missing) = language.find(workspace)
            && env::var("CI").as_deref() != Ok("true")
        {
            return ignored(message!("test-no-tool", error = missing));
        }

        let saved = Counterexamples::of(&folder, slug).to_retry(drop);
        let grading =
            Grading { submission: Submission::File(path.clone()), saved, ..Grading::default() };
        let coaching = grade::run(&self.problem, grading, &mut drop)?.coaching;
        let Some(case) = coaching.case() else { return Ok(Tested::Passed) };
        let mistake = coaching.diagnosis.iter().zip(&coaching.advice);
        let mistake = mistake.map(|(name, advice)| format!("{name}: {advice}"));
        let leads = coaching.fails_when.iter().map(words::fails_when);
        let leads = leads.chain(coaching.suspect.iter().map(words::suspect));
        let remarks = mistake.chain(coaching.notes.iter().map(words::note)).chain(leads);
        let remarks: String = remarks.map(|line| line + "\n").collect();
        let more = message!("test-see-judge", slug);
        bail!("{}: {}\n{remarks}{more}", path.display(), self.describe(case))
    }

    fn grader(&self, solver: Solver) -> Result<Grader<'_>> {
        Grader::new(&self.problem, Program::Own(solver), None)
    }

    /// A solution is written once it gets past its `todo!()` on the first case.
    fn is_written(&self, solver: Solver) -> Result<bool> {
        let case = self.problem.build(self.problem.case_files()?.remove(0))?;
        let run = Runner::start(&self.problem, &Program::Own(solver))?.run(&case.input)?;
        Ok(run.fault() != Some(Verdict::NotImplemented))
    }

    /// A case with something to be compared with. `None` if only the kata's `against` file can
    /// answer it yet.
    fn load(&self, file: &str) -> Result<Option<Case>> {
        let Problem { slug, workspace, manifest, .. } = &self.problem;
        let file = workspace.cases_in(slug, &workspace.testdata(slug).join(file))?.remove(0);
        let case = self.problem.build(file)?;
        if case.file.answer.is_some() || self.problem.snapshot(&case)?.is_some() {
            return Ok(Some(case));
        }
        ensure!(
            manifest.programs.against.is_some() && !self.is_written(Solver::Reference)?,
            message!("test-case-has-no-answer", case = case.file.name, slug)
        );
        Ok(None)
    }

    fn name(&self, suspect: Suspect) -> &'static str {
        self.problem.rules.pitfalls()[suspect.pitfall].name
    }

    fn describe(&self, case: &CaseDetail) -> String {
        message!("test-failure", verdict = words::verdict(case.verdict), case = case.case)
            + &self.rows(case)
    }

    /// What follows the heading of a failure. Each row begins with a line break.
    fn rows(&self, case: &CaseDetail) -> String {
        let has_run = !case.verdict.has_no_solution();
        let input =
            has_run.then(|| cases::on_one_line(&case.input, self.problem.manifest.parameters()));
        let expected = case.expected.as_ref().filter(|_| has_run).map(text::literal);
        let got = case.got.as_ref().map(text::literal);
        let cause = case.fault.as_ref().map(|fault| words::cause(&fault.cause));
        let trace = case.fault.as_ref().and_then(|fault| fault.trace.as_ref()).map(words::trace);
        let clip = |text: String| text::clip(&text, 600);
        let rows = [
            input.map(|it| message!("test-row-input", text = clip(it))),
            expected.map(|it| message!("test-row-expected", text = clip(it))),
            got.map(|it| message!("test-row-got", text = clip(it))),
            cause.map(|it| message!("test-row-fault", text = clip(it))),
            trace.map(|it| message!("test-row-trace", text = clip(it))),
        ];
        rows.into_iter().flatten().map(|row| format!("\n  {row}")).collect()
    }
}

/// Variants differ only in arbitrary choices, so the first and the last stand for them all.
fn is_told_apart(grader: &mut Grader, suspect: Suspect, failure: &Trial) -> Result<bool> {
    let pitfall = grader.problem.rules.pitfalls()[suspect.pitfall];
    if ![0, pitfall.variants - 1].contains(&suspect.variant) {
        return Ok(true);
    }
    grader.submission.switch_to(suspect.solver());
    let named = diagnose::pitfall(grader, failure, &mut diagnose::budget())?;
    Ok(named.is_some_and(|named| named.name == pitfall.name))
}

/// The note that this very executable ran out of time on this very input, under these limits.
/// Waiting out the limit again would show nothing new, and is most of the time that tests take.
struct Timeout {
    note: PathBuf,
    key: String,
}

impl Timeout {
    fn of(problem: &Problem, case: &Case) -> Result<Self> {
        let parts = [&fs::read(&problem.binary)?, case.input.json.as_bytes()].map(xxh3_64);
        let name = format!("{}-{:x}", problem.slug, xxh3_64(case.file.name.as_bytes()));
        let note = problem.workspace.cache.join("timeouts").join(name);
        Ok(Self { note, key: format!("{parts:x?} {:?}", problem.manifest.limits) })
    }

    fn was_seen(&self) -> bool {
        fs::read_to_string(&self.note).is_ok_and(|key| key == self.key)
    }

    /// Without the note we only wait again.
    fn remember(&self) {
        let folder = self.note.parent().expect("it lies in the cache");
        let _ = fs::create_dir_all(folder).and_then(|()| fs::write(&self.note, &self.key));
    }
}
