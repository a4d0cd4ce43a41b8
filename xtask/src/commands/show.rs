//! `show`: one statement, with its examples and limits.

use anyhow::Result;
use kata_judge::message;
use kata_judge::model::cases::Source;
use kata_judge::model::manifest::{Limits, Manifest, Origin};
use kata_judge::model::translation;
use kata_judge::toolchain::Language;
use serde::Serialize;
use serde_json::Value;

use super::{Context, language_parser};
use crate::catalogue::Summary;
use crate::program;
use crate::view::{self, Output, Screen, bold, case, faint, markdown, plain};

#[derive(clap::Args)]
pub struct Args {
    slug: String,
    #[arg(long, value_parser = language_parser())]
    lang: Option<Language>,
}

#[derive(Serialize)]
pub struct Statement {
    #[serde(flatten)]
    summary: Summary,
    /// The problem on its site.
    url: Option<String>,
    statement: String,
    examples: Vec<Example>,
    limits: Limits,
    language_limits: LanguageLimits,
    #[serde(skip)]
    manifest: Manifest,
    #[serde(skip)]
    is_in_exam: bool,
}

/// What the kata's limits come to in one language.
#[derive(Serialize)]
struct LanguageLimits {
    language: &'static str,
    #[serde(skip)]
    title: &'static str,
    time_ms: u128,
    memory_mib: u64,
    stack_mib: u64,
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
    let language = args.lang.unwrap_or_else(|| context.language(Some(&kata)));
    let limits = language.limits(&kata.manifest.limits);
    Ok(Statement {
        language_limits: LanguageLimits {
            language: language.name(),
            title: language.title(),
            time_ms: limits.time.as_millis(),
            memory_mib: limits.memory_kib >> 10,
            stack_mib: limits.stack_bytes >> 20,
        },
        summary: kata.summary(),
        url: kata.manifest.source.as_ref().and_then(url),
        statement: translation::statement(workspace, &kata.slug)?,
        examples: examples.collect(),
        limits: kata.manifest.limits,
        is_in_exam: context.exam_with(&kata).is_some(),
        manifest: kata.manifest,
    })
}

fn url(Origin { site, number }: &Origin) -> Option<String> {
    let folder = match &*site.to_lowercase() {
        "programmers" | "프로그래머스" => "school.programmers.co.kr/learn/courses/30/lessons",
        "baekjoon" | "boj" | "백준" => "www.acmicpc.net/problem",
        _ => return None,
    };
    Some(format!("https://{folder}/{number}"))
}

impl Output for Statement {
    fn render(&self, screen: &mut Screen) {
        markdown::render(screen, &self.statement);
        for (number, Example { input, answer }) in (1..).zip(&self.examples) {
            screen.blank().line(bold(message!("show-example", number)));
            screen.lines(case::example(&self.manifest, input, answer.as_ref()));
        }
        let LanguageLimits { title, time_ms, memory_mib, stack_mib, .. } = self.language_limits;
        let seconds = time_ms as f64 / 1_000.0;
        screen.blank().line(message!("show-limits", title, seconds, memory_mib, stack_mib));
        let small = Limits::SMALL_CASE.as_secs_f64();
        if seconds > small {
            screen.line(message!("show-small-limit", small));
        }
        let Summary { slug, level, topics, after, .. } = &self.summary;
        let level = match level {
            Some(level) => message!("show-level", level),
            None => message!("show-level-unknown"),
        };
        let mut facts = vec![level, view::topics(topics)];
        facts.extend((!after.is_empty()).then(|| message!("show-after", katas = after.join(", "))));
        facts.retain(|fact| !fact.is_empty());
        screen.prose(facts.join(" · "));
        if !self.is_in_exam {
            screen.lines(self.url.as_ref().map(plain));
            screen.line(faint(message!("show-begin", program = program::name(), slug)));
        }
    }
}
