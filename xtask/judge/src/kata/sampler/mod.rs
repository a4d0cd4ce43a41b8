//! Random inputs that keep the limits in `kata.toml`.
//!
//! Each number and length is drawn within what the limits and the earlier draws leave for it. What
//! that does not settle, such as a sum, is met by trying again.

mod bounds;
mod lists;
mod numbers;
mod reach;
#[cfg(test)]
mod tests;
mod texts;

use bounds::Bounds;
use harness::Rng;
pub use reach::{Extreme, Reach};
use serde_json::{Map, Value};

use crate::model::constraints::{
    self, Constraint, Constraints, Index, Measurement, Place, Quantity, Rule,
};
use crate::model::signature::{Parameter, Type};

/// The most numbers and letters in one input, unless its least lengths need more.
pub const MOST_VALUES: usize = 1 << 20;
/// How often a small input is tried, and one with long lists unless a try has cost much.
const TRIES: usize = 300;
const LONG_TRIES: usize = 10;
/// The tries of many inputs together: so many for each, and so many more.
const TRIES_EACH: usize = 3;
const SPARE_TRIES: usize = 20_000;
/// A try that fails counts once more for each so many values that it drew.
const VALUES_A_TRY: usize = 200;
/// How often one value is drawn before it is given up.
const REDRAWS: usize = 30;

#[derive(Clone, Copy)]
pub struct Sampler<'c> {
    pub constraints: &'c Constraints,
    pub parameters: &'c [Parameter],
}

impl<'c> Sampler<'c> {
    /// An object of parameters. The error is the line that the last try broke, if it got that far.
    pub fn draw(&self, rng: &mut Rng, reach: Reach) -> Result<Value, Option<&'c Constraint>> {
        let mut tries = TRIES;
        self.draw_within(rng, reach, &mut tries)
    }

    /// An input for each reach that has one. It ends early if the inputs take too many tries.
    pub fn stream(
        self,
        mut rng: Rng,
        reaches: impl ExactSizeIterator<Item = Reach>,
    ) -> impl Iterator<Item = Value> {
        let mut tries = reaches.len().saturating_mul(TRIES_EACH).saturating_add(SPARE_TRIES);
        let drawn = reaches.map_while(move |reach| {
            (tries > 0).then(|| self.draw_within(&mut rng, reach, &mut tries).ok())
        });
        drawn.flatten()
    }

    /// The error of [`draw`](Self::draw), if no size up to `most_size` gives an input.
    pub fn obstacle(&self, most_size: usize) -> Option<Option<&'c Constraint>> {
        let mut draws = (1..=most_size).map(|size| self.draw(&mut Rng::new(0), Reach::small(size)));
        draws.try_fold(None, |earlier, draw| draw.err().map(|broken| broken.or(earlier)))
    }

    fn draw_within(
        &self,
        rng: &mut Rng,
        reach: Reach,
        tries_left: &mut usize,
    ) -> Result<Value, Option<&'c Constraint>> {
        let rules: Vec<&Rule> = self.constraints.all().flat_map(|line| &line.rules).collect();
        let mut broken = None;
        for tried in 0..if reach.is_long { LONG_TRIES } else { TRIES } {
            // The smallest sizes may hold no input at all.
            let length = reach.length + tried / 30;
            let mut draft = Draft::new(&rules, rng, Reach { length, ..reach });
            draft.is_retry = tried > 0;
            *tries_left = tries_left.saturating_sub(1);
            if let Some(input) = draft.input(self.parameters) {
                broken = self.constraints.all().find(|line| !line.holds(&input));
                if broken.is_none() {
                    return Ok(input);
                }
            }
            *tries_left = tries_left.saturating_sub(draft.values / VALUES_A_TRY);
            if draft.values > MOST_VALUES / 4 && reach.is_long {
                break;
            }
        }
        Err(broken)
    }
}

/// One try at an input. A method returns `None` where the draws so far leave no room.
struct Draft<'d> {
    rules: &'d [&'d Rule],
    rng: &'d mut Rng,
    reach: Reach,
    bounds: Bounds<'d>,
    /// What is being drawn, with no letters among its indices.
    place: Place,
    /// The parameters that are finished.
    input: Value,
    values: usize,
    /// How many values each list at this depth may hold.
    room: usize,
    /// The chance that a number, a letter or a word is one that the input already has. Many
    /// mistakes show only on equal values.
    repeat_chance: f64,
    /// The number here did not fit, so an extreme input takes any other.
    is_redrawn: bool,
    /// The numbers at their ends have not fitted together, so some lie elsewhere.
    is_retry: bool,
    numbers: Vec<i64>,
    letters: Vec<char>,
    words: Vec<String>,
}

impl<'d> Draft<'d> {
    fn new(rules: &'d [&'d Rule], rng: &'d mut Rng, mut reach: Reach) -> Self {
        let size = reach.length as f64;
        if reach.number == 0.0 {
            reach.number = size * *rng.pick(&[0.5, 1.0, 1.0, 3.0]);
        }
        Self {
            rules,
            repeat_chance: if reach.extreme.is_some() { 0.0 } else { *rng.pick(&[0.0, 0.3, 0.7]) },
            rng,
            reach,
            bounds: Bounds::new(rules, reach.length),
            place: Place { parameter: String::new(), indices: Vec::new() },
            input: Map::new().into(),
            values: 0,
            room: MOST_VALUES,
            is_redrawn: false,
            is_retry: false,
            numbers: Vec::new(),
            letters: Vec::new(),
            words: Vec::new(),
        }
    }

    /// Numbers and lengths come first, since items depend on them and not the other way round.
    fn input(&mut self, parameters: &[Parameter]) -> Option<Value> {
        let mut order: Vec<&Parameter> = parameters.iter().collect();
        self.rng.shuffle(&mut order);
        if self.reach.extreme.is_some() || self.reach.is_long && self.rng.chance(0.8) {
            order.sort_by_key(|parameter| parameter.kind.item().is_none());
        }
        let mut later = Vec::new();
        for Parameter { name, kind } in order {
            self.place.parameter.clone_from(name);
            match kind {
                _ if self.is_chosen_whole() => later.push((name, kind, None)),
                Type::List(_) | Type::Text => later.push((name, kind, Some(self.length()?))),
                Type::Array(..) => later.push((name, kind, None)),
                _ => self.input[name] = self.value(kind, None)?,
            }
        }
        let borrows = |name: &str| {
            self.rules.iter().any(|it| matches!(it, Rule::Among(own, _) | Rule::Earlier(own, ..) if own.parameter == name))
        };
        later.sort_by_cached_key(|(name, ..)| borrows(name));
        for (name, kind, length) in later {
            self.place.parameter.clone_from(name);
            self.input[name] = self.value(kind, length)?;
            self.plant_counted_values()?;
        }
        Some(self.input.take())
    }

    /// `length` is given if it has been drawn already.
    fn value(&mut self, kind: &Type, length: Option<usize>) -> Option<Value> {
        self.values += 1;
        if self.values > 3 * MOST_VALUES {
            return None;
        }
        if self.is_chosen_whole() {
            let value = self.chosen(kind)?;
            self.bounds.record_all(&self.place, &value);
            return Some(value);
        }
        Some(match kind {
            Type::Bool => self.rng.chance(0.5).into(),
            Type::Int(integer) => self.integer(*integer)?.into(),
            Type::Float => self.real()?.into(),
            Type::Char => self.letter(&self.alphabets())?.to_string().into(),
            Type::Text => {
                let length = length.or_else(|| self.length())?;
                self.text(length)?.into()
            }
            Type::List(item) => {
                let length = length.or_else(|| self.length())?;
                self.list(item, length)?.into()
            }
            Type::Array(item, length) => self.list(item, *length)?.into(),
            Type::Other(_) => return None,
        })
    }

    fn is_chosen_whole(&self) -> bool {
        self.rules.iter().any(|rule| self.lists_values(rule))
    }

    /// Whether the rule says all that the value here may be.
    fn lists_values(&self, rule: &Rule) -> bool {
        matches!(rule, Rule::OneOf(place, _) | Rule::Among(place, _) | Rule::Like(place, _)
            | Rule::Earlier(place, ..)
            if place.covers(&self.place))
    }

    fn chosen(&mut self, kind: &Type) -> Option<Value> {
        let rule = *self.rules.iter().find(|rule| self.lists_values(rule))?;
        (0..REDRAWS).find_map(|_| {
            let value = match rule {
                Rule::OneOf(_, values) => self.one_of(values).clone(),
                Rule::Among(_, items) => self.any_of(items)?,
                Rule::Earlier(_, items, none) => self.earlier_of(items).unwrap_or(none.clone()),
                Rule::Like(_, forms) => self.formed_text(forms)?.into(),
                _ => unreachable!("no other rule lists values"),
            };
            (kind.fits(&value) && !self.is_planted(&value)).then_some(value)
        })
    }

    /// Often the one just before, so that long chains are drawn too.
    fn earlier_of(&mut self, items: &Place) -> Option<Value> {
        let Some(&Index::At(at @ 1..)) = self.place.indices.first() else { return None };
        let is_chain = self.rng.chance(if self.reach.extreme.is_some() { 0.99 } else { 0.4 });
        let earlier = if is_chain { at - 1 } else { self.rng.between(0..=at).checked_sub(1)? };
        self.input.get(&items.parameter)?.get(earlier).cloned()
    }

    fn any_of(&mut self, items: &Place) -> Option<Value> {
        let mut indices = items.indices.clone();
        let (mut value, mut found) = (self.input.get(&items.parameter)?, Vec::new());
        while let (Value::Array(list), Some(index)) = (value, indices.first()) {
            value = list.get(pick_index(self.rng, *index, list.len())?)?;
            indices.remove(0);
        }
        constraints::collect(value, &indices, &mut found);
        (!found.is_empty()).then(|| self.rng.pick(&found).clone().into_owned())
    }

    /// Whether the limits allow so few of this value here that it is put in afterwards.
    fn is_planted(&self, value: &Value) -> bool {
        self.bounds.counts().any(|(count, counted)| {
            counted == value && count.place.covers(&self.place) && self.bounds.of(count).high < 10.0
        })
    }

    fn plant_counted_values(&mut self) -> Option<()> {
        let is_here = |(count, _): &(&Quantity, _)| count.place.parameter == self.place.parameter;
        for (count, value) in self.bounds.counts().filter(is_here).collect::<Vec<_>>() {
            let range = self.bounds.of(count);
            let (low, high) = (range.low.max(0.0) as usize, range.high as usize);
            let wanted = if low < high && high < 10 { self.rng.between(low..=high) } else { low };
            for _ in count.numbers(&self.input)[0] as usize..wanted.min(MOST_VALUES) {
                let parameter = &mut self.input[&count.place.parameter];
                plant(self.rng, parameter, &count.place.indices, value)?;
            }
        }
        Some(())
    }

    fn here(&self, measure: Measurement) -> Quantity {
        Quantity { measure, place: self.place.clone() }
    }
}

fn pick_index(rng: &mut Rng, index: Index, length: usize) -> Option<usize> {
    match index {
        Index::At(at) => (at < length).then_some(at),
        Index::Every(_) => Some(rng.between(0..=length.checked_sub(1)?)),
    }
}

/// Puts `value` in one of the places that `indices` lead to.
fn plant(rng: &mut Rng, within: &mut Value, indices: &[Index], value: &Value) -> Option<()> {
    match (within, indices.split_first()) {
        (within, None) => within.clone_from(value),
        (Value::String(text), Some((&index, _))) => {
            let at = pick_index(rng, index, text.chars().count())?;
            let (start, old) = text.char_indices().nth(at)?;
            text.replace_range(start..start + old.len_utf8(), value.as_str()?);
        }
        (within, Some((&index, rest))) => {
            let items = within.as_array_mut()?;
            let at = pick_index(rng, index, items.len())?;
            plant(rng, &mut items[at], rest, value)?;
        }
    }
    Some(())
}
