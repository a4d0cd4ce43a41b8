//! A grading's results, printed as its events arrive, and its closing lines.

use std::path::Path;

use gym::catalogue::KataInfo;
use gym::judge::GradingEvent;
use gym::wording::grading as said;
use kata_judge::model::cases::Tier;
use kata_judge::model::protocol::{Event, Phase, Submission};
use kata_judge::model::report::{CaseResult, Report, Stress};
use kata_judge::model::text;
use kata_judge::model::verdict::Verdict;
use kata_judge::toolchain::CPP;
use kata_judge::{message, words};

use super::coaching::{OpenCoaching, Room, Setting};
use super::line::{Line, bold, faint, plain, styled};
use super::progress::ProgressBar;
use super::style::{self, GOOD, WARN};
use super::{Printer, Screen, screen};

/// The most cases of one tier that get a mark each.
const MARKS: usize = 30;
/// The width of a tier's name.
const LABEL: usize = 12;

#[derive(Clone, Copy)]
pub struct Verbosity {
    /// A line a case, and not a line a tier.
    pub every_case: bool,
    pub uncut: bool,
    /// The whole grading, and not only its coaching, has to fit the screen.
    pub fits_one_screen: bool,
}

pub struct LiveResults<'r> {
    printer: &'r Printer,
    kata: &'r KataInfo,
    verbosity: Verbosity,
    progress: ProgressBar<'r>,
    /// The results of the tier in progress.
    tier: Vec<CaseResult>,
    done: usize,
    total: usize,
    lines_printed: usize,
    /// Random inputs that have yet to be reported, until we know whether the last one failed.
    stress: Option<Stress>,
    /// The command that replays the attempt on its counterexample.
    replay: Option<String>,
    coaching: Option<OpenCoaching<'r>>,
}

impl<'r> LiveResults<'r> {
    pub fn new(printer: &'r Printer, kata: &'r KataInfo, verbosity: Verbosity) -> Self {
        let progress = ProgressBar::new(printer);
        Self {
            printer,
            kata,
            verbosity,
            progress,
            tier: Vec::new(),
            done: 0,
            total: 0,
            lines_printed: 1,
            stress: None,
            replay: None,
            coaching: None,
        }
    }

    pub fn follow(&mut self, event: GradingEvent) {
        match event {
            GradingEvent::Began { submission, replay } => {
                self.replay = replay;
                self.heading(submission);
            }
            GradingEvent::FromJudge { event, saved } => self.follow_judge(event, saved.as_deref()),
            GradingEvent::Ended => {
                self.close_coaching();
                self.end_tier();
                self.progress.clear();
            }
        }
    }

    fn heading(&self, submission: Submission) {
        let name = match submission {
            Submission::Solution(name) => name,
            Submission::File(path) => super::path(&path),
            Submission::Command(words) => text::clip(&words.join(" "), 60),
        };
        self.printer.print(|screen| _ = screen.line(bold(&self.kata.slug) + " · " + name));
    }

    fn follow_judge(&mut self, event: Event, saved: Option<&Path>) {
        match event {
            Event::Case(result) => {
                self.close_coaching();
                self.case(result);
            }
            Event::Leads(leads) => {
                self.progress.clear();
                if let Some(open) = &mut self.coaching {
                    self.printer.print(|screen| open.add_leads(screen, *leads));
                }
            }
            Event::Stress(stress) => {
                self.end_tier();
                self.stress = Some(stress);
            }
            Event::Coaching(found) => {
                self.end_tier();
                self.progress.clear();
                // A gap comes before the coaching. After the score come the line of `watch`, and
                // perhaps one on skipped cases.
                let is_plain = found.case().is_some_and(|case| case.verdict.is_wrong());
                let extra = if is_plain { 2 } else { 3 };
                let room = match self.verbosity {
                    Verbosity { uncut: true, .. } => Room::Unlimited,
                    Verbosity { fits_one_screen: true, .. } => {
                        Room::Beside(self.lines_printed + extra)
                    }
                    _ => Room::Screen,
                };
                let setting =
                    Setting { kata: self.kata, saved, replay: self.replay.as_deref(), room };
                self.printer
                    .print(|screen| self.coaching = OpenCoaching::begin(screen, &found, &setting));
            }
            Event::Progress { ref phase, done, total } => {
                if matches!(phase, Phase::Tier(_)) {
                    self.close_coaching();
                }
                if self.tier.first().is_none_or(|first| Phase::Tier(first.tier) != *phase) {
                    self.end_tier();
                }
                self.total = self.total.max(if self.done == 0 { total } else { 0 });
                match phase {
                    Phase::Tier(tier) => self.progress.show(&self.name_of(*tier), done, total),
                    _ => self.progress.follow(&event),
                }
            }
            _ => self.progress.follow(&event),
        }
    }

    fn close_coaching(&mut self) {
        if let Some(open) = self.coaching.take() {
            self.progress.clear();
            self.printer.print(|screen| open.end(screen));
        }
    }

    fn case(&mut self, result: CaseResult) {
        let CaseResult { ref name, tier, verdict, ms, peak_kib, .. } = result;
        let style = style::of_verdict(verdict);
        if self.stress.take_if(|_| tier == Tier::Random).is_some() {
            let number = name.rsplit('/').next().unwrap_or_default();
            let failed =
                message!("grading-failed-input", verdict = words::verdict(verdict), number);
            return self.row(tier, styled(style, format!("{} {failed}", mark(verdict))));
        }
        if self.tier.first().is_none_or(|first| first.tier != tier) {
            self.end_tier();
        }
        self.done += 1;
        if verdict == Verdict::Skipped && peak_kib > 0 {
            // It ran, but was not checked. The coaching shows its answer.
        } else if self.verbosity.every_case {
            let mib = peak_kib as f64 / 1024.0;
            let used =
                if peak_kib > 0 { format!("{ms:9.3} ms {mib:6.1} MiB") } else { String::new() };
            self.line(
                styled(style, words::verdict(verdict)).padded(16) + format!("{used:23}  {name}"),
            );
        } else {
            self.tier.push(result);
            let marks: String =
                self.tier.iter().rev().take(MARKS).rev().map(|r| mark(r.verdict)).collect();
            self.progress.show(&format!("{} {marks}", self.name_of(tier)), self.done, self.total);
        }
    }

    fn end_tier(&mut self) {
        if let Some(stress) = self.stress.take()
            && let Some(inputs) = said::random_inputs(&stress)
        {
            let mark = if stress.is_telling() { styled(GOOD, "✓") } else { faint("·") };
            self.row(Tier::Random, mark + " " + inputs);
        }
        let results = std::mem::take(&mut self.tier);
        let Some(first) = results.first() else { return };
        let passed = results.iter().filter(|result| result.verdict == Verdict::Accepted).count();
        let marks = results
            .iter()
            .take(MARKS)
            .map(|r| styled(style::of_verdict(r.verdict), mark(r.verdict)));
        let remark = match results.iter().find(|result| result.verdict.is_failure()) {
            Some(failed) => {
                // A bare number would read as a count.
                let short = failed.name.strip_prefix(&format!("{}/", failed.tier));
                let name =
                    short.filter(|name| name.parse::<u64>().is_err()).unwrap_or(&failed.name);
                message!("grading-failed-case", verdict = words::verdict(failed.verdict), name)
            }
            None if passed == 0 => words::verdict(Verdict::Skipped),
            None => {
                let ms = results.iter().map(|result| result.ms).fold(0.0, f64::max);
                let peak_kib = results.iter().map(|result| result.peak_kib).max().unwrap_or(0);
                message!("grading-at-most", ms = format!("{ms:.2}"), mib = peak_kib.div_ceil(1024))
            }
        };
        let asked = results.iter().filter(|result| !result.passed_over).count();
        let tally = format!(" {passed}/{asked}  ");
        self.row(first.tier, marks.collect::<Line>() + tally + faint(remark));
    }

    fn row(&mut self, tier: Tier, rest: Line) {
        self.line(plain(self.name_of(tier)).padded(LABEL) + rest);
    }

    fn name_of(&self, tier: Tier) -> String {
        said::tier(tier, self.kata)
    }

    fn line(&mut self, line: Line) {
        self.progress.clear();
        self.lines_printed += 1;
        let most = if self.verbosity.fits_one_screen { screen::width() } else { usize::MAX };
        self.printer.print(|screen| _ = screen.line((plain("  ") + line).truncated(most)));
    }
}

pub fn summary(screen: &mut Screen, report: &Report, can_keep_going: bool) {
    if report.coaching.case().is_none() {
        for note in &report.coaching.notes {
            screen.prose(bold(message!("grading-note")) + " " + words::note(note));
        }
        if let Some(growth) = &report.coaching.growth {
            screen.prose(words::finding(&growth.finding));
        }
    }
    let verdict = styled(style::of_verdict(report.verdict).bold(), words::verdict(report.verdict));
    if report.coaching.case().is_some_and(|case| case.expected.is_none() && case.case == "input") {
        return;
    }
    if let Some(remark) = said::in_place_of_score(report) {
        screen.prose(verdict + " · " + styled(WARN, remark));
        return;
    }
    let shares = said::shares(report).into_iter().map(|share| format!(" · {share}"));
    // A Mac's `g++` is clang, and the two differ in what they let pass.
    let compiler = report.tool.as_ref().filter(|_| report.language.as_deref() == Some(CPP.name()));
    let compiler = compiler.map(|tool| format!(" · {tool}")).unwrap_or_default();
    screen.prose(verdict + shares.collect::<String>() + faint(compiler));

    if let Some(remark) = said::only_saved_fails(report) {
        screen.prose(faint(remark));
    }

    let last = report.cases.iter().rfind(|case| case.verdict != Verdict::Skipped);
    let ran_away = last.is_some_and(|case| case.verdict.hit_a_limit());
    let was_cut = report.cases.last().is_some_and(|case| case.verdict == Verdict::Skipped);
    if ran_away && was_cut && report.coaching.input_matters() {
        screen.line(faint(message!("grading-skipped", can_keep_going)));
    }
}

fn mark(verdict: Verdict) -> char {
    match verdict {
        Verdict::Accepted => '✓',
        Verdict::Skipped => '·',
        Verdict::Unconfirmed => '?',
        _ => '✗',
    }
}
