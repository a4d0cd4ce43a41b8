//! `list`: the catalogue.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::Context;
use crate::catalogue::{self, Kata};
use crate::view;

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
    let mut katas = catalogue::all(&context.workspace)?;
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

    if context.json {
        view::json(&katas.iter().map(summary).collect::<Value>());
    } else if katas.is_empty() {
        say!("No kata matches.");
    } else {
        let rows = katas.iter().map(|Kata { slug, manifest }| {
            let title = manifest.korean_title.as_ref().unwrap_or(&manifest.title);
            vec![
                manifest.level.to_string(),
                slug.clone(),
                title.clone(),
                manifest.topics.join(", "),
            ]
        });
        view::table(&["Level", "Kata", "Title", "Topics"], rows);
    }
    Ok(())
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
