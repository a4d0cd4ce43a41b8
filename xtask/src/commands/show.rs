//! `show`: one statement, with its examples and limits.

use anyhow::Result;
use harness::tool::{Limits, Source, text};
use serde_json::json;

use super::{Context, list};
use crate::catalogue;
use crate::view::style::{BOLD, FAINT};
use crate::view::{self, exhibit};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's slug, Korean title or source number
    slug: String,
}

pub fn run(context: &Context, args: &Args) -> Result<()> {
    let workspace = &context.workspace;
    let kata = context.without_clues(catalogue::find(workspace, &args.slug)?);
    let statement = text::read(&workspace.problem(&kata.slug).join("README.md"))?;
    let examples = kata.examples(workspace)?;
    let examples = examples.iter().filter_map(|case| match &case.source {
        Source::Given(input) => Some((input, case.answer.as_ref())),
        Source::Recipe(_) => None,
    });
    let manifest = &kata.manifest;
    let Limits { native_ms, python_ms, memory_mib, stack_mib, .. } = manifest.limits;

    if context.json {
        let mut shown = list::summary(&kata);
        shown["statement"] = statement.into();
        shown["examples"] =
            examples.map(|(input, answer)| json!({ "input": input, "answer": answer })).collect();
        shown["limits"] = json!({
            "native_ms": native_ms, "python_ms": python_ms, "memory_mib": memory_mib, "stack_mib": stack_mib,
        });
        view::json(&shown);
        return Ok(());
    }

    view::markdown::print(&statement);
    for (number, (input, answer)) in (1..).zip(examples) {
        say!("\n{BOLD}Example {number}{BOLD:#}");
        exhibit::example(manifest, input, answer);
    }
    let [native, python] = [native_ms, python_ms].map(|ms| f64::from(ms) / 1_000.0);
    say!(
        "\nCPU time {native} s, or {python} s in Python · memory {memory_mib} MiB · stack {stack_mib} MiB"
    );
    let mut facts = vec![format!("Level {}", manifest.level), manifest.topics.join(", ")];
    facts.extend(
        (!manifest.after.is_empty()).then(|| format!("best after {}", manifest.after.join(", "))),
    );
    facts.retain(|fact| !fact.is_empty());
    say!("{}", text::harmless(&facts.join(" · ")));
    if context.exam_with(&kata).is_none() {
        say!("{FAINT}Begin with `{} start {}`.{FAINT:#}", view::program(), kata.slug);
    }
    Ok(())
}
