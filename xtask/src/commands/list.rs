//! `list`: the catalogue.

use std::collections::BTreeSet;
use std::mem;
use std::ops::Not;

use anyhow::{Context as _, Result, ensure};
use chrono::NaiveDate;
use kata_judge::locale::Locale;
use kata_judge::message;
use serde::Serialize;

use super::Context;
use crate::catalogue::{KataInfo, Level, Summary, fold};
use crate::practice::progress::Progress;
use crate::sets::{self, Category, KataSet};
use crate::view::{self, Output, Screen, bold, plain, screen};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    level: Option<u8>,
    #[arg(long)]
    topic: Option<String>,
    #[arg(long, value_name = "NAME")]
    set: Option<String>,
}

#[derive(Serialize)]
pub struct Listing(Vec<Listed>);

#[derive(Serialize)]
struct Listed {
    #[serde(flatten)]
    summary: Summary,
    solved: bool,
    #[serde(skip_serializing_if = "Not::not")]
    examples_only: bool,
    due: bool,
    review_on: Option<NaiveDate>,
    /// In a set that has categories, the topics that name its own.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    category: &'static [String],
    #[serde(skip)]
    is_begun: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<Listing> {
    let mut katas = context.katas()?;
    if let Some(topic) = &args.topic {
        let named = topics_named(&katas, &topic.to_lowercase())?;
        katas.retain(|kata| kata.manifest.topics.iter().any(|topic| named.contains(topic)));
    }
    katas.retain(|kata| args.level.is_none_or(|level| kata.level() == Level::Known(level)));

    let progress = context.progress().unwrap_or_else(|error| {
        context.printer.warn(format!("{error:#}"));
        Progress::replay(&[], context.clock)
    });
    let members = match &args.set {
        Some(name) => members(context, name, &katas)?,
        None => katas.iter().map(|kata| (kata, &[][..])).collect(),
    };
    let listed = members.into_iter().map(|(kata, category)| Listed {
        category,
        summary: kata.summary(),
        solved: progress.is_solved(&kata.slug),
        due: progress.is_due(&kata.slug),
        review_on: progress.review_on(&kata.slug),
        is_begun: progress.of(&kata.slug).is_some(),
        examples_only: progress.is_examples_only(&kata.slug),
    });
    Ok(Listing(listed.collect()))
}

/// Those of `katas` that are in the set, in its order, each with its category.
fn members<'k>(
    context: &Context,
    name: &str,
    katas: &'k [KataInfo],
) -> Result<Vec<(&'k KataInfo, &'static [String])>> {
    let set = KataSet::named(name)
        .with_context(|| message!("list-unknown-set", name, names = sets::names(|_| true)))?;
    let mut members = Vec::new();
    for Category { topics, katas: slugs } in &set.categories {
        let found = slugs.iter().filter_map(|slug| katas.iter().find(|kata| kata.slug == *slug));
        // In an exam, a kata's category would say how to solve it.
        let open = found.filter(|kata| topics.is_empty() || context.exam_with(kata).is_none());
        members.extend(open.map(|kata| (kata, &topics[..])));
    }
    Ok(members)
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
    ensure!(!named.is_empty(), message!("list-unknown-topic", name, topics = view::topics(known)));
    Ok(named)
}

impl Output for Listing {
    fn render(&self, screen: &mut Screen) {
        if self.0.is_empty() {
            screen.line(message!("list-empty"));
            return;
        }
        if self.0[0].category.is_empty() {
            self.render_all(screen);
        } else {
            self.render_by_category(screen);
        }
        if self.0.iter().any(|listed| listed.examples_only && !listed.due) {
            screen.line(message!("list-examples-only-note"));
        }
    }
}

impl Listing {
    fn render_all(&self, screen: &mut Screen) {
        let cells: Vec<[String; 4]> = self.0.iter().map(Listed::cells).chain([header()]).collect();
        let widest = |column: usize| cells.iter().map(|row| plain(&row[column]).width() + 2).max();
        let room = screen::width().saturating_sub((0..4).filter_map(widest).sum());
        let rows = self.0.iter().map(|it| [&it.cells()[..], &[it.topics_within(room)]].concat());
        let header = [&header()[..], &[message!("list-topics")]].concat();
        screen.table(&Vec::from_iter(header.iter().map(String::as_str)), rows);
    }

    fn render_by_category(&self, screen: &mut Screen) {
        let mut rows = Vec::new();
        for members in self.0.chunk_by(|a, b| a.category == b.category) {
            let name =
                Vec::from_iter(members[0].category.iter().map(|it| view::topic(it))).join("/");
            let solved = members.iter().filter(|it| it.is_fully_solved()).count();
            let mut heading = format!("{name} {solved}/{}", members.len());
            rows.extend(
                members.iter().map(|it| [&[mem::take(&mut heading)], &it.cells()[..]].concat()),
            );
        }
        let header = [&[message!("list-category")], &header()[..]].concat();
        screen.table(&Vec::from_iter(header.iter().map(String::as_str)), rows.into_iter());
        let solved = self.0.iter().filter(|it| it.is_fully_solved()).count();
        screen.blank().line(bold(message!("status-solved", solved, total = self.0.len())));
    }
}

fn header() -> [String; 4] {
    [message!("list-level"), message!("list-kata"), message!("list-status"), message!("list-title")]
}

impl Listed {
    fn is_fully_solved(&self) -> bool {
        self.solved && !self.examples_only
    }

    fn cells(&self) -> [String; 4] {
        let Summary { slug, title, korean_title, level, .. } = &self.summary;
        [
            Level::from(*level).to_string(),
            slug.clone(),
            self.status(),
            korean_title.as_ref().unwrap_or(title).clone(),
        ]
    }

    /// The main topic, and as many of the others as fit. An ellipsis stands for the rest.
    fn topics_within(&self, columns: usize) -> String {
        let topics = &self.summary.topics;
        let first = |count: usize| {
            let mark = if count < topics.len() { "…" } else { "" };
            view::topics(topics.iter().take(count)) + mark
        };
        let mut longer = (2..=topics.len()).rev().map(first);
        longer.find(|it| plain(it).width() <= columns).unwrap_or_else(|| first(1))
    }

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
