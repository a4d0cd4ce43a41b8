//! `list`: the catalogue.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use chrono::NaiveDate;
use serde::Serialize;

use super::Context;
use crate::catalogue::Summary;
use crate::practice::progress::Progress;
use crate::view::{Output, Screen};

#[derive(clap::Args)]
pub struct Args {
    /// Only katas of this level
    #[arg(long)]
    level: Option<u8>,
    /// Only katas on this topic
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
    if let Some(topic) = args.topic.as_ref().map(|topic| topic.to_lowercase()) {
        let known: BTreeSet<&str> =
            katas.iter().flat_map(|kata| &kata.manifest.topics).map(|t| &**t).collect();
        ensure!(
            known.contains(&*topic),
            "no kata is on `{topic}`. The topics: {}",
            Vec::from_iter(known).join(", ")
        );
        katas.retain(|kata| kata.manifest.topics.contains(&topic));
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

impl Output for Listing {
    fn render(&self, screen: &mut Screen) {
        if self.0.is_empty() {
            screen.line("No kata matches.");
            return;
        }
        let rows = self.0.iter().map(|listed| {
            let Summary { slug, title, korean_title, level, topics, .. } = &listed.summary;
            let title = korean_title.as_ref().unwrap_or(title).clone();
            vec![
                level.to_string(),
                slug.clone(),
                listed.status().to_owned(),
                title,
                topics.join(", "),
            ]
        });
        screen.table(&["Level", "Kata", "Status", "Title", "Topics"], rows);
        if self.0.iter().any(|listed| listed.examples_only && !listed.due) {
            screen.line("* on its examples, which are all that the kata has to check");
        }
    }
}

impl Listed {
    fn status(&self) -> &'static str {
        match self {
            Self { due: true, .. } => "due",
            Self { examples_only: true, .. } => "solved*",
            Self { solved: true, .. } => "solved",
            Self { is_begun: true, .. } => "begun",
            _ => "",
        }
    }
}
