//! A failure with its picture, its name and its notes, laid out to fit the screen.

use std::path::Path;

use console::{Alignment, measure_text_width, pad_str};
use harness::tool::text::harmless;
use harness::tool::{Coaching, Picture};

use super::exhibit::Rows;
use super::picture::Canvas;
use super::style::{self, FAINT, WARN};
use crate::catalogue::Kata;

/// The heading, and what follows a lesson: a gap, the efficiency cases, the score and a prompt.
const OTHER_LINES: usize = 5;
/// A picture cropped to less would tell nothing, so the screen scrolls instead.
const LEAST_PICTURE_LINES: usize = 5;
/// A caption goes beside its picture if that leaves it this many columns.
const LEAST_CAPTION_COLUMNS: usize = 32;
const GUTTER: usize = 3;

/// `saved` is where the counterexample was kept.
pub fn show(kata: &Kata, coaching: &Coaching, saved: Option<&Path>, uncut: bool) {
    let Some(exhibit) = coaching.counterexample.as_ref().or(coaching.exhibit.as_ref()) else {
        return;
    };
    let style = style::of_verdict(exhibit.verdict);
    let about = match coaching.counterexample {
        _ if exhibit.verdict.is_absence() => String::new(),
        Some(_) => " · the smallest failing input found".to_owned(),
        None => format!(" · {}", harmless(&exhibit.case)),
    };
    say!("\n{style}{}{style:#}{about}", exhibit.verdict);

    let [mut failure, mut remarks] = [(); 2].map(|()| Rows::new(&kata.manifest, uncut));
    failure.exhibit(exhibit);
    remark(&mut remarks, coaching, saved);
    if failure.was_cut {
        remarks.styled("", [faint("Some of this is cut short; --full shows it all.")]);
    }
    if let Some(picture) = &coaching.picture {
        let screen = if uncut { usize::MAX } else { super::height() };
        let room = screen.saturating_sub(OTHER_LINES + failure.height() + remarks.height());
        let lines = captioned(picture, failure.width, room);
        if saved.is_some() && lines.len() < room {
            let trace = format!("`{} trace {}` steps through it", super::program(), kata.slug);
            remarks.styled("", [trace]);
        }
        failure.styled("picture", lines);
    }
    failure.print();
    remarks.print();
    say!("");
}

fn remark(rows: &mut Rows, coaching: &Coaching, saved: Option<&Path>) {
    if let (Some(name), Some(advice)) = (&coaching.diagnosis, &coaching.advice) {
        let text = format!("{WARN}{}{WARN:#} · {}", harmless(name), harmless(advice));
        rows.styled("mistake", super::wrap(&text, rows.width));
    }
    coaching.notes.iter().for_each(|note| rows.prose("note", note));
    if let Some(growth) = &coaching.growth {
        rows.prose("growth", &growth.summary);
    }
    rows.styled("saved", saved.map(|path| format!("{}, tried first next time", super::path(path))));
}

/// The last frame in about `room` lines, with its caption and legend beside it or else below.
fn captioned(picture: &Picture, width: usize, room: usize) -> Vec<String> {
    let Some(frame) = picture.frames.last() else { return Vec::new() };
    let canvas = Canvas::new(picture);
    let draw = |room: usize| canvas.draw(frame, width, room.max(LEAST_PICTURE_LINES));
    let caption = |cropped: Option<String>, width| {
        let small_print = cropped.iter().chain([&picture.legend]);
        let small_print = small_print.flat_map(|text| super::wrap(&harmless(text), width));
        let mut lines = super::wrap(&harmless(frame.parts().0), width);
        lines.extend(small_print.map(|line| faint(&line)));
        lines
    };

    let drawing = draw(room);
    let widest = drawing.lines.iter().map(|line| measure_text_width(line)).max().unwrap_or(0);
    let indent = widest + GUTTER;
    if indent + LEAST_CAPTION_COLUMNS <= width {
        return side_by_side(&drawing.lines, indent, &caption(drawing.cropped, width - indent));
    }
    let drawing = draw(room.saturating_sub(caption(drawing.cropped, width).len()));
    [drawing.lines, caption(drawing.cropped, width)].concat()
}

fn side_by_side(left: &[String], indent: usize, right: &[String]) -> Vec<String> {
    let joined = (0..left.len().max(right.len())).map(|index| {
        let [left, right] = [left, right].map(|side| side.get(index).map_or("", String::as_str));
        format!("{}{right}", pad_str(left, indent, Alignment::Left, None))
    });
    joined.collect()
}

fn faint(text: &str) -> String {
    format!("{FAINT}{text}{FAINT:#}")
}
