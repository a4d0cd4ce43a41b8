//! What a string may look like: its letters, or a form such as `{00..23}:{00..59}`.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The longest that an `i64` is written.
const MOST_DIGITS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Alphabet(pub Vec<RangeInclusive<char>>);

#[derive(Clone, Debug, PartialEq)]
pub struct TextForm {
    /// One choice of each piece follows another. Plain text, which may be empty, is first, last
    /// and between any two pieces in braces.
    pub(crate) pieces: Vec<Vec<Choice>>,
    /// What stands between its repeats, if it repeats.
    pub(crate) separator: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Text(String),
    /// Zeros fill it to `width`.
    Number {
        range: RangeInclusive<i64>,
        width: usize,
    },
    Word {
        alphabet: Alphabet,
        length: RangeInclusive<usize>,
    },
}

impl Alphabet {
    /// Reads `a-zA-Z_`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let letters: Vec<char> = text.chars().collect();
        let (mut rest, mut ranges) = (&letters[..], Vec::new());
        while let [first, after @ ..] = rest {
            let (last, after) = match after {
                ['-', last, after @ ..] if Self::may_span(*first, *last) => (last, after),
                _ => (first, after),
            };
            ranges.push(*first..=*last);
            rest = after;
        }
        Some(Self(ranges)).filter(Self::is_writable)
    }

    /// A hyphen makes a range only between two letters or digits.
    pub(super) fn may_span(first: char, last: char) -> bool {
        first.is_alphanumeric() && last.is_alphanumeric()
    }

    pub fn has(&self, letter: char) -> bool {
        self.0.iter().any(|range| range.contains(&letter))
    }
}

impl TextForm {
    pub fn text(text: &str) -> Self {
        Self { pieces: vec![vec![Choice::Text(text.to_owned())]], separator: None }
    }

    pub fn any_of(choices: Vec<Choice>) -> Self {
        let empty = vec![Choice::Text(String::new())];
        Self { pieces: vec![empty.clone(), choices, empty], separator: None }
    }

    pub fn repeated(self, separator: &str) -> Self {
        Self { separator: Some(separator.to_owned()), ..self }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (mut rest, separator) = match text.strip_suffix("...") {
            Some(repeated) => {
                let (body, separator) = repeated.split_at(repeated.rfind('}')? + 1);
                (body, Some(separator.to_owned()))
            }
            None => (text, None),
        };
        let mut pieces = Vec::new();
        while let Some((before, inside)) = rest.split_once('{') {
            let (inside, after) = inside.split_once('}')?;
            pieces.push(Self::text(before));
            pieces.push(Self::any_of(inside.split('|').map(Choice::parse).collect::<Option<_>>()?));
            rest = after;
        }
        pieces.push(Self::text(rest));
        Some(Self { separator, ..Self::from_iter(pieces) })
    }

    /// Those of its numbers that no zeros fill.
    pub fn number_ranges(&mut self) -> impl Iterator<Item = &mut RangeInclusive<i64>> {
        self.pieces.iter_mut().flatten().filter_map(|choice| match choice {
            Choice::Number { range, width: 1 } => Some(range),
            _ => None,
        })
    }

    pub fn fits(&self, text: &str) -> bool {
        let (mut starts, mut seen) = (BTreeSet::from([0]), BTreeSet::from([0]));
        while !starts.is_empty() {
            let ends = self.pieces.iter().fold(starts, |starts, choices| {
                let ends = |start| choices.iter().flat_map(move |choice| choice.ends(text, start));
                starts.into_iter().flat_map(ends).collect()
            });
            if ends.contains(&text.len()) {
                return true;
            }
            let Some(separator) = &self.separator else { break };
            let ends = ends.into_iter().filter(|&end| text[end..].starts_with(separator));
            starts = ends.map(|end| end + separator.len()).filter(|&at| seen.insert(at)).collect();
        }
        false
    }
}

/// One form after another, each once.
impl FromIterator<Self> for TextForm {
    fn from_iter<I: IntoIterator<Item = Self>>(forms: I) -> Self {
        let mut whole = Self::text("");
        for form in forms {
            let mut pieces = form.pieces.into_iter();
            let end = whole.pieces.last_mut().map(Vec::as_mut_slice);
            if let (Some([Choice::Text(end)]), Some([Choice::Text(start)])) =
                (end, pieces.next().as_deref())
            {
                end.push_str(start);
            }
            whole.pieces.extend(pieces);
        }
        whole
    }
}

impl Choice {
    pub(super) const ANY_LENGTH: RangeInclusive<usize> = 1..=usize::MAX;

    /// A word of any length.
    pub fn word(alphabet: Alphabet) -> Self {
        Self::Word { alphabet, length: Self::ANY_LENGTH }
    }

    fn parse(text: &str) -> Option<Self> {
        if let Some((letters, length)) = text.strip_prefix('[').and_then(|it| it.rsplit_once(']')) {
            let length = match length.split_once("..").unwrap_or((length, length)) {
                ("", "") => Self::ANY_LENGTH,
                (least, most) => least.parse().ok()?..=most.parse().ok()?,
            };
            let alphabet = Alphabet::parse(letters)?;
            return (!length.is_empty()).then_some(Self::Word { alphabet, length });
        }
        let Some((low, high)) = text.split_once("..") else {
            return Some(Self::Text(text.to_owned()));
        };
        let width = if low.starts_with('0') { low.len() } else { 1 };
        let range = low.parse().ok()?..=high.parse().ok()?;
        (!range.is_empty()).then_some(Self::Number { range, width })
    }

    /// Where in `text` it may end, if it begins at `start`.
    fn ends(&self, text: &str, start: usize) -> Vec<usize> {
        let rest = &text[start..];
        let lengths: Vec<usize> = match self {
            Self::Text(own) => rest.starts_with(own).then_some(own.len()).into_iter().collect(),
            Self::Number { range, width } => {
                let is_it = |digits: &str| {
                    let number = digits.parse().ok().filter(|number| range.contains(number));
                    number.is_some_and(|number: i64| format!("{number:0width$}") == digits)
                };
                (1..=MOST_DIGITS).filter(|&end| rest.get(..end).is_some_and(is_it)).collect()
            }
            Self::Word { alphabet, length } => {
                let letters = rest.char_indices().take_while(|&(_, letter)| alphabet.has(letter));
                let ends = letters.take(*length.end()).map(|(at, letter)| at + letter.len_utf8());
                [0].into_iter().chain(ends).skip(*length.start()).collect()
            }
        };
        lengths.into_iter().map(|length| start + length).collect()
    }
}
