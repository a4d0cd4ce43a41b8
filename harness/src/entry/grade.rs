//! One grading, from the first case to the score.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::coach::{self, Failure, stress};
use crate::judge::grader::Grader;
use crate::judge::trial::Trial;
use crate::kata::problem::{Case, Problem};
use crate::kata::rules::Solver;
use crate::model::cases::{CaseFile, Source, Tier};
use crate::model::coaching::Coaching;
use crate::model::protocol::{Event, Grading, Phase, Scope, Submission, Warning};
use crate::model::report::{CaseResult, Report, Score, Stress, milliseconds};
use crate::model::verdict::Verdict;
use crate::run::Program;

/// What a large saved counterexample may take and still go first.
const LARGE_SAVED_TIME: Duration = Duration::from_secs(1);

pub fn run(problem: &Problem, mut grading: Grading, emit: &mut dyn FnMut(Event)) -> Result<Report> {
    let program = program(problem, &grading.submission)?;
    let mut files = case_files(problem, &grading.scope)?;

    emit(Event::Progress { phase: Phase::Building, done: 0, total: files.len() });
    let mut grader = Grader::new(problem, program, grading.against.as_deref())?;
    if grading.against.is_some()
        && let Some(case) = failed_by_stand_in(&mut grader, &files)?
    {
        emit(Event::Warning(Warning::AgainstIsWrong { case }));
    }
    let saved = std::mem::take(&mut grading.saved);
    files.splice(0..0, saved_files(&mut grader, saved, emit)?);
    let total = files.len();
    let large = files.split_off(files.partition_point(|file| file.tier < Tier::Efficiency));
    let (results, stress) = (Vec::new(), Stress::default());
    let mut session =
        Session { grader, grading, emit, total, results, stress, failure: None, coaching: None };
    session.try_cases(files)?;
    session.try_random_inputs()?;
    // The coaching need not wait for the large cases, which take the longest.
    session.coach()?;
    session.try_cases(large)?;
    session.coach()?;
    Ok(session.report())
}

fn program(problem: &Problem, submission: &Submission) -> Result<Program> {
    let name = match submission {
        Submission::File(path) => return Ok(Program::File(path.clone())),
        Submission::Command(words) => return Ok(Program::Command(words.clone())),
        Submission::Solution(name) => name,
    };
    let pitfalls = problem.rules.pitfalls().into_iter().enumerate();
    let pitfalls =
        pitfalls.map(|(index, pitfall)| (pitfall.name, Solver::Pitfall { index, variant: 0 }));
    let all: Vec<_> = [("naive", Solver::Naive), ("reference", Solver::Reference)]
        .into_iter()
        .chain(pitfalls)
        .collect();
    match all.iter().find(|(known, _)| known == name) {
        Some(&(_, solution)) => Ok(Program::Own(solution)),
        None => {
            let names: Vec<_> = all.iter().map(|(name, _)| *name).collect();
            bail!("{} has no solution `{name}`; choose from {}", problem.slug, names.join(", "))
        }
    }
}

/// The cases to run, in order. A broken one is an error now, before any verdict is given.
fn case_files(problem: &Problem, scope: &Scope) -> Result<Vec<CaseFile>> {
    let files = match scope {
        Scope::Everything => problem.case_files()?,
        Scope::Cases(path) => problem.workspace.cases_in(problem.slug, path)?,
        Scope::Typed(text) => vec![CaseFile::typed(text, problem.rules.reads_stdin())?],
    };
    for file in files.iter().filter(|file| matches!(file.source, Source::Given(_))) {
        problem.build(file.clone())?;
    }
    Ok(files)
}

/// The name of an example on which an `--against` file is wrong itself.
fn failed_by_stand_in(grader: &mut Grader, files: &[CaseFile]) -> Result<Option<String>> {
    for file in files.iter().filter(|file| file.tier == Tier::Examples) {
        if grader.oracle.contradicts(&grader.problem.build(file.clone())?)? {
            return Ok(Some(file.name.clone()));
        }
    }
    Ok(None)
}

/// The learner's latest counterexamples, as far as they are worth trying first.
fn saved_files(
    grader: &mut Grader,
    saved: Vec<CaseFile>,
    emit: &mut dyn FnMut(Event),
) -> Result<Vec<CaseFile>> {
    let mut files = Vec::new();
    for file in saved {
        match grader.problem.build(file) {
            Ok(case) => files.extend(renewed(grader, case)?),
            Err(error) => {
                emit(Event::Warning(Warning::BrokenSavedCase { error: format!("{error:#}") }))
            }
        }
    }
    Ok(files)
}

fn renewed(grader: &mut Grader, Case { mut file, input }: Case) -> Result<Option<CaseFile>> {
    // A timeout on a large one would hide whatever the small cases have to say.
    if !input.is_small()
        && grader.submission.run_within(&input, LARGE_SAVED_TIME)?.fault()
            == Some(Verdict::TimeLimit)
    {
        return Ok(None);
    }
    // The answer that was saved may be that of a wrong `--against` file.
    file.answer = grader.oracle.answer(&input)?.value;
    Ok(file.answer.is_some().then_some(file))
}

struct Session<'s, 'p> {
    grader: Grader<'p>,
    grading: Grading,
    emit: &'s mut dyn FnMut(Event),
    total: usize,
    results: Vec<CaseResult>,
    stress: Stress,
    /// The first failure.
    failure: Option<Failure>,
    coaching: Option<Coaching>,
}

impl Session<'_, '_> {
    fn try_cases(&mut self, files: Vec<CaseFile>) -> Result<()> {
        let mut is_over = self.results.iter().any(|result| self.ends_grading(result.verdict));
        for file in files {
            if is_over {
                self.record(CaseResult::skipped(&file.name, file.tier));
                continue;
            }
            if self.results.is_empty() || file.tier == Tier::Efficiency {
                self.progress(Phase::Tier(file.tier));
            }
            let case = self.grader.problem.build(file)?;
            let trial = self.grader.try_case(&case)?;
            is_over = self.ends_grading(trial.verdict());
            let CaseFile { name, tier, source, .. } = case.file;
            self.note(name, tier, Some(source), trial);
        }
        Ok(())
    }

    /// After these, each further case would only take as long to say the same.
    fn ends_grading(&self, verdict: Verdict) -> bool {
        verdict.has_no_solution()
            || verdict.is_failure() && self.grading.fail_fast
            || matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit)
                && !self.grading.keep_going
    }

    fn try_random_inputs(&mut self) -> Result<()> {
        if self.failure.is_some() || self.grading.scope != Scope::Everything {
            return Ok(());
        }
        let Grading { stress: asked, seed, .. } = self.grading;
        let (started, budget) = (Instant::now(), stress::budget(asked, &self.grader));
        let total = budget.steps_left();
        let inputs = self.grader.problem.random_inputs(total, self.grader.random_size(), seed);
        let mut progress =
            |done| (self.emit)(Event::Progress { phase: Phase::Tier(Tier::Random), done, total });
        let stressed = stress::run(&mut self.grader, inputs, budget, &mut progress)?;
        let count = stressed.tried;
        self.stress = Stress { cases: count, ms: milliseconds(started.elapsed()) };
        (self.emit)(Event::Stress(self.stress));
        if let Some(trial) = stressed.failure {
            self.note(format!("random/{count}"), Tier::Random, None, trial);
        } else if self.grading.against.is_some() && count < asked.unwrap_or(1) {
            (self.emit)(Event::Warning(Warning::FewInputsCompared { count }));
        }
        Ok(())
    }

    fn note(&mut self, name: String, tier: Tier, source: Option<Source>, trial: Trial) {
        self.record(trial.result(&name, tier));
        // A typed input is shown with both answers, even when they agree.
        let is_shown =
            trial.verdict().is_failure() || matches!(self.grading.scope, Scope::Typed(_));
        if is_shown && self.failure.is_none() {
            let recipe =
                if let Some(Source::Recipe(recipe)) = source { Some(recipe) } else { None };
            self.failure = Some(Failure { name, tier, recipe, trial });
        }
    }

    fn record(&mut self, result: CaseResult) {
        (self.emit)(Event::Case(result.clone()));
        self.results.push(result);
    }

    fn progress(&mut self, phase: Phase) {
        (self.emit)(Event::Progress { phase, done: self.results.len(), total: self.total });
    }

    fn coach(&mut self) -> Result<()> {
        if self.coaching.is_some() || self.failure.is_none() {
            return Ok(());
        }
        self.progress(Phase::Shrinking);
        let failure = self.failure.as_ref().expect("there is a failure");
        let Failure { name, tier, trial, .. } = failure;
        let coaching = if self.grading.bare {
            let exhibit = (*tier == Tier::Examples).then(|| trial.detail(name));
            Coaching { exhibit, ..Coaching::default() }
        } else if self.grading.scope == Scope::Everything {
            coach::in_full(&mut self.grader, failure)?
        } else {
            coach::as_it_ran(self.grader.problem, name, trial)
        };
        (self.emit)(Event::Coaching(coaching.clone().into()));
        self.coaching = Some(coaching);
        Ok(())
    }

    fn report(self) -> Report {
        let problem = self.grader.problem;
        let only_examples = self.results.iter().all(|result| result.tier <= Tier::Examples);
        Report {
            kata: problem.slug.to_owned(),
            verdict: self.failure.map_or(Verdict::Accepted, |failure| failure.trial.verdict()),
            language: self.grader.submission.language().map(|language| language.name().to_owned()),
            stress: self.stress,
            score: Score::new(&self.results, problem.manifest.score),
            examples_only: only_examples
                && self.stress.cases == 0
                && self.grading.scope == Scope::Everything,
            cases: self.results,
            coaching: self.coaching.unwrap_or_default(),
        }
    }
}
