//! The tests that are about a whole kata, and not about one case.

use std::ops::RangeInclusive;

use anyhow::{Result, anyhow, bail, ensure};
use serde_json::Value;

use super::subject::Subject;
use super::{Outcome, Tested, unwritten};
use crate::lineup::{self, Lineup, Observation, Response, Suspect};
use crate::model::cases::Tier;
use crate::model::compare::Comparison;
use crate::model::text::clip;
use crate::model::why::Why;
use crate::rules::{self, Draws, Input, Solver};
use crate::wording;
use crate::worker::limited::Answered;
use crate::worker::solve::Task;

const RANDOM_INPUTS: usize = 1_000;
/// How many of those a trait has to hold for.
const TRAIT_COUNTS: RangeInclusive<usize> = 10..=850;
const EXPLAINED_INPUTS: usize = 300;

/// The two versions agree on a thousand seeded random inputs.
pub fn versions_agree(kata: &Subject) -> Outcome {
    if !(kata.outline.has_generator
        && kata.is_written(Solver::Naive)?
        && kata.is_written(Solver::Reference)?)
    {
        return unwritten();
    }
    let size = kata.manifest.random.naive_size.unwrap_or(kata.manifest.random.size);
    let inputs =
        kata.rules.random(&mut Draws::new(0), &rules::growing_sizes(RANDOM_INPUTS, size))?;
    let expected = right_answers(kata, &inputs)?;
    let outcomes = kata.worker.ask_until_stopped(&asks(Task::Solve(Solver::Naive), &inputs))?;
    for ((input, expected), got) in inputs.iter().zip(&expected).zip(&outcomes) {
        if let Err(failure) = kata.judge(input, expected, got) {
            let rows = kata.rows(input, Some(expected), got, &failure);
            bail!("against the reference, {} on a random input{rows}", failure.verdict);
        }
    }
    let least = if kata.has_data_rules { 1 } else { RANDOM_INPUTS };
    ensure!(inputs.len() >= least, "only {} inputs were compared", inputs.len());
    Ok(Tested::Passed)
}

/// The stored cases alone catch every variant of every pitfall, and diagnosis tells it from the
/// other pitfalls.
pub fn pitfalls_are_caught_and_named(kata: &Subject) -> Outcome {
    let mut suspects = Suspect::all(&kata.outline);
    if suspects.is_empty() || !kata.is_written(Solver::Reference)? {
        return unwritten();
    }
    let files = kata.case_files()?.into_iter().filter(|file| !file.tier.is_large());
    let stored: Vec<Input> =
        files.map(|file| Ok(kata.build(file)?.input)).collect::<Result<_>>()?;
    let sizes = rules::growing_sizes(lineup::RANDOM_INPUTS, kata.manifest.random.size);
    let random = kata.rules.random(&mut Draws::new(lineup::SEED), &sizes)?;
    let inputs = lineup::in_order([&stored[..], &random].concat());
    let answers = right_answers(kata, &inputs)?;

    let mut complaints = Vec::new();
    let pitfall = |suspect: &Suspect| &kata.outline.pitfalls[suspect.pitfall];
    // Every suspect meets each input in one process, until it is caught.
    for (input, expected) in stored.iter().zip(right_answers(kata, &stored)?) {
        let asks: Vec<_> = suspects.iter().map(|it| (Task::Solve(it.solver()), input)).collect();
        for (suspect, got) in std::mem::take(&mut suspects).into_iter().zip(kata.worker.ask(&asks)?)
        {
            // Variants differ only in arbitrary choices, so the first and the last stand for all.
            let (info, variant) = (pitfall(&suspect), suspect.variant);
            if !kata.judge(input, &expected, &got).is_err_and(|it| it.verdict.is_wrong()) {
                suspects.push(suspect);
            } else if [0, info.variants - 1].contains(&variant) {
                let failure = observation(kata, input, &expected, got);
                if identify(kata, suspect, failure, &inputs, &answers)? != Some(suspect.pitfall) {
                    complaints.push(format!(
                        "no case tells the pitfall `{}` (variant {variant}) from the others; add one",
                        info.name
                    ));
                }
            }
        }
    }
    complaints.extend(suspects.iter().map(|suspect| {
        let (name, variant) = (&pitfall(suspect).name, suspect.variant);
        format!(
            "no example or accuracy case catches the pitfall `{name}` (variant {variant}); add one"
        )
    }));
    ensure!(complaints.is_empty(), "{}", complaints.join("\n"));
    Ok(Tested::Passed)
}

/// The pitfall that the judge would name, if `suspect` were an attempt.
fn identify(
    kata: &Subject,
    suspect: Suspect,
    failure: Observation,
    inputs: &[Input],
    answers: &[Value],
) -> Result<Option<usize>> {
    let worker = kata.worker.within(lineup::DEADLINE);
    let ask: &mut lineup::Ask = &mut |asks| {
        let asks: Vec<_> = asks.iter().map(|&(solver, it)| (Task::Solve(solver), it)).collect();
        Ok(worker.ask(&asks)?.into_iter().map(response).collect())
    };
    let mut answers = answers.iter();
    let observe: &mut lineup::Observe = &mut |batch, take| {
        let outcomes = worker.ask(&asks(Task::Solve(suspect.solver()), batch))?;
        let mut runs = batch.iter().zip(outcomes).zip(&mut answers);
        Ok(runs.all(|((input, got), expected)| take(observation(kata, input, expected, got))))
    };
    Lineup::new(&kata.outline, Comparison::of(&kata.manifest), failure, ask)?
        .identify(inputs, observe, ask)
}

fn observation(kata: &Subject, input: &Input, expected: &Value, got: Answered) -> Observation {
    let is_failure = kata.judge(input, expected, &got).is_err();
    Observation { input: input.clone(), response: response(got), is_failure }
}

fn response(got: Answered) -> Response {
    Response::of(got.map_err(|failure| failure.verdict))
}

/// A trait can be a lead only if random inputs fall on both sides of it.
pub fn traits_part_the_inputs(kata: &Subject) -> Outcome {
    let traits = &kata.outline.traits;
    if traits.is_empty() || !kata.outline.has_generator || !kata.is_written(Solver::Reference)? {
        return unwritten();
    }
    let sizes = Vec::from_iter(rules::mixed_sizes(RANDOM_INPUTS, kata.manifest.random.size, 0));
    let inputs = kata.rules.random(&mut Draws::new(0), &sizes)?;
    let table = answers(kata, Task::Traits, &inputs, "a trait")?;
    let complaints = traits.iter().enumerate().filter_map(|(index, each)| {
        let count = table.iter().filter(|holds| holds[index] == true).count();
        let (name, (low, high)) = (&each.name, TRAIT_COUNTS.into_inner());
        (!TRAIT_COUNTS.contains(&count)).then(|| {
            format!(
                "the trait `{name}` holds for {count} of {RANDOM_INPUTS} random inputs, and not \
                 for {low} to {high}. Change it, or the generator"
            )
        })
    });
    let complaints: Vec<String> = complaints.collect();
    ensure!(complaints.is_empty(), "{}", complaints.join("\n"));
    Ok(Tested::Passed)
}

/// On the examples and on random inputs, a kata's `WHY` reaches the reference's own answer. Where
/// that is a number, its last line says it.
pub fn why_leads_to_the_answer(kata: &Subject) -> Outcome {
    if !kata.is_written(Solver::Reference)? {
        return unwritten();
    }
    let examples = kata.case_files()?.into_iter().filter(|file| file.tier == Tier::Examples);
    let mut inputs: Vec<Input> =
        examples.map(|file| Ok(kata.build(file)?.input)).collect::<Result<_>>()?;
    let size = kata.manifest.random.naive_size.unwrap_or(kata.manifest.random.size);
    let sizes = rules::growing_sizes(EXPLAINED_INPUTS, size);
    inputs.extend(kata.rules.random(&mut Draws::new(0), &sizes)?);
    let accounts = answers(kata, Task::Explain, &inputs, "the `WHY`")?;
    for ((input, expected), why) in inputs.iter().zip(right_answers(kata, &inputs)?).zip(accounts) {
        let (Why { lines, answer }, input) = (serde_json::from_value(why)?, clip(&input.json, 200));
        ensure!(
            Comparison::of(&kata.manifest).same(&expected, &answer),
            "`WHY` leads to {answer} on {input}, and the reference to {expected}"
        );
        let last = wording::fill_in(lines.last().map_or("", String::as_str), &|_| None);
        let number = answer.as_str().map_or(answer.as_i64(), |it| it.trim().parse().ok());
        let says = |number: i64| {
            let mut numbers = last.split(|letter: char| !letter.is_ascii_digit());
            numbers.any(|it| it.parse() == Ok(number.unsigned_abs()))
        };
        ensure!(
            lines.len() > Why::MOST_LINES || !last.is_empty() && number.is_none_or(says),
            "on {input}, the last line of `WHY` has to give the answer, {answer}. It is {last:?}"
        );
    }
    Ok(Tested::Passed)
}

fn right_answers(kata: &Subject, inputs: &[Input]) -> Result<Vec<Value>> {
    answers(kata, Task::Solve(Solver::Reference), inputs, "the reference")
}

/// For a task that has to succeed. `what` names it in the error.
fn answers(kata: &Subject, task: Task, inputs: &[Input], what: &str) -> Result<Vec<Value>> {
    let outcomes = kata.worker.ask_until_stopped(&asks(task, inputs))?;
    let answer = |(got, input): (Answered, &Input)| {
        got.map_err(|it| {
            let (input, cause) = (clip(&input.json, 200), it.cause.unwrap_or_default());
            anyhow!("{what} of {} fails on {input} ({}) {cause}", kata.slug, it.verdict)
        })
    };
    outcomes.into_iter().zip(inputs).map(answer).collect()
}

fn asks(task: Task, inputs: &[Input]) -> Vec<(Task, &Input)> {
    inputs.iter().map(|input| (task, input)).collect()
}
