//! Steps through a picture's frames in the terminal.

use std::io::{self, IsTerminal};

use anyhow::Result;
use console::{Key, Term};
use harness::tool::Picture;
use harness::tool::text::harmless;

use super::picture::{Canvas, Drawing};
use super::style::{BOLD, FAINT};

const KEYS: &str = "→ or space: next   ←: back   Home, End: first, last   q: quit";

/// Follows the keys in a terminal. In a pipe it prints every frame.
pub fn play(title: &str, picture: &Picture) -> Result<()> {
    let (canvas, last) = (Canvas::new(picture), picture.frames.len().saturating_sub(1));
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) || picture.frames.is_empty() {
        say!("{}", heading(title, picture).join("\n"));
        for index in 0..picture.frames.len() {
            say!("\n{}", step(&canvas, picture, index, usize::MAX).join("\n"));
        }
        return Ok(());
    }

    let (terminal, mut index) = (Term::stdout(), 0);
    loop {
        let heading = heading(title, picture);
        let room = super::height().saturating_sub(heading.len() + 4);
        terminal.clear_screen()?;
        let step = step(&canvas, picture, index, room);
        say!("{}\n\n{}\n{FAINT}{KEYS}{FAINT:#}", heading.join("\n"), step.join("\n"));
        index = match terminal.read_key_raw()? {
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
}

fn heading(title: &str, picture: &Picture) -> Vec<String> {
    let legend = super::wrap(&harmless(&picture.legend), super::width());
    let legend = legend.into_iter().map(|line| format!("{FAINT}{line}{FAINT:#}"));
    [format!("{BOLD}{}{BOLD:#}", harmless(title))].into_iter().chain(legend).collect()
}

/// A frame and its caption, in at most `room` lines.
fn step(canvas: &Canvas, picture: &Picture, index: usize, room: usize) -> Vec<String> {
    let (frame, count) = (&picture.frames[index], picture.frames.len());
    let gap = match picture.omitted {
        omitted @ 1.. if index + 1 == count => format!("({omitted} further steps are left out.) "),
        _ => String::new(),
    };
    let caption = format!("[{}/{count}] {gap}{}", index + 1, harmless(frame.parts().0));
    let caption = super::wrap(&caption, super::width());
    let Drawing { lines, cropped } =
        canvas.draw(frame, super::width(), room.saturating_sub(caption.len().max(2)));
    let cropped = cropped.map(|note| format!("{FAINT}{note}{FAINT:#}"));
    lines.into_iter().chain(cropped).chain(caption).collect()
}
