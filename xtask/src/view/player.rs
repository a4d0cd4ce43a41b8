//! Steps through a picture's frames in the terminal.

use std::io::{self, IsTerminal};

use anyhow::Result;
use console::{Key, Term};
use gym::interrupt;
use kata_judge::message;
use kata_judge::model::picture::Picture;

use super::line::{Line, bold, faint, paragraph, plain};
use super::picture::{Canvas, Drawing};
use super::screen::{self, Screen};
use super::{Printer, style};

pub fn can_play(printer: &Printer) -> bool {
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    is_terminal && !printer.is_json
}

/// Every frame, one after another.
pub fn render(screen: &mut Screen, title: &str, picture: &Picture) {
    let canvas = Canvas::new(picture);
    screen.lines(heading(title, picture));
    for index in 0..picture.frames.len() {
        screen.blank().lines(step(&canvas, picture, index, usize::MAX));
    }
}

/// One frame at a time, following the keys.
pub fn play(printer: &Printer, title: &str, picture: &Picture) -> Result<()> {
    // A signal interrupts the wait for a key, which then puts the terminal back as it was.
    interrupt::deferred(|is_interrupted| follow_keys(printer, title, picture, is_interrupted))
}

fn follow_keys(
    printer: &Printer,
    title: &str,
    picture: &Picture,
    is_interrupted: &dyn Fn() -> bool,
) -> Result<()> {
    let (canvas, last, mut index) = (Canvas::new(picture), picture.frames.len() - 1, 0);
    while !is_interrupted() {
        let heading = heading(title, picture);
        let step =
            step(&canvas, picture, index, screen::height().saturating_sub(heading.len() + 4));
        let keys = faint(message!("trace-keys"));
        printer.clear();
        printer.print(|screen| _ = screen.lines(heading).blank().lines(step).line(keys));
        index = match Term::stdout().read_key_raw()? {
            Key::ArrowRight | Key::ArrowDown | Key::Enter | Key::Char(' ' | 'l' | 'n') => {
                last.min(index + 1)
            }
            Key::ArrowLeft | Key::ArrowUp | Key::Backspace | Key::Char('h' | 'p' | 'b') => {
                index.saturating_sub(1)
            }
            Key::Home | Key::Char('g') => 0,
            Key::End | Key::Char('G') => last,
            Key::Escape | Key::CtrlC | Key::Char('q' | '\u{4}') => return Ok(()),
            _ => index,
        };
    }
    Ok(())
}

fn heading(title: &str, picture: &Picture) -> Vec<Line> {
    [vec![bold(title)], paragraph(style::FAINT, &picture.legend, screen::width())].concat()
}

/// A frame and its caption, in at most `room` lines.
fn step(canvas: &Canvas, picture: &Picture, index: usize, room: usize) -> Vec<Line> {
    let (frame, count) = (&picture.frames[index], picture.frames.len());
    let gap = match picture.omitted {
        steps @ 1.. if index + 1 == count => message!("trace-omitted", steps) + " ",
        _ => String::new(),
    };
    let caption = plain(format!("[{}/{count}] {gap}{}", index + 1, frame.caption));
    let caption = caption.wrapped(screen::width());
    let Drawing { lines, cropped } =
        canvas.draw(frame, screen::width(), room.saturating_sub(caption.len().max(2)));
    lines.into_iter().chain(cropped.map(faint)).chain(caption).collect()
}
