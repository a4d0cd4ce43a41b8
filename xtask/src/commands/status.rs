//! `status`: progress on one screen.

use std::collections::BTreeMap;

use anyhow::Result;
use chrono::NaiveDate;
use kata_judge::message;
use serde::Serialize;

use super::Context;
use super::next::NextStep;
use crate::catalogue::Level;
use crate::practice::progress::{Mistake, Progress};
use crate::practice::{Clock, advice};
use crate::sets;
use crate::view::style::{GOOD, PLAIN};
use crate::view::{self, Line, Output, Screen, bold, faint, plain, screen, styled, time};

/// The width of the labels.
const INDENT: usize = 10;
const BAR: usize = 10;
const MOST_GRID_LINES: usize = 6;
const MOST_MISTAKES: usize = 3;

#[derive(Serialize)]
pub struct Overview {
    #[serde(flatten)]
    all: Tally,
    levels: BTreeMap<Level, Tally>,
    topics: BTreeMap<String, Tally>,
    sets: BTreeMap<&'static str, Tally>,
    due: Vec<String>,
    next_review: Option<NaiveDate>,
    unfinished: Vec<String>,
    mistakes: Vec<Recurring>,
    next: NextStep,
    #[serde(skip)]
    clock: Clock,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Tally {
    solved: usize,
    /// How many of the solved were checked only on their examples.
    #[serde(skip_serializing_if = "is_zero")]
    examples_only: usize,
    total: usize,
}

#[derive(Serialize)]
struct Recurring {
    name: String,
    times: usize,
    katas: Vec<String>,
    last_on: NaiveDate,
}

pub fn run(context: &Context) -> Result<Overview> {
    let (katas, records, clock) = (context.katas()?, context.records()?, context.clock);
    let progress = Progress::replay(&records, clock);
    let owned = |slugs: Vec<&str>| slugs.into_iter().map(String::from).collect();
    // The name of an old mistake is a hint.
    let open = katas.iter().filter(|kata| context.exam_with(kata).is_none());
    let mistakes = progress.recurring(open.map(|kata| &*kata.slug)).into_iter();
    let mistakes = mistakes.map(|Mistake { name, times, katas, latest }| Recurring {
        name: name.to_owned(),
        times,
        katas: owned(katas),
        last_on: clock.day(latest),
    });
    let mut status = Overview {
        all: Tally::default(),
        levels: BTreeMap::new(),
        topics: BTreeMap::new(),
        sets: BTreeMap::new(),
        due: advice::due(&katas, &progress).into_iter().map(|(slug, _)| slug.to_owned()).collect(),
        next_review: advice::first_review(&katas, &progress),
        unfinished: owned(advice::unfinished(&katas, &progress)),
        mistakes: mistakes.collect(),
        next: NextStep::of(context, &katas, &records, &progress),
        clock,
    };
    for kata in &katas {
        let count_in = |tally: &mut Tally| tally.add(&kata.slug, &progress);
        count_in(&mut status.all);
        count_in(status.levels.entry(kata.level()).or_default());
        for set in sets::ALL.iter().filter(|set| set.katas().any(|slug| slug == kata.slug)) {
            count_in(status.sets.entry(&set.name).or_default());
        }
        for topic in &kata.manifest.topics {
            count_in(status.topics.entry(topic.clone()).or_default());
        }
    }
    Ok(status)
}

impl Output for Overview {
    fn render(&self, screen: &mut Screen) {
        let Tally { examples_only, total, .. } = self.all;
        let solved = self.all.fully_solved();
        let heading = match examples_only {
            0 => message!("status-solved", solved, total),
            more => message!("status-solved-and-examples-only", solved, total, more),
        };
        screen.line(bold(heading)).blank();
        let levels =
            self.levels.iter().map(|(level, &tally)| (plain(level) + " " + tally.bar(), tally));
        rows(screen, &message!("status-levels"), grid(levels.collect()));
        let sets = sets::ALL
            .iter()
            .filter_map(|set| Some((plain(&set.name), *self.sets.get(&*set.name)?)));
        rows(screen, &message!("status-sets"), grid(sets.collect()));
        let mut topics: Vec<_> =
            self.topics.iter().map(|(name, &tally)| (view::topic(name), tally)).collect();
        topics.sort_by(|(a, _), (b, _)| a.cmp(b));
        let topics = topics.into_iter().map(|(name, tally)| (plain(name), tally));
        rows(screen, &message!("status-topics"), grid(topics.collect()));
        screen.blank();
        let due = match self.next_review {
            _ if !self.due.is_empty() => listed(&self.due),
            Some(day) => {
                plain(message!("status-nothing-due-until", when = time::relative(day, self.clock)))
            }
            None => plain(message!("status-nothing-due")),
        };
        rows(screen, &message!("status-due"), [due]);
        let begun = (!self.unfinished.is_empty()).then(|| listed(&self.unfinished));
        rows(screen, &message!("status-begun"), begun);
        let mistakes = self.mistakes.iter().take(MOST_MISTAKES).map(|mistake| {
            let Recurring { name, times, katas, last_on } = mistake;
            let last = time::relative(*last_on, self.clock);
            plain(message!("status-mistake", name, times, last, katas = katas.join(", ")))
                .truncated(room())
        });
        rows(screen, &message!("status-mistakes"), mistakes);
        screen.blank().prose(self.next.sentence()).line(plain("  ") + bold(self.next.command()));
    }
}

impl Tally {
    fn add(&mut self, slug: &str, progress: &Progress) {
        self.solved += usize::from(progress.is_solved(slug));
        self.examples_only += usize::from(progress.is_examples_only(slug));
        self.total += 1;
    }

    fn fully_solved(self) -> usize {
        self.solved - self.examples_only
    }

    fn bar(self) -> Line {
        let full = BAR * self.fully_solved() / self.total;
        styled(GOOD, "█".repeat(full)) + faint("░".repeat(BAR - full))
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// The columns beside the labels.
fn room() -> usize {
    screen::prose_width() - INDENT
}

fn rows(screen: &mut Screen, mut label: &str, lines: impl IntoIterator<Item = Line>) {
    for line in lines {
        screen.line(bold(label).padded(INDENT) + line.trimmed());
        label = "";
    }
}

/// Named tallies, down as many columns as fit. Where there are too many, the largest are shown.
fn grid(mut cells: Vec<(Line, Tally)>) -> Vec<Line> {
    let count = |tally: Tally| format!("{}/{}", tally.fully_solved(), tally.total);
    let width = |(name, tally): &(Line, Tally)| name.width() + 1 + count(*tally).len();
    let height = |cells: &[(Line, Tally)]| {
        let fits = |&height: &usize| {
            let columns = cells.chunks(height).flat_map(|column| column.iter().map(width).max());
            columns.map(|width| width + 3).sum::<usize>() <= room() + 3
        };
        (1..=MOST_GRID_LINES).find(fits)
    };
    let all = cells.len();
    while height(&cells).is_none() {
        let smallest = (0..cells.len()).rev().min_by_key(|&index| cells[index].1.total);
        cells.remove(smallest.expect("an empty grid fits"));
    }
    let height = height(&cells).expect("it fits by now");
    let mut lines = vec![Line::default(); height.min(cells.len())];
    for column in cells.chunks(height) {
        let widest = column.iter().map(width).max().unwrap_or(0);
        for (line, (name, tally)) in lines.iter_mut().zip(column) {
            let (count, style) =
                (count(*tally), if tally.fully_solved() == tally.total { GOOD } else { PLAIN });
            *line = line.clone() + name.padded(widest - count.len()) + styled(style, count) + "   ";
        }
    }
    let more = all - cells.len();
    lines.extend((more > 0).then(|| plain(message!("status-more-cells", more))));
    lines
}

/// As many of the slugs as fit on a line.
fn listed(slugs: &[String]) -> Line {
    let line = |shown: usize| match slugs.len() - shown {
        0 => plain(slugs.join(", ")),
        more => plain(message!("status-more-katas", katas = slugs[..shown].join(", "), more)),
    };
    let fitting = (2..=slugs.len()).rev().map(line).find(|line| line.width() <= room());
    fitting.unwrap_or_else(|| line(1))
}
