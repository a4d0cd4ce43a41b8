//! `list`: the catalogue.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::Context;
use crate::catalogue::Kata;
use crate::practice::progress::Progress;
use crate::view;

const ON_EXAMPLES: &str = "solved*";

#[derive(clap::Args)]
pub struct Args {
    /// Only katas of this level
    #[arg(long)]
    level: Option<u8>,
    /// Only katas on this topic
    #[arg(long)]
    topic: Option<String>,
}

pub fn run(context: &Context, args: &Args) -> Result<()> {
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
        view::warn(&format!("{error:#}"));
        Progress::replay(&[], context.clock)
    });
    if context.json {
        view::json(&katas.iter().map(|kata| entry(kata, &progress)).collect::<Value>());
    } else if katas.is_empty() {
        say!("No kata matches.");
    } else {
        print(&katas, &progress);
    }
    Ok(())
}

fn print(katas: &[Kata], progress: &Progress) {
    let rows = katas.iter().map(|Kata { slug, manifest }| {
        let title = manifest.korean_title.as_ref().unwrap_or(&manifest.title);
        let (level, mark) = (manifest.level.to_string(), mark(slug, progress).to_owned());
        vec![level, slug.clone(), mark, title.clone(), manifest.topics.join(", ")]
    });
    view::table(&["Level", "Kata", "Status", "Title", "Topics"], rows);
    if katas.iter().any(|kata| mark(&kata.slug, progress) == ON_EXAMPLES) {
        say!("* on its examples, which are all that the kata has to check");
    }
}

fn mark(slug: &str, progress: &Progress) -> &'static str {
    match progress.of(slug) {
        None => "",
        _ if progress.is_due(slug) => "due",
        _ if !progress.is_solved(slug) => "begun",
        Some(standing) if standing.examples_only => ON_EXAMPLES,
        _ => "solved",
    }
}

fn entry(kata: &Kata, progress: &Progress) -> Value {
    let mut entry = summary(kata);
    entry["solved"] = progress.is_solved(&kata.slug).into();
    entry["due"] = progress.is_due(&kata.slug).into();
    entry["review_on"] = json!(progress.review_on(&kata.slug));
    entry
}

pub fn summary(Kata { slug, manifest }: &Kata) -> Value {
    json!({
        "slug": slug,
        "title": manifest.title,
        "korean_title": manifest.korean_title,
        "source": manifest.source.as_ref().map(|s| json!({ "site": s.site, "number": s.number })),
        "level": manifest.level,
        "topics": manifest.topics,
        "after": manifest.after,
        "style": if manifest.function.is_some() { "function" } else { "stdio" },
    })
}
