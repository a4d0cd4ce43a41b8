//! Writes one line of limits, as `parse` reads it.

use std::fmt::{self, Display, Formatter, Write};

use serde_json::Value;

use super::{
    Alphabet, Choice, Constraint, Formula, Index, Measurement, Place, Product, Quantity, Rule,
    Sign, TextForm,
};

impl Display for Constraint {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        if let Some(spelling) = &self.spelling {
            return out.write_str(spelling);
        }
        self.rules.iter().enumerate().try_for_each(|(at, rule)| match rule {
            Rule::Compare(_, sign, right) if at > 0 => write!(out, " {sign} {right}"),
            _ => rule.fmt(out),
        })
    }
}

impl Display for Rule {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Compare(left, sign, right) => write!(out, "{left} {sign} {right}"),
            Self::Remainder { of, divisor, remainder } => {
                write!(out, "{of} % {divisor} == {remainder}")
            }
            Self::OneOf(place, values) => write!(out, "{place} in [{}]", joined(values, ", ")),
            Self::Letters(place, alphabet) => write!(out, "{place} in {}", quoted(alphabet)),
            Self::Among(place, items) => {
                let list = items.split_at_last_letter().map_or_else(|| items.clone(), |it| it.0);
                write!(out, "{place} in {list}")
            }
            Self::Like(place, forms) => match &forms[..] {
                [form] => write!(out, "{place} like {}", quoted(form)),
                _ => write!(out, "{place} like {}", Value::from_iter(forms.iter().map(quoted))),
            },
            Self::Distinct(place) => write!(out, "distinct({place})"),
            Self::Ascending(place) => write!(out, "ascending({place})"),
            Self::Descending(place) => write!(out, "descending({place})"),
            Self::Acyclic(place) => write!(out, "acyclic({place})"),
            Self::Connected(place, nodes) => write!(out, "connected({place}, {nodes})"),
            Self::Simple(place) => write!(out, "simple({place})"),
            Self::Earlier(place, items, none) => write!(out, "earlier({place}, {items}, {none})"),
            Self::PowerOfTwo(quantity) => write!(out, "power_of_two({quantity})"),
            Self::Same(quantity) => write!(out, "same({quantity})"),
        }
    }
}

impl Display for Sign {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "==",
            Self::Unequal => "!=",
        })
    }
}

impl Display for Formula {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for (at, Product { factor, quantities }) in self.0.iter().enumerate() {
            out.write_str(match (at, *factor < 0.0) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            })?;
            let (factor, product) = (factor.abs(), joined(quantities, " * "));
            match &quantities[..] {
                [] => out.write_str(&readable(factor))?,
                _ if factor == 1.0 => out.write_str(&product)?,
                _ => write!(out, "{} * {product}", readable(factor))?,
            }
        }
        Ok(())
    }
}

impl Display for Quantity {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let place = &self.place;
        match &self.measure {
            Measurement::Number => place.fmt(out),
            Measurement::Length => write!(out, "len({place})"),
            Measurement::Sum => write!(out, "sum({place})"),
            Measurement::Count(value) => write!(out, "count({place}, {value})"),
        }
    }
}

impl Display for Place {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&self.parameter)?;
        self.indices.iter().try_for_each(|index| match index {
            Index::Every(letter) => write!(out, "[{letter}]"),
            Index::At(number) => write!(out, "[{number}]"),
        })
    }
}

impl Display for Alphabet {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for (at, range) in self.0.iter().enumerate() {
            let (first, last) = (*range.start(), *range.end());
            // The three letters `a`, `-` and `z` are written `a-a-z`, since `a-z` is a range.
            let would_begin_range = matches!(&self.0[at + 1..], [hyphen, next, ..]
                if *hyphen.start() == '-' && Self::may_span(first, *next.start()));
            out.write_char(first)?;
            if first != last || would_begin_range {
                write!(out, "-{last}")?;
            }
        }
        Ok(())
    }
}

impl Display for TextForm {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for (at, choices) in self.pieces.iter().enumerate() {
            let choices = joined(choices, "|");
            if at % 2 == 0 { out.write_str(&choices) } else { write!(out, "{{{choices}}}") }?;
        }
        self.separator.iter().try_for_each(|separator| write!(out, "{separator}..."))
    }
}

impl Display for Choice {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => out.write_str(text),
            Self::Number { range, width } => {
                write!(out, "{:0width$}..{:0width$}", range.start(), range.end())
            }
            Self::Word { alphabet, length } => match (*length.start(), *length.end()) {
                _ if *length == Self::ANY_LENGTH => write!(out, "[{alphabet}]"),
                (least, most) if least == most => write!(out, "[{alphabet}]{least}"),
                (least, most) => write!(out, "[{alphabet}]{least}..{most}"),
            },
        }
    }
}

/// `50,000`, or `10^9` for a large power of ten. The number is not negative.
fn readable(number: f64) -> String {
    let mut digits = number.to_string();
    let power = digits.len() - 1;
    if power >= 7 && 10_f64.powf(power as f64) == number {
        return format!("10^{power}");
    }
    let whole = digits.find('.').unwrap_or(digits.len());
    (1..whole).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    digits
}

fn quoted(text: &impl Display) -> Value {
    text.to_string().into()
}

fn joined(items: &[impl Display], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}
