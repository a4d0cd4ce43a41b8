//! `show`: one statement, with its examples and limits.

use anyhow::Result;
use harness::model::cases::Source;
use harness::model::manifest::{Limits, Manifest};
use serde::Serialize;
use serde_json::Value;

use super::Context;
use crate::catalogue::Summary;
use crate::program;
use crate::view::{Output, Screen, bold, case, faint, markdown};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's slug, Korean title or source number
    slug: String,
}

#[derive(Serialize)]
pub struct Statement {
    #[serde(flatten)]
    summary: Summary,
    statement: String,
    examples: Vec<Example>,
    limits: Limits,
    #[serde(skip)]
    manifest: Manifest,
    #[serde(skip)]
    is_in_exam: bool,
}

#[derive(Serialize)]
struct Example {
    input: Value,
    answer: Option<Value>,
}

pub fn run(context: &Context, args: &Args) -> Result<Statement> {
    let (workspace, kata) = (&context.workspace, context.kata(&args.slug)?);
    let examples =
        workspace.examples(&kata.slug)?.into_iter().filter_map(|case| match case.source {
            Source::Given(input) => Some(Example { input, answer: case.answer }),
            Source::Recipe(_) => None,
        });
    Ok(Statement {
        summary: kata.summary(),
        statement: workspace.files.read(&workspace.problem(&kata.slug).join("README.md"))?,
        examples: examples.collect(),
        limits: kata.manifest.limits,
        is_in_exam: context.exam_with(&kata).is_some(),
        manifest: kata.manifest,
    })
}

impl Output for Statement {
    fn render(&self, screen: &mut Screen) {
        markdown::render(screen, &self.statement);
        for (number, Example { input, answer }) in (1..).zip(&self.examples) {
            screen.blank().line(bold(format!("Example {number}")));
            screen.lines(case::example(&self.manifest, input, answer.as_ref()));
        }
        let Limits { native_ms, python_ms, memory_mib, stack_mib, .. } = self.limits;
        let [native, python] = [native_ms, python_ms].map(|ms| f64::from(ms) / 1_000.0);
        screen.blank().line(format!(
            "CPU time {native} s, or {python} s in Python · memory {memory_mib} MiB · stack {stack_mib} MiB"
        ));
        let small = Limits::SMALL_CASE.as_secs_f64();
        if native.max(python) > small {
            screen.line(format!("An example or another small case gets at most {small} s."));
        }
        let Summary { slug, level, topics, after, .. } = &self.summary;
        let mut facts = vec![format!("Level {level}"), topics.join(", ")];
        facts.extend((!after.is_empty()).then(|| format!("best after {}", after.join(", "))));
        facts.retain(|fact| !fact.is_empty());
        screen.prose(facts.join(" · "));
        if !self.is_in_exam {
            screen.line(faint(format!("Begin with `{} start {slug}`.", program::name())));
        }
    }
}
