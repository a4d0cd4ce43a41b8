//! One grading, from the first case to the score.

use std::time::Duration;

use anyhow::{Result, bail};

use super::protocol::{Entrant, Event, Grading, Report, Scope};
use crate::coach::saved::Counterexamples;
use crate::coach::{Coaching, Failure, stress};
use crate::describe::cases::{self, CaseFile, Source, Tier};
use crate::describe::problem::{Case, Problem};
use crate::describe::rules::Solution;
use crate::describe::verdict::Verdict;
use crate::judge::referee::{Referee, Trial};
use crate::judge::sheet::{CaseResult, Exhibit, Score, Stress};
use crate::run::Program;

/// How many of the learner's saved counterexamples are tried again.
const SAVED: usize = 5;
/// What a large one may take and still go first.
const SAVED_PATIENCE: Duration = Duration::from_secs(1);

pub fn run(problem: &Problem, grading: &Grading, emit: &mut dyn FnMut(Event)) -> Result<Report> {
    let program = program(problem, &grading.entrant)?;
    let mut files = case_files(problem, &grading.scope)?;

    emit(Event::Progress { doing: "compiling".to_owned(), done: 0, total: files.len() });
    let mut referee = Referee::new(problem, program, grading.against.as_deref())?;
    if grading.against.is_some()
        && let Some(name) = failed_by_stand_in(&mut referee, &files)?
    {
        emit(Event::Warning(format!(
            "the `--against` file is wrong on {name}, so its answers may be wrong below. Judge \
             and mend it first"
        )));
    }
    if grading.try_saved && grading.scope == Scope::Everything {
        files.splice(0..0, saved_files(&mut referee, emit)?);
    }
    let total = files.len();
    let large = files.split_off(files.partition_point(|file| file.tier < Tier::Efficiency));
    let (results, stress) = (Vec::new(), Stress::default());
    let mut session =
        Session { referee, grading, emit, total, results, stress, failure: None, coaching: None };
    session.try_cases(files)?;
    session.try_random_inputs()?;
    // The lesson need not wait for the large cases, which take the longest.
    session.coach()?;
    session.try_cases(large)?;
    session.coach()?;
    Ok(session.report())
}

fn program(problem: &Problem, entrant: &Entrant) -> Result<Program> {
    let name = match entrant {
        Entrant::File(path) => return Ok(Program::File(path.clone())),
        Entrant::Command(words) => return Ok(Program::Command(words.clone())),
        Entrant::Solution(name) => name,
    };
    let pitfalls = problem.rules.pitfalls().into_iter().enumerate();
    let pitfalls =
        pitfalls.map(|(index, pitfall)| (pitfall.name, Solution::Pitfall { index, variant: 0 }));
    let all: Vec<_> = [("naive", Solution::Naive), ("reference", Solution::Reference)]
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
        Scope::Everything => cases::load(&problem.testdata(), &problem.testdata())?,
        Scope::Cases(path) => cases::load(path, &problem.testdata())?,
        Scope::Typed(text) => vec![CaseFile::typed(text, problem.rules.reads_stdin())?],
    };
    for file in files.iter().filter(|file| matches!(file.source, Source::Given(_))) {
        problem.build(file.clone())?;
    }
    Ok(files)
}

/// The name of an example on which an `--against` file is wrong itself.
fn failed_by_stand_in(referee: &mut Referee, files: &[CaseFile]) -> Result<Option<String>> {
    for file in files.iter().filter(|file| file.tier == Tier::Examples) {
        if referee.oracle.contradicts(&referee.problem.build(file.clone())?)? {
            return Ok(Some(file.name.clone()));
        }
    }
    Ok(None)
}

/// The learner's latest counterexamples, as far as they are worth trying first.
fn saved_files(referee: &mut Referee, emit: &mut dyn FnMut(Event)) -> Result<Vec<CaseFile>> {
    let (problem, mut files) = (referee.problem, Vec::new());
    for file in Counterexamples::of(&problem.workspace, problem.slug).latest_first().take(SAVED) {
        match file.and_then(|file| problem.build(file)) {
            Ok(case) => files.extend(renewed(referee, case)?),
            Err(error) => {
                emit(Event::Warning(format!("skipped a saved counterexample: {error:#}")))
            }
        }
    }
    Ok(files)
}

fn renewed(referee: &mut Referee, Case { mut file, input }: Case) -> Result<Option<CaseFile>> {
    // A timeout on a large one would hide whatever the small cases have to say.
    if !input.is_small()
        && referee.entrant.run_within(&input, SAVED_PATIENCE)?.fault() == Some(Verdict::TimeLimit)
    {
        return Ok(None);
    }
    // The answer that was saved may be that of a wrong `--against` file.
    file.answer = referee.oracle.answer(&input)?;
    Ok(file.answer.is_some().then_some(file))
}

struct Session<'s, 'p> {
    referee: Referee<'p>,
    grading: &'s Grading,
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
                self.record(CaseResult::new(&file.name, file.tier, None));
                continue;
            }
            if self.results.is_empty() || file.tier == Tier::Efficiency {
                self.progress(&file.tier.to_string());
            }
            let case = self.referee.problem.build(file)?;
            let trial = self.referee.try_case(&case)?;
            is_over = self.ends_grading(trial.verdict());
            let CaseFile { name, tier, source, .. } = case.file;
            self.note(name, tier, Some(source), trial);
        }
        Ok(())
    }

    /// After these, each further case would only take as long to say the same.
    fn ends_grading(&self, verdict: Verdict) -> bool {
        verdict.is_absence()
            || verdict.is_failure() && self.grading.fail_fast
            || matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit)
                && !self.grading.keep_going
    }

    fn try_random_inputs(&mut self) -> Result<()> {
        if self.failure.is_some() || self.grading.scope != Scope::Everything {
            return Ok(());
        }
        let emit = &mut *self.emit;
        let mut progress =
            |done, total| emit(Event::Progress { doing: "random".to_owned(), done, total });
        let (stress, failure) =
            stress::run(&mut self.referee, self.grading.stress, self.grading.seed, &mut progress)?;
        self.stress = stress;
        emit(Event::Stress(stress));
        if let Some(trial) = failure {
            self.note(format!("random/{}", stress.cases), Tier::Random, None, trial);
        } else if self.grading.against.is_some() && stress.cases < self.grading.stress.unwrap_or(1)
        {
            let warning = format!(
                "only {} random inputs were compared: the kata has no generator, or the \
                 `--against` file is too slow for larger ones",
                stress.cases
            );
            emit(Event::Warning(warning));
        }
        Ok(())
    }

    fn note(&mut self, name: String, tier: Tier, source: Option<Source>, trial: Trial) {
        self.record(CaseResult::new(&name, tier, Some(&trial)));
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

    fn progress(&mut self, doing: &str) {
        (self.emit)(Event::Progress {
            doing: doing.to_owned(),
            done: self.results.len(),
            total: self.total,
        });
    }

    fn coach(&mut self) -> Result<()> {
        if self.coaching.is_some() || self.failure.is_none() {
            return Ok(());
        }
        self.progress("looking for the smallest failing input");
        let failure = self.failure.as_ref().expect("there is a failure");
        let Failure { name, tier, trial, .. } = failure;
        let coaching = if self.grading.bare {
            let exhibit = (*tier == Tier::Examples).then(|| Exhibit::new(name, trial));
            Coaching { exhibit, ..Coaching::default() }
        } else if self.grading.scope == Scope::Everything {
            Coaching::in_full(&mut self.referee, failure)?
        } else {
            Coaching::of_trial(self.referee.problem, name, trial)
        };
        (self.emit)(Event::Coaching(coaching.clone().into()));
        self.coaching = Some(coaching);
        Ok(())
    }

    fn report(self) -> Report {
        let problem = self.referee.problem;
        let only_examples = self.results.iter().all(|result| result.tier <= Tier::Examples);
        Report {
            kata: problem.slug.to_owned(),
            verdict: self.failure.map_or(Verdict::Accepted, |failure| failure.trial.verdict()),
            language: self.referee.entrant.language(),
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
