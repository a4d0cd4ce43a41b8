//! Which rules a line can hold. Forms have no escapes, and there is no way to write infinity.

use super::{Alphabet, Choice, Formula, Index, Measurement, Place, Quantity, Rule, TextForm};

/// Whether these are one rule or one chain, which would be read back as it is.
pub fn is_line(rules: &[Rule]) -> bool {
    let is_linked = |pair: &[Rule]| matches!(pair, [Rule::Compare(_, _, end), Rule::Compare(start, ..)] if end == start);
    !rules.is_empty() && rules.windows(2).all(is_linked) && rules.iter().all(Rule::is_writable)
}

impl Rule {
    fn is_writable(&self) -> bool {
        match self {
            Self::Compare(left, _, right) => left.is_writable() && right.is_writable(),
            Self::Remainder { of, divisor, remainder } => {
                of.is_writable() && (0..*divisor).contains(remainder)
            }
            Self::OneOf(place, values) => place.is_writable() && !values.is_empty(),
            Self::Letters(place, alphabet) => place.is_writable() && alphabet.is_writable(),
            Self::Among(place, items) => {
                let list = items.split_at_last_letter().map(|it| it.0);
                place.is_writable()
                    && list.is_some_and(|list| list.is_writable() && list.items() == *items)
            }
            Self::Like(place, forms) => {
                place.is_writable() && !forms.is_empty() && forms.iter().all(TextForm::is_writable)
            }
            Self::Distinct(place)
            | Self::Ascending(place)
            | Self::Descending(place)
            | Self::Simple(place)
            | Self::Acyclic(place) => place.is_writable_as_items(),
            Self::Connected(place, nodes) => place.is_writable_as_items() && nodes.is_writable(),
            Self::Earlier(place, items, none) => {
                place.is_writable_as_items() && items.is_writable_as_items() && !none.is_object()
            }
            Self::Same(quantity) | Self::PowerOfTwo(quantity) => quantity.is_writable(),
        }
    }
}

impl Formula {
    fn is_writable(&self) -> bool {
        !self.0.is_empty()
            && self.0.iter().all(|product| product.factor.is_finite())
            && self.quantities().all(Quantity::is_writable)
    }
}

impl Quantity {
    fn is_writable(&self) -> bool {
        self.place.is_writable()
            && !matches!(&self.measure, Measurement::Count(value) if value.is_object())
    }
}

impl Place {
    fn is_writable_as_items(&self) -> bool {
        self.is_writable() && self.split_at_last_letter().is_some()
    }

    fn is_writable(&self) -> bool {
        let is_index = |(at, index): (usize, &Index)| match index {
            Index::Every(letter) => letter.is_alphabetic() && !self.indices[..at].contains(index),
            Index::At(_) => true,
        };
        self.parameter.starts_with(|first: char| !first.is_ascii_digit())
            && self.parameter.chars().all(Self::is_in_name)
            && self.indices.iter().enumerate().all(is_index)
    }
}

impl Alphabet {
    pub(super) fn is_writable(&self) -> bool {
        let mut ends = self.0.iter().map(|range| (*range.start(), *range.end()));
        !self.0.is_empty()
            && ends
                .all(|(first, last)| first == last || first < last && Self::may_span(first, last))
    }
}

impl TextForm {
    fn is_writable(&self) -> bool {
        let ends_well = match &self.separator {
            Some(separator) => {
                self.pieces.len() > 1 && self.last_text().is_empty() && !separator.contains('}')
            }
            None => !self.last_text().ends_with("..."),
        };
        let is_piece = |(at, choices): (usize, &Vec<Choice>)| match &choices[..] {
            [Choice::Text(text)] if at % 2 == 0 => !text.contains('{'),
            _ => !choices.is_empty() && choices.iter().all(Choice::is_writable),
        };
        ends_well && self.pieces.iter().enumerate().all(is_piece)
    }

    fn last_text(&self) -> &str {
        match self.pieces.last().map(Vec::as_slice) {
            Some([Choice::Text(text)]) => text,
            _ => "",
        }
    }
}

impl Choice {
    fn is_writable(&self) -> bool {
        const ENDS: [char; 2] = ['|', '}'];
        match self {
            Self::Text(text) => {
                let looks_like_word = text.starts_with('[') && text.contains(']');
                !text.contains(ENDS) && !text.contains("..") && !looks_like_word
            }
            Self::Number { range, width } => {
                // Only a zero before the lower end shows the width.
                let low = *range.start();
                let shows_width =
                    low >= 0 && low.checked_ilog10().unwrap_or(0) as usize + 1 < *width;
                !range.is_empty() && (*width == 1 || shows_width)
            }
            Self::Word { alphabet, length } => {
                alphabet.is_writable()
                    && !length.is_empty()
                    && !alphabet.0.iter().any(|range| ENDS.contains(range.start()))
            }
        }
    }
}
