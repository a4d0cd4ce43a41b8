//! A failure with its picture, its name and its notes, laid out to fit the screen.

use std::path::Path;

use gym::catalogue::KataInfo;
use gym::wording::grading as said;
use kata_judge::model::case_detail::CaseDetail;
use kata_judge::model::coaching::{Coaching, Lead};
use kata_judge::model::picture::Picture;
use kata_judge::model::verdict::Verdict;
use kata_judge::{message, words};

use super::case::LabelledRows;
use super::line::{Line, bold, faint, plain, styled};
use super::picture::Canvas;
use super::screen::{self, Screen};
use super::{lead, style};
use crate::program;

/// The heading, and what follows the coaching: a gap, the efficiency cases, the score, perhaps a
/// line on skipped cases, and a prompt.
const OTHER_LINES: usize = 6;
/// A picture cropped to less would tell nothing.
const LEAST_PICTURE_LINES: usize = 5;
/// A caption goes beside its picture if that leaves it this many columns.
const LEAST_CAPTION_COLUMNS: usize = 32;
const GUTTER: usize = 3;
/// What the best lead usually takes, and the second of an attempt whose code can be read.
const FIRST_LEAD_LINES: usize = 2;
const SECOND_LEAD_LINES: usize = 3;
/// Unasked, nobody reads more of why the right answer is right.
const MOST_WHY_LINES: usize = 10;
/// Cut to less, it would only restate the answer.
const LEAST_WHY_LINES: usize = 6;

/// How much of the terminal the coaching may take.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Unlimited,
    /// A screen from its heading on. What came before may scroll away.
    Screen,
    /// What a screen leaves beside so many other lines, even if the picture has to go.
    Beside(usize),
}

/// What a coaching is shown with.
pub struct Setting<'k, 's> {
    pub kata: &'k KataInfo,
    /// Where the counterexample was kept.
    pub saved: Option<&'s Path>,
    /// The command that replays the attempt on it.
    pub replay: Option<&'s str>,
    pub room: Room,
}

/// A coaching whose first rows have been shown. Its best leads follow once all are known.
pub struct OpenCoaching<'k> {
    kata: &'k KataInfo,
    /// The lines of the screen that are left.
    free: usize,
    /// With all that has been found so far.
    coaching: Coaching,
    /// How many leads came with its first rows. No later one outranks them.
    leads_shown: usize,
    shows_all: bool,
    last_rows: Vec<Line>,
    /// Commands to go on with, the most useful first.
    tips: Vec<String>,
}

/// A finished coaching, leads and all.
pub fn render(screen: &mut Screen, coaching: &Coaching, setting: &Setting) {
    if let Some(open) = OpenCoaching::begin(screen, coaching, setting) {
        open.end(screen);
    }
}

impl<'k> OpenCoaching<'k> {
    /// `None` if there is no case to show.
    pub fn begin(
        screen: &mut Screen,
        coaching: &Coaching,
        setting: &Setting<'k, '_>,
    ) -> Option<Self> {
        let (&Setting { kata, saved, replay, room }, case) = (setting, coaching.case()?);
        screen.blank().line(heading(coaching, case));
        let height = match room {
            Room::Unlimited => usize::MAX,
            Room::Screen => screen::height(),
            Room::Beside(other) => screen::height().saturating_sub(other),
        };
        let rows = || LabelledRows::new(&kata.manifest, room == Room::Unlimited);
        let (mut remarks, mut last) = (rows(), rows());
        let (named, timed): (Vec<_>, Vec<_>) = (coaching.leads().into_iter())
            .filter(|lead| matches!(lead, Lead::Mistake { .. } | Lead::Growth(_)))
            .partition(|lead| matches!(lead, Lead::Mistake { .. }));
        let leads_shown = named.len() + timed.len();
        named.into_iter().for_each(|it| lead::write(&mut remarks, it, case, kata));
        coaching.notes.iter().for_each(|it| lead::note(&mut remarks, it));
        timed.into_iter().for_each(|it| lead::write(&mut remarks, it, case, kata));
        last.prose(
            &message!("label-saved"),
            saved.map(|it| message!("coaching-saved", path = super::path(it))).unwrap_or_default(),
        );

        let height = height.saturating_sub(OTHER_LINES + remarks.height() + last.height());
        let for_leads = match (coaching.counterexample.is_some(), replay) {
            (false, _) => 0,
            (true, None) => FIRST_LEAD_LINES,
            (true, Some(_)) => FIRST_LEAD_LINES + SECOND_LEAD_LINES,
        };
        let mut failure = rows();
        failure.case(case, coaching.input_matters());
        if failure.height() + for_leads + usize::from(failure.was_cut) > height {
            failure = rows();
            failure.is_brief = true;
            failure.case(case, coaching.input_matters());
        }
        let mut free = height.saturating_sub(failure.height() + usize::from(failure.was_cut));
        last.add("", failure.was_cut.then(|| faint(message!("coaching-cut"))));

        let mut tips =
            Vec::from_iter(replay.map(|it| message!("coaching-replay-tip", command = it)));
        let is_named = coaching.diagnosis.is_some();
        if let Some(picture) = &coaching.picture {
            let mut why = rows();
            why.why(coaching.why().filter(|_| !is_named).unwrap_or_default(), MOST_WHY_LINES);
            let for_leads = for_leads.max(why.height());
            let lines = captioned(picture, failure.width, free.saturating_sub(for_leads));
            // Without a name, the leads say more than a picture of the reference does.
            let needed = lines.len() + if is_named { 0 } else { for_leads };
            if needed <= free || is_named && room == Room::Screen {
                free = free.saturating_sub(lines.len());
                failure.add(&message!("label-picture"), lines);
            }
            tips.push(message!("coaching-trace-tip", program = program::name(), slug = kata.slug));
        }
        screen.lines(failure.lines).lines(remarks.lines);
        tips.retain(|_| saved.is_some());
        Some(Self {
            kata,
            free,
            coaching: coaching.clone(),
            leads_shown,
            shows_all: room == Room::Unlimited,
            last_rows: last.lines,
            tips,
        })
    }

    pub fn add_leads(&mut self, screen: &mut Screen, leads: Coaching) {
        if let Some(fault) = leads.case().and_then(|case| case.fault.as_ref()) {
            self.add(screen, Need::Always, |rows| rows.values(&fault.variables));
        }
        for note in &leads.notes {
            self.add(screen, Need::Always, |rows| lead::note(rows, note));
        }
        self.coaching.add(leads);
    }

    pub fn end(mut self, screen: &mut Screen) {
        let (coaching, kata) = (std::mem::take(&mut self.coaching), self.kata);
        let (leads, case) = (coaching.leads(), coaching.case().expect("it was begun with one"));
        let most = if self.shows_all { leads.len() } else { Lead::SHOWN };
        for &next in leads.iter().skip(self.leads_shown) {
            if self.leads_shown >= most {
                break;
            }
            let need = if self.leads_shown == 0 || matches!(next, Lead::HotLines(_)) {
                Need::Always
            } else {
                Need::IfRoom
            };
            // Only the best lead is worth showing in part.
            let room = if self.shows_all { self.free } else { self.free.min(MOST_WHY_LINES) };
            let mut rows = LabelledRows::new(&kata.manifest, false);
            lead::write(&mut rows, next, case, kata);
            match next {
                Lead::Why(sentences) if rows.height() > room => {
                    if self.leads_shown > 0 || room < LEAST_WHY_LINES {
                        continue;
                    }
                    self.add(screen, need, |rows| rows.why(sentences, room));
                }
                _ if self.add(screen, need, |it| *it = rows) => {}
                _ => break,
            }
            self.leads_shown += 1;
        }
        screen.lines(std::mem::take(&mut self.last_rows));
        if leads.len() > self.leads_shown {
            self.tips
                .insert(0, message!("coaching-more-leads", count = leads.len() - self.leads_shown));
        }
        for tip in std::mem::take(&mut self.tips) {
            self.add(screen, Need::IfRoom, |rows| rows.prose("", tip));
        }
        screen.blank();
    }

    /// Returns whether the rows were shown.
    fn add(
        &mut self,
        screen: &mut Screen,
        need: Need,
        fill: impl FnOnce(&mut LabelledRows<'k>),
    ) -> bool {
        let mut rows = LabelledRows::new(&self.kata.manifest, false);
        fill(&mut rows);
        let is_shown = need == Need::Always || rows.height() <= self.free;
        if is_shown {
            self.free = self.free.saturating_sub(rows.height());
            screen.lines(rows.lines);
        }
        is_shown
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Always,
    IfRoom,
}

fn heading(coaching: &Coaching, case: &CaseDetail) -> Line {
    let about = match coaching.counterexample {
        _ if !coaching.input_matters() => String::new(),
        Some(_) => format!(" · {}", said::smallest_input()),
        None => format!(" · {}", case.case),
    };
    match case.verdict {
        Verdict::Skipped => plain(said::unchecked()),
        verdict => styled(style::of_verdict(verdict), words::verdict(verdict)) + about,
    }
}

/// The last frame in about `room` lines, with its caption and legend beside it or else below.
fn captioned(picture: &Picture, width: usize, room: usize) -> Vec<Line> {
    let Some(frame) = picture.frames.last() else { return Vec::new() };
    let canvas = Canvas::new(picture);
    let draw = |room: usize| canvas.draw(frame, width, room.max(LEAST_PICTURE_LINES));
    let caption = |cropped: Option<String>, width| {
        let small_print = cropped.iter().chain([&picture.legend]);
        let mut lines = vec![bold(said::picture_is_right())];
        lines.extend(plain(&frame.caption).wrapped(width));
        lines
            .extend(small_print.flat_map(|text| super::line::paragraph(style::FAINT, text, width)));
        lines
    };

    let drawing = draw(room);
    let indent = drawing.lines.iter().map(Line::width).max().unwrap_or(0) + GUTTER;
    if indent + LEAST_CAPTION_COLUMNS <= width {
        return side_by_side(&drawing.lines, indent, &caption(drawing.cropped, width - indent));
    }
    let drawing = draw(room.saturating_sub(caption(drawing.cropped, width).len()));
    [drawing.lines, caption(drawing.cropped, width)].concat()
}

fn side_by_side(left: &[Line], indent: usize, right: &[Line]) -> Vec<Line> {
    let joined = (0..left.len().max(right.len())).map(|index| {
        let [left, right] = [left, right].map(|side| side.get(index).cloned().unwrap_or_default());
        left.padded(indent) + right
    });
    joined.collect()
}
