//! The checks behind `cargo test -p SLUG`. Each panics with what is wrong and what to do about it.

use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use libtest2_mimic::{Harness, RunContext, RunError, RunResult};

use super::grade;
use super::protocol::{Entrant, Grading};
use crate::coach::{diagnose, stress};
use crate::describe::cases::{self, CaseFile, Tier};
use crate::describe::kata::Kata;
use crate::describe::problem::{Case, Problem};
use crate::describe::rules::{Erased, Rules, Solution};
use crate::describe::verdict::Verdict;
use crate::describe::workspace::Workspace;
use crate::describe::{snapshot, text};
use crate::judge::referee::{Referee, Trial};
use crate::judge::sheet::Exhibit;
use crate::run::{Language, Program, python, starter};

const RANDOM_INPUTS: usize = 1_000;

/// The [`Suite`] of a kata, for use in its own integration tests.
#[macro_export]
macro_rules! suite {
    ($kata:ty) => {
        $crate::Suite::of::<$kata>(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
    };
}

/// The tests that are about a whole kata, and not about one case.
#[macro_export]
macro_rules! whole_kata_tests {
    ($suite:expr) => {
        #[test]
        #[cfg_attr(
            any(naive_is_stub, reference_is_stub, generator_is_stub),
            ignore = "not written yet"
        )]
        fn naive_and_reference_agree_on_random_inputs() {
            $suite.versions_agree();
        }

        #[test]
        #[cfg_attr(any(reference_is_stub, pitfalls_are_stub), ignore = "not written yet")]
        fn stored_cases_catch_and_name_every_pitfall() {
            $suite.pitfalls_are_caught_and_named();
        }
    };
}

/// A kata's tests.
#[derive(Clone, Copy)]
pub struct Suite {
    rules: &'static dyn Rules,
    binary: &'static str,
}

impl Suite {
    /// `binary` is the kata's own, as `CARGO_BIN_EXE_<slug>` names it.
    pub const fn of<K: Kata>(binary: &'static str) -> Self {
        Self { rules: Erased::<K>::RULES, binary }
    }

    /// The reference gives the stated answer, and then the snapshot. Only this check lets insta
    /// write, so no other solution's answer can ever be stored.
    #[track_caller]
    pub fn reference(&self, file: &str) {
        self.check(|problem| {
            let case = load(problem, file)?;
            let mut referee = Referee::new(problem, Program::Own(Solution::Reference), None)?;
            let trial = referee.try_case(&case)?;
            let is_for_insta = case.file.answer.is_none() && trial.run.outcome.is_ok();
            ensure!(
                is_for_insta || !trial.verdict().is_failure(),
                "{}",
                account(problem, file, &trial)
            );
            if let (Some(function), Ok(answer)) = (&problem.manifest.function, &trial.run.outcome)
                && case.input.is_small()
                && let Some(part) = function.misfit(&case.input.structure(), answer)
            {
                bail!("`{part}` does not fit {file}, so starters would be wrong. Correct [function] in kata.toml");
            }
            if let (Some(path), Ok(answer)) = (case.file.snapshot_path(), &trial.run.outcome)
                && path.exists()
            {
                snapshot::assert(&path, answer);
            }
            Ok(())
        });
    }

    /// The naive version gives the stored answer, or fails exactly as `kata.toml` declares.
    #[track_caller]
    pub fn naive(&self, file: &str) {
        self.check(|problem| {
            let mut case = load(problem, file)?;
            if case.snapshot()?.is_some() {
                case.file.answer = None;
            }
            let name = &case.file.name;
            let trial =
                Referee::new(problem, Program::Own(Solution::Naive), None)?.try_case(&case)?;
            match (trial.verdict(), problem.manifest.naive_fails.get(name)) {
                (Verdict::Accepted, None) => Ok(()),
                (verdict, Some(&declared)) if verdict == declared => Ok(()),
                (verdict, Some(declared)) if verdict != Verdict::WrongAnswer => bail!(
                    "kata.toml declares {declared} for the naive version on {name}, but it is \
                     {verdict}. Restore the case's strength, or correct [naive_fails]"
                ),
                (verdict, None) if verdict.is_exhaustion() => bail!(
                    "the naive version does not finish {name}. If it is not meant to, add under \
                     [naive_fails] in kata.toml: {name:?} = \"{verdict}\""
                ),
                _ => bail!("{}", account(problem, file, &trial)),
            }
        });
    }

    /// The two versions agree on a thousand seeded random inputs.
    #[track_caller]
    pub fn versions_agree(&self) {
        self.check(|problem| {
            let mut referee = Referee::new(problem, Program::Own(Solution::Naive), None)?;
            let (stress, failure) =
                stress::run(&mut referee, Some(RANDOM_INPUTS), 0, &mut |_, _| {})?;
            if let Some(trial) = failure {
                bail!("against the reference, {}", account(problem, "a random input", &trial));
            }
            ensure!(stress.cases == RANDOM_INPUTS, "only {} inputs were compared", stress.cases);
            Ok(())
        });
    }

    /// The stored cases alone catch every variant of every pitfall, and diagnosis tells it from
    /// the other pitfalls.
    #[track_caller]
    pub fn pitfalls_are_caught_and_named(&self) {
        self.check(|problem| {
            let mut files = cases::load(&problem.testdata(), &problem.testdata())?;
            files.retain(|file| file.tier != Tier::Efficiency);
            let cases: Vec<Case> =
                files.into_iter().map(|file| problem.build(file)).collect::<Result<_>>()?;
            let complaints =
                diagnose::suspects(problem).into_iter().map(|s| examine(problem, &cases, s));
            let complaints: Vec<_> =
                complaints.filter_map(Result::err).map(|e| format!("{e:#}")).collect();
            ensure!(complaints.is_empty(), "{}", complaints.join("\n"));
            Ok(())
        });
    }

    /// The `main` of a test binary that grades the learner's attempt. Whether there is one to grade
    /// is known only when it runs, and the standard test runner cannot ignore a test that late.
    pub fn attempt(self) -> ! {
        let test =
            libtest2_mimic::Trial::test("attempt", move |context| self.grade_attempt(&context));
        Harness::with_env().discover([test]).main()
    }

    fn grade_attempt(&self, context: &RunContext) -> RunResult {
        let fail = |error: anyhow::Error| RunError::fail(text::harmless(&format!("{error:#}")));
        let problem = self.problem().map_err(fail)?;
        let path = match attempt_to_grade(&problem).map_err(fail)? {
            Ok(path) => path,
            Err(reason) => {
                // The runner does not print the reason itself.
                eprintln!("({reason})");
                return context.ignore_for(reason);
            }
        };
        let grading =
            Grading { entrant: Entrant::File(path.clone()), try_saved: true, ..Grading::default() };
        let report = grade::run(&problem, &grading, &mut |_| {}).map_err(fail)?;
        let coaching = report.coaching;
        let Some(exhibit) = coaching.counterexample.or(coaching.exhibit) else { return Ok(()) };
        let mistake = coaching
            .diagnosis
            .zip(coaching.advice)
            .map(|(name, advice)| format!("{name}: {advice}"));
        let lessons: String =
            mistake.into_iter().chain(coaching.notes).map(|line| line + "\n").collect();
        let (file, seen, slug) = (path.display(), describe(&problem, &exhibit), problem.slug);
        Err(fail(anyhow::anyhow!("{file}: {seen}\n{lessons}`cargo xtask judge {slug}` shows more")))
    }

    fn problem(&self) -> Result<Problem> {
        // Cargo runs a test in its package's folder.
        let workspace = Workspace::around_here().context("run the tests through cargo")?;
        Problem::open(self.rules, workspace, self.binary.into())
    }

    #[track_caller]
    fn check(&self, check: impl FnOnce(&Problem) -> Result<()>) {
        if let Err(error) = self.problem().and_then(|problem| check(&problem)) {
            panic!("{}", text::harmless(&format!("{error:#}")));
        }
    }
}

/// A case with something to be compared with.
fn load(problem: &Problem, file: &str) -> Result<Case> {
    let file: CaseFile =
        cases::load(&problem.testdata().join(file), &problem.testdata())?.remove(0);
    let case = problem.build(file)?;
    ensure!(
        case.file.answer.is_some() || case.snapshot()?.is_some(),
        "the case {} has neither an answer nor a snapshot. State its `answer`, or run \
         `cargo xtask bless {}`",
        case.file.name,
        problem.slug
    );
    Ok(case)
}

fn examine(problem: &Problem, cases: &[Case], suspect: Solution) -> Result<()> {
    let Solution::Pitfall { index, variant } = suspect else { return Ok(()) };
    let pitfall = problem.rules.pitfalls()[index];
    let who = format!("the pitfall `{}` (variant {variant})", pitfall.name);
    let mut referee = Referee::new(problem, Program::Own(suspect), None)?;
    let inputs: Vec<_> = cases.iter().map(|case| case.input.clone()).collect();
    let is_wrong = |trial: Option<&Trial>| {
        trial.is_some_and(|trial| {
            matches!(trial.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError)
        })
    };
    let Some((_, Some(trial))) = referee.screen(&inputs, Duration::MAX, is_wrong)? else {
        bail!("no example or accuracy case catches {who}; add one")
    };
    // Variants differ only in arbitrary choices, so the first and the last stand for them all.
    if variant == 0 || variant + 1 == pitfall.variants {
        let named = diagnose::pitfall(&mut referee, &trial)?.map(|named| named.name);
        ensure!(named == Some(pitfall.name), "no case tells {who} from the others; add one");
    }
    Ok(())
}

/// The attempt that was saved last, or the reason to leave it alone.
fn attempt_to_grade(problem: &Problem) -> Result<Result<PathBuf, String>> {
    let workspace = &problem.workspace;
    if exam_is_on(&workspace.exam_marker()) {
        return Ok(Err("an exam is on".to_owned()));
    }
    let Some(path) = Language::latest_attempt(&workspace.home, problem.slug) else {
        return Ok(Err(format!("no attempt yet; see `cargo xtask start {}`", problem.slug)));
    };
    let language = Language::of(&path)?;
    if starter::is_untouched(language, &problem.manifest, &text::read(&path)?) {
        return Ok(Err("the attempt is still the starter".to_owned()));
    }
    let is_ci = env::var("CI").is_ok_and(|ci| ci == "true");
    match (language == Language::Python).then(|| python::find(workspace)) {
        Some(Err(missing)) if !is_ci => Ok(Err(format!("skipped: {missing}"))),
        _ => Ok(Ok(path)),
    }
}

fn exam_is_on(marker: &Path) -> bool {
    let deadline = fs::read_to_string(marker).ok().and_then(|text| text.trim().parse().ok());
    deadline
        .is_some_and(|deadline: u64| UNIX_EPOCH.elapsed().is_ok_and(|now| now.as_secs() < deadline))
}

fn account(problem: &Problem, case: &str, trial: &Trial) -> String {
    describe(problem, &Exhibit::new(case, trial))
}

fn describe(problem: &Problem, exhibit: &Exhibit) -> String {
    let input = cases::on_one_line(&exhibit.input, problem.manifest.parameters());
    let fault = exhibit.fault.as_ref();
    let rows = [
        ("input", Some(input).filter(|_| !exhibit.verdict.is_absence())),
        (
            "expected",
            exhibit.expected.as_ref().map(text::literal).filter(|_| !exhibit.verdict.is_absence()),
        ),
        ("got", exhibit.got.as_ref().map(text::literal)),
        ("fault", fault.map(|fault| fault.message.clone())),
        ("at", fault.and_then(|fault| fault.trace.clone())),
    ];
    let rows = rows
        .into_iter()
        .filter_map(|(label, text)| Some(format!("\n  {label:9}{}", text::clip(&text?, 600))));
    format!("{} on {}{}", exhibit.verdict, exhibit.case, rows.collect::<String>())
}
