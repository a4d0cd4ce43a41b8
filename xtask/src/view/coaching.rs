//! A failure with its picture, its name and its notes, laid out to fit the screen.

use std::path::Path;

use harness::model::coaching::Coaching;
use harness::model::picture::Picture;
use harness::model::verdict::Verdict;
use harness::words;

use super::case::LabelledRows;
use super::line::{Line, faint, plain, styled};
use super::picture::Canvas;
use super::screen::{self, Screen};
use super::style::{self, WARN};
use crate::catalogue::KataInfo;
use crate::program;

/// The heading, and what follows the coaching: a gap, the efficiency cases, the score and a prompt.
const OTHER_LINES: usize = 5;
/// A picture cropped to less would tell nothing, so the screen scrolls instead.
const LEAST_PICTURE_LINES: usize = 5;
/// A caption goes beside its picture if that leaves it this many columns.
const LEAST_CAPTION_COLUMNS: usize = 32;
const GUTTER: usize = 3;
/// What the leads usually take.
const CONDITION_LINES: usize = 2;
const SUSPECT_LINES: usize = 3;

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
pub struct Setting<'s> {
    pub kata: &'s KataInfo,
    /// Where the counterexample was kept.
    pub saved: Option<&'s Path>,
    /// The command that replays the attempt on it.
    pub replay: Option<&'s str>,
    pub room: Room,
    /// Leads may follow, and need room too.
    pub awaits_leads: bool,
}

/// Returns the lines that close it, which come after any further [`leads`].
pub fn render(screen: &mut Screen, coaching: &Coaching, setting: &Setting) -> Vec<Line> {
    let &Setting { kata, saved, replay, room, awaits_leads } = setting;
    let Some(case) = coaching.case() else { return Vec::new() };
    let about = match coaching.counterexample {
        _ if !coaching.input_matters() => String::new(),
        Some(_) => " · the smallest failing input found".to_owned(),
        None => format!(" · {}", case.case),
    };
    screen.blank().line(match case.verdict {
        Verdict::Skipped => plain("your answer, which is not checked in an exam"),
        verdict => styled(style::of_verdict(verdict), verdict) + about,
    });

    let [mut failure, mut remarks, mut closing] =
        [(); 3].map(|()| LabelledRows::new(&kata.manifest, room == Room::Unlimited));
    failure.case(case, coaching.input_matters());
    remark(&mut remarks, kata, coaching);
    if let Some(path) = saved {
        closing.prose("saved", super::path(path) + ", tried first next time");
        closing.prose(
            "",
            replay.map(|it| format!("`{it}` steps through your code")).unwrap_or_default(),
        );
    }
    if failure.was_cut {
        closing.add("", [faint("Some of this is cut short; --full shows it all.")]);
    }
    if let Some(picture) = &coaching.picture {
        let height = match room {
            Room::Unlimited => usize::MAX,
            Room::Screen => screen::height(),
            Room::Beside(other) => screen::height().saturating_sub(other),
        };
        let awaited = match (awaits_leads && coaching.counterexample.is_some(), replay) {
            (false, _) => 0,
            (true, None) => CONDITION_LINES,
            (true, Some(_)) => CONDITION_LINES + SUSPECT_LINES,
        };
        let taken = failure.height() + remarks.height() + awaited + closing.height();
        let free = height.saturating_sub(OTHER_LINES + taken);
        let lines = captioned(picture, failure.width, free);
        let is_dropped = matches!(room, Room::Beside(_)) && lines.len() > free;
        if saved.is_some() && if is_dropped { free > 0 } else { lines.len() < free } {
            let trace = format!("`{} trace {}` steps through it", program::name(), kata.slug);
            closing.add("", [plain(trace)]);
        }
        failure.add("picture", if is_dropped { Vec::new() } else { lines });
    }
    screen.lines(failure.lines).lines(remarks.lines);
    closing.lines.into_iter().chain([Line::default()]).collect()
}

/// The rows that a coaching has gained since it was shown.
pub fn leads(screen: &mut Screen, kata: &KataInfo, leads: &Coaching) {
    let mut rows = LabelledRows::new(&kata.manifest, false);
    remark(&mut rows, kata, leads);
    screen.lines(rows.lines);
}

fn remark(rows: &mut LabelledRows, kata: &KataInfo, coaching: &Coaching) {
    if let (Some(name), Some(advice)) = (&coaching.diagnosis, &coaching.advice) {
        rows.prose("mistake", styled(WARN, name) + " · " + advice);
    }
    coaching.notes.iter().for_each(|note| rows.prose("note", words::note(note)));
    if let Some(growth) = &coaching.growth {
        rows.prose("growth", words::finding(&growth.finding));
    }
    coaching.fails_when.iter().for_each(|each| rows.prose("when", words::fails_when(each)));
    if let Some(suspect) = &coaching.suspect {
        let fix = format!(" `{} hint {} --fix` shows it.", program::name(), kata.slug);
        rows.prose("line", words::suspect(suspect) + &fix);
        let code = rows.fit(&format!("{} │ {}", suspect.lines[0], suspect.code.trim()));
        rows.add("", [code]);
    }
}

/// The last frame in about `room` lines, with its caption and legend beside it or else below.
fn captioned(picture: &Picture, width: usize, room: usize) -> Vec<Line> {
    let Some(frame) = picture.frames.last() else { return Vec::new() };
    let canvas = Canvas::new(picture);
    let draw = |room: usize| canvas.draw(frame, width, room.max(LEAST_PICTURE_LINES));
    let caption = |cropped: Option<String>, width| {
        let small_print = cropped.iter().chain([&picture.legend]);
        let mut lines = plain(&frame.caption).wrapped(width);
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
