//! Styled text. All text becomes a [`Line`] before it is printed, and is escaped here, once.

use std::fmt::Display;
use std::ops::Add;

use anstyle::Style;
use console::{Alignment, measure_text_width, pad_str, truncate_str};
use kata_judge::model::text::escape_controls;
use textwrap::{Options, WordSeparator, WordSplitter};

use super::style::{BOLD, FAINT, PLAIN};

/// It holds no control codes but those of our own styles.
#[derive(Clone, Default)]
pub struct Line(String);

pub fn styled(style: Style, text: impl Display) -> Line {
    Line(format!("{style}{}{style:#}", escape_controls(&text.to_string())))
}

pub fn plain(text: impl Display) -> Line {
    styled(PLAIN, text)
}

pub fn bold(text: impl Display) -> Line {
    styled(BOLD, text)
}

pub fn faint(text: impl Display) -> Line {
    styled(FAINT, text)
}

/// Prose in one style, of which each line can stand alone.
pub fn paragraph(style: Style, text: &str, width: usize) -> Vec<Line> {
    plain(text).wrapped(width).iter().map(|line| styled(style, &line.0)).collect()
}

impl Line {
    /// In the columns of a terminal.
    pub fn width(&self) -> usize {
        measure_text_width(&self.0)
    }

    pub fn padded(&self, width: usize) -> Self {
        Self(pad_str(&self.0, width, Alignment::Left, None).into_owned())
    }

    pub fn truncated(&self, width: usize) -> Self {
        Self(truncate_str(&self.0, width, "…").into_owned())
    }

    pub fn trimmed(&self) -> Self {
        Self(self.0.trim_end().to_owned())
    }

    /// As prose in lines of at most `width` columns. A word is never broken.
    pub fn wrapped(&self, width: usize) -> Vec<Self> {
        let options = Options::new(width)
            .break_words(false)
            .word_separator(WordSeparator::AsciiSpace)
            .word_splitter(WordSplitter::NoHyphenation);
        let prose = self.0.replace('\n', " ");
        let lines = textwrap::wrap(prose.trim(), options).into_iter();
        lines.filter(|line| !line.is_empty()).map(|line| Self(line.into_owned())).collect()
    }

    pub(super) fn as_ansi(&self) -> &str {
        &self.0
    }
}

impl<T: AsRef<str>> From<T> for Line {
    fn from(text: T) -> Self {
        plain(text.as_ref())
    }
}

impl<T: Into<Self>> Add<T> for Line {
    type Output = Self;

    fn add(self, more: T) -> Self {
        Self(self.0 + &more.into().0)
    }
}

impl FromIterator<Self> for Line {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Add::add)
    }
}
