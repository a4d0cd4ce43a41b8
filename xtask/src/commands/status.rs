//! `status`: progress on one screen.

use std::collections::BTreeMap;

use anyhow::Result;
use chrono::NaiveDate;
use console::{Alignment, measure_text_width, pad_str, truncate_str};
use harness::tool::text::harmless;
use serde::Serialize;

use super::Context;
use super::next::Step;
use crate::catalogue::Kata;
use crate::practice::progress::Progress;
use crate::practice::{Clock, advice};
use crate::view::style::{BOLD, FAINT, GOOD, PLAIN};
use crate::view::{self, time};

/// The width of the labels.
const INDENT: usize = 10;
const BAR: usize = 10;
const MOST_GRID_LINES: usize = 7;
const MOST_MISTAKES: usize = 3;

/// What `status --json` prints.
#[derive(Serialize)]
struct Status<'k> {
    #[serde(flatten)]
    all: Tally,
    levels: BTreeMap<u8, Tally>,
    topics: BTreeMap<&'k str, Tally>,
    due: Vec<&'k str>,
    next_review: Option<NaiveDate>,
    unfinished: Vec<&'k str>,
    mistakes: Vec<Mistake<'k>>,
    next: Step,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Tally {
    solved: usize,
    total: usize,
}

#[derive(Serialize)]
struct Mistake<'k> {
    name: &'k str,
    times: usize,
    katas: Vec<&'k str>,
    last_on: NaiveDate,
}

pub fn run(context: &Context) -> Result<()> {
    let (katas, records) = (context.katas()?, context.records()?);
    let progress = Progress::replay(&records, context.clock);
    let next = Step::given(context, &katas, &records, &progress);
    let status = Status::of(context, &katas, &progress, next);
    if context.json {
        view::json(&status);
    } else {
        status.print(context.clock);
    }
    Ok(())
}

impl<'k> Status<'k> {
    fn of(context: &Context, katas: &'k [Kata], progress: &'k Progress, next: Step) -> Self {
        // The name of an old mistake is a hint.
        let open = katas.iter().filter(|kata| context.exam_with(kata).is_none());
        let mistakes = progress.recurring(open.map(|kata| &*kata.slug)).into_iter().map(|m| {
            let last_on = context.clock.day(m.latest);
            Mistake { name: m.name, times: m.times, katas: m.katas, last_on }
        });
        let mut status = Self {
            all: Tally::default(),
            levels: BTreeMap::new(),
            topics: BTreeMap::new(),
            due: advice::due(katas, progress).into_iter().map(|(slug, _)| slug).collect(),
            next_review: advice::first_review(katas, progress),
            unfinished: advice::unfinished(katas, progress),
            mistakes: mistakes.collect(),
            next,
        };
        for Kata { slug, manifest } in katas {
            let is_solved = progress.is_solved(slug);
            status.all.add(is_solved);
            status.levels.entry(manifest.level).or_default().add(is_solved);
            for topic in &manifest.topics {
                status.topics.entry(topic).or_default().add(is_solved);
            }
        }
        status
    }

    fn print(&self, clock: Clock) {
        say!("{BOLD}Solved {} of {}{BOLD:#}\n", self.all.solved, self.all.total);
        let levels = self.levels.iter().map(|(level, &t)| (format!("{level} {}", t.bar()), t));
        rows("Levels", grid(levels.collect()));
        rows("Topics", grid(self.topics.iter().map(|(name, &t)| (harmless(name), t)).collect()));
        say!("");
        let due = match self.next_review {
            _ if !self.due.is_empty() => listed(&self.due),
            Some(day) => format!("nothing; the next review is {}", time::relative(day, clock)),
            None => "nothing".to_owned(),
        };
        rows("Due", [due]);
        rows("Begun", (!self.unfinished.is_empty()).then(|| listed(&self.unfinished)));
        let mistakes = self.mistakes.iter().take(MOST_MISTAKES).map(|mistake| {
            let Mistake { name, times, katas, last_on } = mistake;
            let last = time::relative(*last_on, clock);
            let line = format!("{name} × {times}, last {last}, in {}", katas.join(", "));
            truncate_str(&harmless(&line), room(), "…").into_owned()
        });
        rows("Mistakes", mistakes);
        say!("");
        view::prose(&self.next.sentence());
        say!("  {BOLD}{}{BOLD:#}", harmless(self.next.command()));
    }
}

impl Tally {
    fn add(&mut self, is_solved: bool) {
        self.solved += usize::from(is_solved);
        self.total += 1;
    }

    fn bar(self) -> String {
        let full = BAR * self.solved / self.total;
        format!("{GOOD}{}{GOOD:#}{FAINT}{}{FAINT:#}", "█".repeat(full), "░".repeat(BAR - full))
    }
}

/// The columns beside the labels.
fn room() -> usize {
    view::width().min(100) - INDENT
}

fn rows(mut label: &str, lines: impl IntoIterator<Item = String>) {
    for line in lines {
        say!("{BOLD}{label:INDENT$}{BOLD:#}{}", line.trim_end());
        label = "";
    }
}

/// Named tallies, down as many columns as fit. Where there are too many, the largest are shown.
fn grid(mut cells: Vec<(String, Tally)>) -> Vec<String> {
    let count = |tally: Tally| format!("{}/{}", tally.solved, tally.total);
    let width =
        |(name, tally): &(String, Tally)| measure_text_width(name) + 1 + count(*tally).len();
    let height = |cells: &[(String, Tally)]| {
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
    let mut lines = vec![String::new(); height.min(cells.len())];
    for column in cells.chunks(height) {
        let widest = column.iter().map(width).max().unwrap_or(0);
        for (line, (name, tally)) in lines.iter_mut().zip(column) {
            let (count, style) =
                (count(*tally), if tally.solved == tally.total { GOOD } else { PLAIN });
            let name = pad_str(name, widest - count.len(), Alignment::Left, None);
            *line += &format!("{name}{style}{count}{style:#}   ");
        }
    }
    lines.extend((cells.len() < all).then(|| format!("and {} more", all - cells.len())));
    lines
}

/// As many of the slugs as fit on a line.
fn listed(slugs: &[&str]) -> String {
    let line = |shown: usize| match slugs.len() - shown {
        0 => slugs.join(", "),
        more => format!("{} and {more} more", slugs[..shown].join(", ")),
    };
    let fitting = (2..=slugs.len()).rev().map(line).find(|line| line.len() <= room());
    harmless(&fitting.unwrap_or_else(|| line(1)))
}
