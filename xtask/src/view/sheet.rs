//! The grade sheet, printed as its events arrive.

use std::path::Path;

use harness::tool::{CaseResult, Entrant, Event, Report, Stress, Tier, Verdict, text};

use super::lesson;
use super::progress::Progress;
use super::style::{self, BOLD, FAINT, GOOD, WARN};
use crate::catalogue::Kata;

/// The most cases of one tier that get a mark each.
const MARKS: usize = 30;

#[derive(Clone, Copy)]
pub struct Detail {
    /// A line a case, and not a line a tier.
    pub every_case: bool,
    pub uncut: bool,
}

pub struct Sheet<'k> {
    kata: &'k Kata,
    detail: Detail,
    progress: Progress,
    /// The results of the tier in progress.
    tier: Vec<CaseResult>,
    done: usize,
    total: usize,
    /// Random inputs that have yet to be reported, until we know whether the last one failed.
    stress: Option<Stress>,
}

impl<'k> Sheet<'k> {
    pub fn begin(kata: &'k Kata, entrant: &Entrant, detail: Detail) -> Self {
        let entrant = match entrant {
            Entrant::Solution(name) => text::harmless(name),
            Entrant::File(path) => super::path(path),
            Entrant::Command(words) => text::harmless(&text::clip(&words.join(" "), 60)),
        };
        say!("{BOLD}{}{BOLD:#} · {entrant}", kata.slug);
        Self {
            kata,
            detail,
            progress: Progress::default(),
            tier: Vec::new(),
            done: 0,
            total: 0,
            stress: None,
        }
    }

    /// `saved` is where the counterexample of a coaching event was kept.
    pub fn follow(&mut self, event: Event, saved: Option<&Path>) {
        match event {
            Event::Case(result) => self.case(result),
            Event::Stress(stress) => {
                self.end_tier();
                self.stress = Some(stress);
            }
            Event::Coaching(coaching) => {
                self.end_tier();
                self.progress.clear();
                lesson::show(self.kata, &coaching, saved, self.detail.uncut);
            }
            Event::Progress { ref doing, total, .. } => {
                if self.tier.first().is_none_or(|first| first.tier.to_string() != *doing) {
                    self.end_tier();
                }
                self.total = self.total.max(if self.done == 0 { total } else { 0 });
                self.progress.follow(&event);
            }
            _ => self.progress.follow(&event),
        }
    }

    fn case(&mut self, result: CaseResult) {
        if let Some(Stress { cases, .. }) = self.stress.take_if(|_| result.tier == Tier::Random) {
            let style = style::of_verdict(result.verdict);
            return self.line(&format!(
                "{:11}{style}✗ {}{style:#} on input {cases}",
                "random", result.verdict
            ));
        }
        if self.tier.first().is_none_or(|first| first.tier != result.tier) {
            self.end_tier();
        }
        self.done += 1;
        if self.detail.every_case {
            let CaseResult { name, verdict, ms, peak_kib, .. } = &result;
            let (style, name) = (style::of_verdict(*verdict), text::harmless(name));
            let used = if *peak_kib > 0 { usage(*ms, *peak_kib) } else { String::new() };
            self.line(&format!("{style}{:15}{style:#} {used:23}  {name}", verdict.to_string()));
        } else {
            self.tier.push(result);
            let marks: String =
                self.tier.iter().rev().take(MARKS).rev().map(|r| mark(r.verdict)).collect();
            self.progress.show(&format!("{} {marks}", self.tier[0].tier), self.done, self.total);
        }
    }

    fn end_tier(&mut self) {
        if let Some(Stress { cases: cases @ 1.., .. }) = self.stress.take() {
            self.line(&format!("{:11}{GOOD}✓{GOOD:#} {cases} inputs", "random"));
        }
        let results = std::mem::take(&mut self.tier);
        let Some(first) = results.first() else { return };
        let passed = results.iter().filter(|result| result.verdict == Verdict::Accepted).count();
        let marks = results.iter().take(MARKS).map(|result| {
            let style = style::of_verdict(result.verdict);
            format!("{style}{}{style:#}", mark(result.verdict))
        });
        let remark = match results.iter().find(|result| result.verdict.is_failure()) {
            Some(failed) => {
                // A bare number would read as a count.
                let short = failed.name.strip_prefix(&format!("{}/", failed.tier));
                let name =
                    short.filter(|name| name.parse::<u64>().is_err()).unwrap_or(&failed.name);
                format!("{} on {}", failed.verdict, text::harmless(name))
            }
            None if passed == 0 => "skipped".to_owned(),
            None => {
                let ms = results.iter().map(|result| result.ms).fold(0.0, f64::max);
                let peak_kib = results.iter().map(|result| result.peak_kib).max().unwrap_or(0);
                format!("at most {ms:.2} ms, {:.0} MiB", peak_kib as f64 / 1024.0)
            }
        };
        let (tier, marks) = (first.tier.to_string(), marks.collect::<String>());
        self.line(&format!(
            "{tier:11}{marks} {passed}/{}  {FAINT}{remark}{FAINT:#}",
            results.len()
        ));
    }

    fn line(&mut self, line: &str) {
        self.progress.clear();
        say!("  {line}");
    }

    pub fn finish(mut self, report: &Report) {
        self.end_tier();
        self.progress.clear();
        let (style, score) = (style::of_verdict(report.verdict).bold(), report.score);
        if report.examples_only {
            say!(
                "{style}{}{style:#} · {WARN}only examples were checked{WARN:#}, so the site may still disagree.",
                report.verdict
            );
            return;
        }
        let shares = [
            ("accuracy", score.accuracy),
            ("efficiency", score.efficiency),
            ("score", Some(score.total)),
        ];
        let shares = shares
            .into_iter()
            .filter_map(|(name, share)| Some(format!(" · {name} {}", points(share?))));
        say!("{style}{}{style:#}{}", report.verdict, shares.collect::<String>());
        let was_cut_short = report.cases.iter().any(|case| case.verdict == Verdict::Skipped);
        let ran_away =
            |case: &CaseResult| matches!(case.verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        if was_cut_short && report.cases.iter().any(ran_away) {
            say!(
                "{FAINT}Cases after the one that ran away were skipped; --keep-going runs them.{FAINT:#}"
            );
        }
    }
}

/// Rounded down, so that only a perfect run reads 100.
pub fn points(share: f64) -> f64 {
    (share * 10.0 + 1e-9).floor() / 10.0
}

fn mark(verdict: Verdict) -> char {
    match verdict {
        Verdict::Accepted => '✓',
        Verdict::Skipped => '·',
        _ => '✗',
    }
}

fn usage(ms: f64, peak_kib: u64) -> String {
    format!("{ms:9.3} ms {:6.1} MiB", peak_kib as f64 / 1024.0)
}
