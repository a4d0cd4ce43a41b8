//! The ways to make an input a little simpler, knowing only its structure.
//!
//! A step may well break the kata's limits. The validator throws those out before anything runs.

use std::collections::BTreeSet;
use std::ops::Range;

use serde_json::Value;

/// A longer list is only cut into this many pieces, and its items are left alone.
const MOST_PIECES: usize = 256;
/// Up to this length, every position is tried, and every pair of a row and a column.
const SHORT: usize = 12;

/// How hard an input is to read: the number of its parts, then their size. Steps must lower it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    pub parts: usize,
    magnitude: u128,
}

impl Weight {
    pub fn of(value: &Value) -> Self {
        let mut weight = Self::default();
        weight.add(value);
        // In the text of a stdin input, 19 is less than 20 although its digits are greater.
        if let Some(text) = value.as_str() {
            let magnitude = |word: &str| match word.parse::<i64>() {
                Ok(number) => number.unsigned_abs().into(),
                Err(_) => word.chars().map(u128::from).sum::<u128>(),
            };
            weight.magnitude = text.split_whitespace().map(magnitude).sum();
        }
        weight
    }

    fn add(&mut self, value: &Value) {
        let (parts, magnitude) = match value {
            Value::Array(items) => return items.iter().for_each(|item| self.add_item(item)),
            Value::Object(fields) => return fields.values().for_each(|field| self.add(field)),
            Value::String(text) => (text.chars().count(), text.chars().map(u128::from).sum()),
            Value::Number(number) => {
                let real = number.as_f64().unwrap_or_default();
                let whole =
                    number.as_i128().map_or(real.abs().min(1e30) as u128, i128::unsigned_abs);
                (1, 2 * whole + u128::from(real < 0.0) + u128::from(real.fract() != 0.0))
            }
            _ => (1, u128::from(value == &Value::Bool(true))),
        };
        self.parts += parts;
        self.magnitude += magnitude;
    }

    /// An empty row still counts.
    fn add_item(&mut self, item: &Value) {
        let before = self.parts;
        self.add(item);
        self.parts = self.parts.max(before + 1);
    }
}

#[derive(Clone, Debug)]
pub struct Simplification {
    /// A JSON pointer to the part that changes.
    place: String,
    edit: Edit,
}

#[derive(Clone, Debug)]
enum Edit {
    /// Removes items or letters, and then items or letters of every row that is left.
    Cut {
        rows: Range<usize>,
        columns: Range<usize>,
    },
    /// Sets every number in these items.
    Fill(Range<usize>, u8),
    Respell(Range<usize>, char),
    /// Changes a value wherever it occurs, which keeps equal things equal.
    Replace(Value, Value),
    ReplaceLetter(char, char),
}

/// Every step from `input`, the boldest first.
pub fn all(input: &Value) -> Vec<Simplification> {
    let mut survey = Inventory::default();
    survey.visit(input, String::new());
    let Inventory { mut cuts, mut tweaks, letters, scalars } = survey;
    cuts.sort_by_key(|(pieces, _)| *pieces);

    let simplest: Vec<char> =
        letters.iter().copied().filter(|l| !l.is_whitespace()).take(4).collect();
    let mut everywhere = Vec::new();
    for &letter in &letters {
        everywhere
            .extend(simpler_letters(letter, &simplest).map(|to| Edit::ReplaceLetter(letter, to)));
    }
    for scalar in scalars.iter().filter_map(|json| serde_json::from_str::<Value>(json).ok()) {
        everywhere.extend(simpler(&scalar).into_iter().map(|to| Edit::Replace(scalar.clone(), to)));
    }
    for (place, text) in std::mem::take(&mut tweaks.texts) {
        for (index, letter) in text.chars().enumerate().take(MOST_PIECES) {
            let edits =
                simpler_letters(letter, &simplest).map(|to| Edit::Respell(index..index + 1, to));
            tweaks.steps.extend(edits.map(|edit| Simplification { place: place.clone(), edit }));
        }
    }
    let everywhere =
        everywhere.into_iter().map(|edit| Simplification { place: String::new(), edit });
    cuts.into_iter().map(|(_, step)| step).chain(everywhere).chain(tweaks.steps).collect()
}

#[derive(Default)]
struct Inventory {
    /// Each with the number of pieces that its list was cut into.
    cuts: Vec<(usize, Simplification)>,
    tweaks: Tweaks,
    letters: BTreeSet<char>,
    scalars: BTreeSet<String>,
}

#[derive(Default)]
struct Tweaks {
    steps: Vec<Simplification>,
    texts: Vec<(String, String)>,
}

impl Inventory {
    fn visit(&mut self, value: &Value, place: String) {
        match value {
            Value::Object(fields) => {
                for (key, field) in fields {
                    self.visit(
                        field,
                        format!("{place}/{}", key.replace('~', "~0").replace('/', "~1")),
                    );
                }
            }
            Value::Array(items) => {
                let width = items.first().and_then(length);
                let width = width.filter(|_| items.iter().all(|item| length(item) == width));
                self.cut(&place, items.len(), width.unwrap_or(0));
                for (_, range) in
                    pieces(items.len()).filter(|(_, range)| range.len() > 1 || width.is_some())
                {
                    let fills = [0, 1].map(|number| Edit::Fill(range.clone(), number));
                    self.tweaks
                        .steps
                        .extend(fills.map(|edit| Simplification { place: place.clone(), edit }));
                }
                if items.len() * width.unwrap_or(1).max(1) <= 4 * MOST_PIECES {
                    for (index, item) in items.iter().enumerate() {
                        self.visit(item, format!("{place}/{index}"));
                    }
                }
            }
            Value::String(text) => {
                self.cut(&place, text.chars().count(), 0);
                self.letters.extend(text.chars());
                self.scalars.insert(value.to_string());
                self.tweaks.texts.push((place, text.clone()));
            }
            scalar => {
                self.scalars.insert(scalar.to_string());
                let edits = simpler(scalar).into_iter().map(|to| Edit::Replace(scalar.clone(), to));
                self.tweaks
                    .steps
                    .extend(edits.map(|edit| Simplification { place: place.clone(), edit }));
            }
        }
    }

    fn cut(&mut self, place: &str, height: usize, width: usize) {
        // The rows of a grid must stay equally long, so a cut inside one row is a last resort.
        let depth = place.matches('/').count().saturating_sub(1) * MOST_PIECES;
        let mut add = |count: usize, rows, columns| {
            self.cuts.push((
                depth + count,
                Simplification { place: place.to_owned(), edit: Edit::Cut { rows, columns } },
            ));
        };
        for (count, rows) in pieces(height) {
            add(count, rows.clone(), 0..0);
            // A square has to lose as many columns as rows.
            for (_, columns) in
                pieces(width).filter(|(_, columns)| height == width && columns.len() == rows.len())
            {
                if count <= 4 || height <= SHORT || rows == columns {
                    add(count, rows.clone(), columns);
                }
            }
        }
        for (count, columns) in pieces(width) {
            add(count, 0..0, columns);
        }
    }
}

/// The whole, its halves, its quarters and so on, each with how many such pieces there are.
pub fn pieces(length: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
    let halving = std::iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
    halving.filter(move |&size| size > 0 && length / size <= MOST_PIECES).flat_map(move |size| {
        // A pair that belongs together, such as two brackets, may begin anywhere.
        let stride = if size == 2 && length <= 4 * SHORT { 1 } else { size };
        let starts = (0..length - size).step_by(stride).chain([length - size]);
        starts.map(move |start| (length / size, start..start + size))
    })
}

pub fn length(value: &Value) -> Option<usize> {
    value.as_array().map(Vec::len).or_else(|| value.as_str().map(|text| text.chars().count()))
}

fn simpler(scalar: &Value) -> Vec<Value> {
    if let Some(number) = scalar.as_i64() {
        // Ever smaller steps towards the number, so that a threshold is found by bisection.
        let towards = (1..i64::BITS - 1).map(|shift| number - number / (1 << shift));
        let near = [0, 1, 2, 3, number / 1_000, number / 10, number.saturating_abs()];
        let mut all: Vec<i64> =
            near.into_iter().chain(towards).chain([number - number.signum()]).collect();
        all.retain(|&to| (to.unsigned_abs(), to < 0) < (number.unsigned_abs(), number < 0));
        all.sort_by_key(|to| to.unsigned_abs());
        all.dedup();
        return all.into_iter().map(Value::from).collect();
    }
    match scalar {
        Value::Number(number) => {
            let real = number.as_f64().unwrap_or_default();
            [0.0, 1.0, (real / 2.0).trunc(), real.trunc()].map(Value::from).into()
        }
        Value::Bool(true) => vec![false.into()],
        Value::String(text) => {
            let shorter = text.chars().map(String::from).filter(|letter| letter != text).take(3);
            shorter.map(Value::from).collect()
        }
        _ => Vec::new(),
    }
}

/// The first letters of its own kind, and the first of those that the input already uses.
fn simpler_letters(letter: char, in_use: &[char]) -> impl Iterator<Item = char> {
    let own_kind: &[char] = match letter {
        'a'..='z' => &['a', 'b'],
        'A'..='Z' => &['A', 'B'],
        '0'..='9' => &['0', '1', '2', '3'],
        _ => &[],
    };
    let all: BTreeSet<char> = own_kind.iter().chain(in_use).copied().collect();
    all.into_iter().filter(move |&to| to < letter)
}

impl Simplification {
    pub fn apply(&self, input: &Value) -> Value {
        let mut result = input.clone();
        let part = result.pointer_mut(&self.place).expect("the step was made for this input");
        match &self.edit {
            Edit::Cut { rows, columns } => {
                cut(part, rows);
                if !columns.is_empty() {
                    part.as_array_mut().into_iter().flatten().for_each(|row| cut(row, columns));
                }
            }
            Edit::Fill(range, number) => {
                for item in
                    part.as_array_mut().into_iter().flat_map(|items| &mut items[range.clone()])
                {
                    each_scalar(item, &|scalar| scalar.is_number().then(|| (*number).into()));
                }
            }
            Edit::Respell(range, to) => each_scalar(part, &|scalar| {
                let letters = scalar.as_str()?.chars().enumerate();
                let respelled =
                    letters.map(|(at, letter)| if range.contains(&at) { *to } else { letter });
                Some(respelled.collect::<String>().into())
            }),
            Edit::Replace(from, to) => {
                each_scalar(part, &|scalar| (scalar == from).then(|| to.clone()))
            }
            Edit::ReplaceLetter(from, to) => {
                each_scalar(part, &|scalar| {
                    Some(scalar.as_str()?.replace(*from, &to.to_string()).into())
                });
            }
        }
        result
    }
}

pub fn cut(value: &mut Value, range: &Range<usize>) {
    match value {
        Value::Array(items) => drop(items.drain(range.clone())),
        Value::String(text) => {
            let kept = text.chars().enumerate().filter(|(at, _)| !range.contains(at));
            *text = kept.map(|(_, letter)| letter).collect();
        }
        _ => {}
    }
}

fn each_scalar(value: &mut Value, change: &dyn Fn(&Value) -> Option<Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| each_scalar(item, change)),
        Value::Object(fields) => fields.values_mut().for_each(|field| each_scalar(field, change)),
        scalar => {
            if let Some(changed) = change(scalar) {
                *scalar = changed;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn minimum(mut input: Value, fails: impl Fn(&Value) -> bool) -> Value {
        while let Some(next) = all(&input)
            .iter()
            .map(|step| step.apply(&input))
            .find(|next| Weight::of(next) < Weight::of(&input) && fails(next))
        {
            input = next;
        }
        input
    }

    #[test]
    fn a_number_comes_down_to_the_threshold() {
        let fails = |input: &Value| {
            input["xs"].as_array().unwrap().iter().any(|x| x.as_i64() >= Some(1_234))
        };
        assert_eq!(minimum(json!({"xs": [5, 999_999_999, -7]}), fails), json!({"xs": [1_234]}));
    }

    #[test]
    fn a_large_threshold_is_reached_in_few_steps() {
        let steps = std::cell::Cell::new(0);
        let fails = |input: &Value| {
            let fails = input["n"].as_i64() > Some(125_000_000);
            steps.set(steps.get() + usize::from(fails));
            fails
        };
        assert_eq!(minimum(json!({"n": i64::MAX}), fails), json!({"n": 125_000_001}));
        assert!(steps.get() < 64, "{} steps", steps.get());
    }

    #[test]
    fn a_square_stays_square() {
        let mut board = vec![vec![1; 40]; 40];
        board[7][31] = 9;
        let fails = |input: &Value| {
            let rows: Vec<Vec<u8>> = serde_json::from_value(input["b"].clone()).unwrap();
            rows.len() >= 2
                && rows.iter().all(|row| row.len() == rows.len())
                && rows.concat().contains(&9)
        };
        let smallest = minimum(json!({"b": board}), fails);
        assert_eq!(Weight::of(&smallest), Weight::of(&json!([[9, 0], [0, 0]])));
    }

    #[test]
    fn equal_words_shrink_together() {
        let fails =
            |input: &Value| input["w"][0].as_str() > Some("") && input["w"][0] == input["w"][1];
        assert_eq!(minimum(json!({"w": ["RUBY", "RUBY", "DIA"]}), fails), json!({"w": ["A", "A"]}));
    }
}
