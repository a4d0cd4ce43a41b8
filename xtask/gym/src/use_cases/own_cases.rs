//! The cases that a learner writes or keeps, and the run of those with the examples.
//!
//! An exam has cases of its own, since those from practice would say what to look out for.

use std::path::PathBuf;

use anyhow::{Context as _, Result, anyhow, ensure};
use kata_judge::learner::CaseStore;
use kata_judge::message;
use kata_judge::model::cases::{CaseFile, Source};
use kata_judge::model::protocol::{Grading, Job, Scope, Submission};
use kata_judge::model::report::Report;
use serde_json::Value;

use super::judge::{self, GradingEvent};
use crate::Context;
use crate::catalogue::KataInfo;
use crate::client::{self, Cancel};

pub struct OwnCase {
    pub number: u64,
    pub file: Result<CaseFile>,
}

pub fn list(context: &Context, kata: &KataInfo) -> Vec<OwnCase> {
    let store = store(context, kata);
    store.numbers().into_iter().map(|number| OwnCase { number, file: store.read(number) }).collect()
}

/// Whether the learner has to state a case's answer, if it is to be checked.
pub fn needs_answer(context: &Context, kata: &KataInfo) -> bool {
    let is_imported = context.workspace.is_data(&kata.slug) || kata.manifest.input.is_some();
    context.exam_with(kata).is_some() || is_imported && kata.manifest.programs.against.is_empty()
}

/// A form's `values`, one a parameter or else the text of standard input, as `--input` takes them.
pub fn typed_input(kata: &KataInfo, values: &[String]) -> Result<String> {
    let parameters = kata.manifest.parameters();
    ensure!(values.len() == parameters.len().max(1), message!("own-case-wrong-count"));
    if kata.manifest.function.is_none() {
        return Ok(values.concat());
    }
    let line = |(name, text): (&str, &String)| {
        Ok(format!("{} = {}\n", toml::Value::from(name), value(name, text)?))
    };
    parameters.iter().map(|it| &*it.name).zip(values).map(line).collect()
}

/// Adds the input that is `typed`, if it is valid.
pub fn add(
    context: &Context,
    kata: &KataInfo,
    typed: &str,
    answer: Option<&str>,
    cancel: &Cancel,
) -> Result<()> {
    let is_stdin = kata.manifest.function.is_none();
    let answer = match answer.filter(|text| !text.trim().is_empty()) {
        Some(text) if is_stdin => Some(Value::from(text)),
        Some(text) => Some(serde_json::to_value(value(&message!("own-case-answer"), text)?)?),
        None => None,
    };
    let job = Job::Validate(typed.to_owned());
    client::run(&context.workspace, &kata.slug, job, cancel, &mut drop).map_err(|error| {
        let said = format!("{error:#}");
        let without_place = said.strip_prefix("--input:").and_then(|rest| rest.split_once(": "));
        without_place.map_or(error, |(_, complaint)| anyhow!(complaint.to_owned()))
    })?;
    let Source::Given(input) = CaseFile::typed(typed, is_stdin)?.source else {
        unreachable!("it was typed")
    };
    store(context, kata).save(&input, answer.as_ref(), &kata.manifest).map(drop)
}

pub fn remove(context: &Context, kata: &KataInfo, number: u64) -> Result<()> {
    store(context, kata).remove(number)
}

/// Runs `file` on the examples and on these cases. That is neither recorded nor handed in.
pub fn run(
    context: &Context,
    kata: &KataInfo,
    file: PathBuf,
    on_event: &mut dyn FnMut(GradingEvent),
    cancel: &Cancel,
) -> Result<Report> {
    let readable = |it: OwnCase| it.file.map_err(|error| context.warn(format!("{error:#}"))).ok();
    let grading = Grading {
        submission: Submission::File(file),
        scope: Scope::Examples,
        own: list(context, kata).into_iter().filter_map(readable).collect(),
        no_leads: true,
        bare: context.exam_with(kata).is_some(),
        ..Grading::default()
    };
    judge::follow(context, kata, grading, false, on_event, cancel)
}

fn store(context: &Context, kata: &KataInfo) -> CaseStore {
    CaseStore::of_own_cases(&context.folder(kata), &kata.slug)
}

fn value(name: &str, text: &str) -> Result<toml::Value> {
    text.trim().parse().ok().with_context(|| message!("own-case-not-a-value", name))
}
