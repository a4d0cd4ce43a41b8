//! The palette. `anstream` strips it under `NO_COLOR` and in pipes, so no meaning rests on it alone.

use anstyle::{AnsiColor, Style};
use kata_judge::Ink;
use kata_judge::model::verdict::Verdict;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();

pub fn of_verdict(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Skipped => FAINT,
        Verdict::Unconfirmed => WARN,
        _ => BAD,
    }
}

pub fn of_ink(ink: Ink) -> Style {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
    match ink {
        Ink::Faint => FAINT,
        Ink::Wall => BOLD,
        Ink::Focus => WARN,
        Ink::Good => GOOD,
        Ink::Alert => BAD,
        Ink::Series(number) => {
            let colour = [Cyan, Magenta, Green, Yellow, Blue, Red][number % 6];
            colour.bright(number / 6 % 2 == 1).on_default()
        }
        _ => PLAIN,
    }
}
