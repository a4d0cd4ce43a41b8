//! What a parameter's examples have in common, and the generator and validator that follow from it.
//!
//! The generator stays within what the examples show. The validator is looser, since examples are
//! small and a problem's real limits are not.

use std::collections::BTreeSet;

use kata_judge::model::signature::{Integer, Type};
use serde_json::Value;

/// Rows that are all this short, and all equally long, are records such as pairs.
const RECORD: usize = 6;
/// With this many letters of one kind in the examples, the rest of that kind are allowed too.
const ENOUGH_LETTERS: usize = 5;

pub enum Pattern {
    Bool,
    Int {
        drawn: (i64, i64),
        allowed: (i64, i64),
        kind: Integer,
    },
    Float {
        low: f64,
        high: f64,
    },
    Text {
        length: Length,
        alphabet: String,
    },
    /// With `is_grid`, the items of each list are equally long.
    List {
        length: Length,
        item: Box<Pattern>,
        is_grid: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Length {
    least: usize,
    most: usize,
}

impl Length {
    fn of(lengths: &[usize], is_record: bool) -> Self {
        let (least, most) =
            (lengths.iter().min().copied(), lengths.iter().max().copied().unwrap_or(0));
        if is_record && lengths.len() > 2 && least == Some(most) && (1..=RECORD).contains(&most) {
            return Self { least: most, most };
        }
        Self { least: least.unwrap_or(0).min(1), most: round_up(most as u64).max(1_000) as usize }
    }

    fn draw(self) -> String {
        match self {
            Self { least, most } if least == most => least.to_string(),
            Self { least, most } => format!("rng.between({least}..=size.min({most}))"),
        }
    }

    fn range(self) -> String {
        format!("{}..={}", self.least, self.most)
    }
}

impl Pattern {
    pub fn of(kind: &Type, values: &[&Value]) -> Self {
        Self::nested(kind, values, false)
    }

    fn nested(kind: &Type, values: &[&Value], is_inside: bool) -> Self {
        let length = |value: &&Value| {
            value.as_array().map(Vec::len).or(value.as_str().map(|t| t.chars().count()))
        };
        let lengths: Vec<usize> = values.iter().filter_map(length).collect();
        match kind {
            Type::Bool => Self::Bool,
            Type::Int(kind) => Self::of_integers(
                *kind,
                values.iter().filter_map(|v| v.as_i64()).collect(),
                is_inside,
            ),
            Type::Float => {
                let reals = || values.iter().filter_map(|value| value.as_f64());
                Self::Float {
                    low: reals().fold(0.0, f64::min).floor(),
                    high: reals().fold(1.0, f64::max).ceil(),
                }
            }
            Type::Char | Type::Array(..) | Type::Other(_) => unreachable!("import refuses these"),
            Type::Text => {
                let seen: BTreeSet<char> =
                    values.iter().filter_map(|v| v.as_str()).flat_map(str::chars).collect();
                let alphabet =
                    if seen.is_empty() { "ab".to_owned() } else { seen.into_iter().collect() };
                Self::Text { length: Length::of(&lengths, false), alphabet }
            }
            Type::List(item) => {
                let lists = || values.iter().filter_map(|value| value.as_array());
                let is_even = |rows: &Vec<Value>| {
                    rows.iter()
                        .all(|row| length(&row).is_some() && length(&row) == length(&&rows[0]))
                };
                let is_grid = lists().all(is_even) && lists().any(|rows| rows.len() > 1);
                let item = Self::nested(item, &lists().flatten().collect::<Vec<_>>(), true).into();
                Self::List { length: Length::of(&lengths, is_inside), item, is_grid }
            }
        }
    }

    fn of_integers(kind: Integer, seen: BTreeSet<i64>, is_inside: bool) -> Self {
        let (least, most) = (seen.first().copied().unwrap_or(0), seen.last().copied().unwrap_or(9));
        let reach =
            i64::try_from(round_up(least.unsigned_abs().max(most.unsigned_abs())).max(1_000));
        let reach = reach.unwrap_or(i64::MAX);
        let reach = if kind.is_long { reach } else { reach.min(most.max(i32::MAX.into())) };
        let drawn = (least.min(1), most.max(1));
        let allowed = match drawn {
            (0, 1) if is_inside => drawn,
            (..0, _) => ((-reach).min(least).max(kind.min), reach.min(kind.max)),
            (low, _) => (low, reach.min(kind.max)),
        };
        Self::Int { drawn, allowed, kind }
    }

    /// An expression that makes a value from `rng` and `size`.
    pub fn generator(&self) -> String {
        match self {
            Self::Bool => "rng.chance(0.5)".to_owned(),
            Self::Int { drawn: (low, high), .. } => format!("rng.between({low}..={high})"),
            Self::Float { low, high } => {
                format!(
                    "f64::from(rng.between(0..=8)).mul_add({:?}, {low:?})",
                    high / 8.0 - low / 8.0
                )
            }
            Self::Text { length, .. } | Self::List { length, .. } => {
                format!("{{ let length = {}; {} }}", length.draw(), self.of_length("length"))
            }
        }
    }

    fn of_length(&self, length: &str) -> String {
        match self {
            Self::Text { alphabet, .. } => format!("rng.word({length}, {alphabet:?})"),
            Self::List { item, is_grid, .. } => match item.length().filter(|_| *is_grid) {
                Some(width) => {
                    let name = if length == "length" {
                        "width".to_owned()
                    } else {
                        format!("inner_{length}")
                    };
                    let rows = format!("rng.list({length}, |rng| {})", item.of_length(&name));
                    let block = format!("let {name} = {}; {rows}", width.draw());
                    if length == "length" { block } else { format!("{{ {block} }}") }
                }
                None => format!("rng.list({length}, |rng| {})", item.generator()),
            },
            scalar => scalar.generator(),
        }
    }

    fn length(&self) -> Option<Length> {
        match self {
            Self::Text { length, .. } | Self::List { length, .. } => Some(*length),
            _ => None,
        }
    }

    /// Statements that check the reference called `value`, and report it as `field`.
    pub fn validator(&self, field: &str, value: &str) -> String {
        match self {
            Self::Bool => String::new(),
            Self::Int { allowed: (low, high), kind, .. } => {
                let high = if *high == kind.max && kind.name != "i128" && kind.min < 0 {
                    format!("{}::MAX", kind.name)
                } else {
                    high.to_string()
                };
                format!("validate::within({field:?}, *{value}, {low}..={high})?;")
            }
            Self::Float { low, high } => {
                let [low, high] =
                    [low, high].map(|bound| (bound * 1_000.0).clamp(f64::MIN, f64::MAX));
                format!("validate::within({field:?}, *{value}, {low:?}..={high:?})?;")
            }
            Self::Text { length, alphabet } => {
                format!(
                    "validate::word({field:?}, {value}, {}, {:?})?;",
                    length.range(),
                    widen(alphabet)
                )
            }
            Self::List { length, item, is_grid } => {
                let is_countable =
                    !matches!(&**item, Self::Text { alphabet, .. } if !alphabet.is_ascii());
                let own = match item.length().filter(|_| *is_grid && is_countable) {
                    Some(width) => format!(
                        "validate::grid({field:?}, {value}, {}, {})?;",
                        length.range(),
                        width.range()
                    ),
                    None => format!("validate::length({field:?}, {value}, {})?;", length.range()),
                };
                match item.validator(field, "item") {
                    checks if checks.is_empty() => own,
                    checks => format!("{own} for item in {value} {{ {checks} }}"),
                }
            }
        }
    }
}

fn round_up(number: u64) -> u64 {
    10_u64.saturating_pow(number.max(1).ilog10() + 1)
}

fn widen(alphabet: &str) -> String {
    let kinds = ['a'..='z', 'A'..='Z', '0'..='9'];
    let common = kinds
        .into_iter()
        .filter(|kind| alphabet.chars().filter(|l| kind.contains(l)).count() >= ENOUGH_LETTERS);
    common.flatten().chain(alphabet.chars()).collect::<BTreeSet<char>>().into_iter().collect()
}
