//! `list`: the catalogue.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use chrono::NaiveDate;
use harness::locale::Locale;
use harness::message;
use serde::Serialize;

use super::Context;
use crate::catalogue::{KataInfo, Summary, fold};
use crate::practice::progress::Progress;
use crate::view::{self, Output, Screen};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    level: Option<u8>,
    #[arg(long)]
    topic: Option<String>,
}

#[derive(Serialize)]
pub struct Listing(Vec<Listed>);

#[derive(Serialize)]
struct Listed {
    #[serde(flatten)]
    summary: Summary,
    solved: bool,
    due: bool,
    review_on: Option<NaiveDate>,
    #[serde(skip)]
    is_begun: bool,
    #[serde(skip)]
    examples_only: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<Listing> {
    let mut katas = context.katas()?;
    if let Some(topic) = &args.topic {
        let named = topics_named(&katas, &topic.to_lowercase())?;
        katas.retain(|kata| kata.manifest.topics.iter().any(|topic| named.contains(topic)));
    }
    katas.retain(|kata| args.level.is_none_or(|level| kata.manifest.level == level));

    let progress = context.progress().unwrap_or_else(|error| {
        context.printer.warn(format!("{error:#}"));
        Progress::replay(&[], context.clock)
    });
    let listed = katas.iter().map(|kata| Listed {
        summary: kata.summary(),
        solved: progress.is_solved(&kata.slug),
        due: progress.is_due(&kata.slug),
        review_on: progress.review_on(&kata.slug),
        is_begun: progress.of(&kata.slug).is_some(),
        examples_only: progress.of(&kata.slug).is_some_and(|standing| standing.examples_only),
    });
    Ok(Listing(listed.collect()))
}

/// The katas' topics that have this name, in their manifests or in Korean. Every reader may type
/// either, so that a command means the same with `--json`.
fn topics_named(katas: &[KataInfo], name: &str) -> Result<Vec<String>> {
    let korean = crate::MESSAGES.of(Locale::Korean);
    let is_named = |topic: &String| {
        let in_korean = korean.format(&format!("topic-{topic}"), &[]);
        topic == name || in_korean.is_some_and(|known| fold(&known) == fold(name))
    };
    let known: BTreeSet<&String> = katas.iter().flat_map(|kata| &kata.manifest.topics).collect();
    let named: Vec<String> = known.iter().copied().filter(|it| is_named(it)).cloned().collect();
    ensure!(!named.is_empty(), message!("list-unknown-topic", name, topics = shown(known)));
    Ok(named)
}

fn shown<'t>(topics: impl IntoIterator<Item = &'t String>) -> String {
    topics.into_iter().map(|topic| view::topic(topic)).collect::<Vec<_>>().join(", ")
}

impl Output for Listing {
    fn render(&self, screen: &mut Screen) {
        if self.0.is_empty() {
            screen.line(message!("list-empty"));
            return;
        }
        let rows = self.0.iter().map(|listed| {
            let Summary { slug, title, korean_title, level, topics, .. } = &listed.summary;
            let title = korean_title.as_ref().unwrap_or(title).clone();
            vec![level.to_string(), slug.clone(), listed.status(), title, shown(topics)]
        });
        let header = [
            message!("list-level"),
            message!("list-kata"),
            message!("list-status"),
            message!("list-title"),
            message!("list-topics"),
        ];
        screen.table(&header.each_ref().map(String::as_str), rows);
        if self.0.iter().any(|listed| listed.examples_only && !listed.due) {
            screen.line(message!("list-examples-only-note"));
        }
    }
}

impl Listed {
    fn status(&self) -> String {
        match self {
            Self { due: true, .. } => message!("list-due"),
            Self { examples_only: true, .. } => message!("list-examples-only"),
            Self { solved: true, .. } => message!("list-solved"),
            Self { is_begun: true, .. } => message!("list-begun"),
            _ => String::new(),
        }
    }
}
