//! What a grading runs: which program, and which cases in which order.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use harness::rules::{Case, Input, Solver};

use crate::judge::grader::Grader;
use crate::kata::problem::Problem;
use crate::message;
use crate::model::cases::{CaseFile, Source, Tier};
use crate::model::protocol::{Grading, Scope, Submission, Warning};
use crate::model::verdict::Verdict;
use crate::run::Program;

/// A saved counterexample goes first only if it takes less than this time.
const SAVED_TIME: Duration = Duration::from_secs(1);
const TRIED_SEEDS: usize = 3;

pub fn program(problem: &Problem, submission: &Submission) -> Result<Program> {
    let name = match submission {
        Submission::File(path) => return Ok(Program::File(path.clone())),
        Submission::Command(words) => return Ok(Program::Command(words.clone())),
        Submission::Solution(name) => name,
    };
    ensure!(problem.worker.is_some(), message!("judge-no-solutions", slug = problem.slug));
    let pitfalls = problem.outline.pitfalls.iter().enumerate();
    let pitfalls =
        pitfalls.map(|(index, pitfall)| (&*pitfall.name, Solver::Pitfall { index, variant: 0 }));
    let all: Vec<_> = [("naive", Solver::Naive), ("reference", Solver::Reference)]
        .into_iter()
        .chain(pitfalls)
        .collect();
    match all.iter().find(|(known, _)| known == name) {
        Some(&(_, solution)) => Ok(Program::Own(solution)),
        None => {
            let names: Vec<_> = all.iter().map(|(name, _)| *name).collect();
            bail!(message!(
                "judge-unknown-solution",
                slug = problem.slug,
                name,
                names = names.join(", ")
            ))
        }
    }
}

/// The cases to run, in order. A broken one is an error now, before any verdict is given.
pub fn case_files(problem: &Problem, scope: &Scope) -> Result<Vec<CaseFile>> {
    let files = match scope {
        Scope::Everything => problem.case_files()?,
        Scope::Examples => problem.workspace.examples(&problem.slug)?,
        Scope::Cases(path) => problem.workspace.cases_in(&problem.slug, path)?,
        Scope::Typed(text) => vec![CaseFile::typed(text, problem.outline.reads_stdin)?],
    };
    if let Some(code) = &problem.code {
        let given = files.iter().filter_map(|file| match &file.source {
            Source::Given(given) => Some(given.to_string()),
            Source::Recipe(_) => None,
        });
        code.accept_ahead(given.filter(|json| json.len() <= Input::TINY_BYTES).collect());
    }
    for file in files.iter().filter(|file| matches!(file.source, Source::Given(_))) {
        problem.build(file.clone())?;
    }
    Ok(files)
}

/// A broken case of the learner's own keeps no other from being run.
pub fn valid_cases(
    problem: &Problem,
    files: Vec<CaseFile>,
    mut warn: impl FnMut(Warning),
) -> Vec<CaseFile> {
    let mut warn = |error| warn(Warning::BrokenOwnCase { error: format!("{error:#}") });
    files
        .into_iter()
        .filter_map(|file| Some(problem.build(file).map_err(&mut warn).ok()?.file))
        .collect()
}

/// An error unless the `--against` file and the generator are fit to be relied on.
pub fn try_programs(grader: &mut Grader, grading: &Grading) -> Result<()> {
    let problem = grader.problem;
    if !grading.against.is_empty() {
        let mut examples = problem.workspace.examples(&problem.slug)?;
        examples.retain(|file| file.answer.is_some());
        let mut is_proven = examples.is_empty() || !grading.tries_programs;
        for file in examples {
            is_proven |= grader.oracle.try_example(&problem.build(file)?)?;
        }
        ensure!(is_proven, message!("oracle-file-too-slow"));
    }
    if grading.tries_programs && grading.generator.is_some() {
        problem.printed_inputs(TRIED_SEEDS, Duration::MAX).try_for_each(|input| input.map(drop))?;
    }
    Ok(())
}

/// Says so if `--against` or `--stress` has no random inputs to work on.
pub fn warning_of_no_generator(
    problem: &Problem,
    files: &[CaseFile],
    grading: &Grading,
) -> Option<Warning> {
    let is_asked = !grading.against.is_empty() || grading.stress.is_some_and(|count| count > 0);
    let compares_nothing =
        is_asked && grading.scope == Scope::Everything && !problem.has_generator();
    compares_nothing.then(|| Warning::NoGenerator {
        slug: problem.slug.to_owned(),
        examples_only: files.iter().all(|file| file.tier == Tier::Examples),
    })
}

/// The learner's counterexamples, with their answers asked for again: a saved one may be that of a
/// wrong `--against` file.
#[derive(Default)]
pub struct SavedCases {
    pub first: Vec<CaseFile>,
    /// A timeout on one of these would hide whatever the small cases have to say.
    pub last: Vec<CaseFile>,
}

impl SavedCases {
    pub fn sort_out(
        grader: &mut Grader,
        files: Vec<CaseFile>,
        mut warn: impl FnMut(Warning),
    ) -> Result<Self> {
        let (problem, mut saved) = (grader.problem, Self::default());
        // Those of a learner's own problem are surely valid, and have their answers.
        let mut examples = Vec::new();
        if grader.runs_unchecked() && !files.is_empty() {
            for file in problem.workspace.examples(&problem.slug)? {
                examples.push(problem.build(file)?.input);
            }
        }
        for file in files {
            let Case { mut file, input } = match grader.problem.build(file) {
                Ok(case) => case,
                Err(error) => {
                    warn(Warning::BrokenSavedCase { error: format!("{error:#}") });
                    continue;
                }
            };
            if examples.contains(&input) {
                continue;
            }
            let has_stand_in = !grader.oracle.is_reference();
            // A crash was saved with no answer, and needs none to be tried again.
            let needs_answer = file.answer.is_some() || has_stand_in || !grader.runs_unchecked();
            file.answer = grader.oracle.answer(&input)?.value.ok();
            if file.answer.is_none() && needs_answer {
                warn(Warning::SavedCaseHasNoAnswer { case: file.name, has_stand_in });
            } else if grader.submission.run_within(&input, SAVED_TIME)?.fault()
                == Some(Verdict::TimeLimit)
            {
                saved.last.push(file);
            } else {
                saved.first.push(file);
            }
        }
        Ok(saved)
    }
}
