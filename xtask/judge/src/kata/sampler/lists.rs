//! Draws lists, within the rules on how their items stand to each other.

use std::collections::HashSet;

use serde_json::Value;

use super::{Draft, Extreme, MOST_VALUES, REDRAWS};
use crate::model::constraints::{self, EdgeForest, Index, Measurement, Place, Rule, undirected};
use crate::model::signature::Type;

const ROW_REDRAWS: usize = 10;
const SHUFFLED_FROM: usize = 1_000;

/// What a list's items so far leave for the next.
#[derive(Default)]
struct Taken<'d> {
    /// The way from an item to a part that may not repeat, and those that there are.
    parts: Vec<(&'d [Index], HashSet<Value>)>,
    edges: Option<HashSet<Value>>,
    forest: EdgeForest,
    /// Each edge has to join two trees, until the forest has so many.
    joining: usize,
}

impl Taken<'_> {
    fn has_rules(&self) -> bool {
        !self.parts.is_empty() || self.edges.is_some() || self.joining > 0
    }

    fn admits(&mut self, item: &Value) -> bool {
        let parts = Vec::from_iter(self.parts.iter().map(|(key, _)| part(item, key)));
        let is_new = self.parts.iter().zip(&parts).all(|((_, seen), it)| !seen.contains(it))
            && self.edges.as_ref().is_none_or(|seen| !seen.contains(&undirected(item)))
            && (self.forest.size() >= self.joining || self.forest.join(item));
        if is_new {
            self.parts.iter_mut().zip(parts).for_each(|((_, seen), it)| _ = seen.insert(it));
            self.edges.iter_mut().for_each(|seen| _ = seen.insert(undirected(item)));
        }
        is_new
    }
}

impl<'d> Draft<'d> {
    pub(super) fn list(&mut self, kind: &Type, length: usize) -> Option<Vec<Value>> {
        let mut taken = self.taken(length)?;
        let (outer_room, outer_reach) = (self.room, self.reach);
        self.room = (self.room / length.max(1)).max(1);
        if taken.has_rules() {
            self.reach.number = self.reach.number.max(2.0 * length as f64);
            // The items cannot all lie at one end.
            self.reach.extreme = self.reach.extreme.map(|_| Extreme::Largest);
        }
        let (mut items, mut tries) = (Vec::new(), REDRAWS * (length + 1));
        items.extend(self.shuffled_range(kind, length, &taken).into_iter().flatten());
        while items.len() < length && tries > 0 && self.values <= 3 * MOST_VALUES {
            tries -= 1;
            let mark = self.bounds.mark();
            let Some(item) = self.item(kind, items.len()) else { break };
            if taken.admits(&item) {
                items.push(item);
            } else {
                self.bounds.forget_since(&mark);
            }
        }
        (self.room, self.reach) = (outer_room, outer_reach);
        if (1..length).contains(&taken.joining) {
            self.rng.shuffle(&mut items);
        }
        self.sort(&mut items);
        (items.len() == length).then_some(items)
    }

    /// Different numbers that fill most of their range would take many draws each.
    fn shuffled_range(&mut self, kind: &Type, length: usize, taken: &Taken) -> Option<Vec<Value>> {
        let is_distinct = matches!((kind, &taken.parts[..]), (Type::Int(_), [([], _)]));
        (is_distinct && length > SHUFFLED_FROM).then_some(())?;
        self.place.indices.push(Index::At(0));
        let (low, high) = self.window(self.bounds.of(&self.here(Measurement::Number)));
        self.place.indices.pop();
        let mut numbers =
            (high.abs_diff(low) < 4 * length as u64).then(|| Vec::from_iter(low..=high))?;
        self.rng.shuffle(&mut numbers);
        Some(numbers.get(..length)?.iter().map(|&it| it.into()).collect())
    }

    /// `None` if so few edges cannot join the nodes.
    fn taken(&self, length: usize) -> Option<Taken<'d>> {
        let mut taken = Taken::default();
        for rule in self.rules {
            match rule {
                Rule::Distinct(it) => {
                    taken.parts.extend(self.key(it).map(|it| (it, HashSet::new())))
                }
                Rule::Simple(it) if self.key(it) == Some(&[]) => taken.edges = Some(HashSet::new()),
                Rule::Acyclic(it) if self.key(it) == Some(&[]) => taken.joining = length,
                Rule::Connected(it, nodes) if self.key(it) == Some(&[]) => {
                    let nodes = nodes.numbers(&self.input).first().map_or(0, |&it| it as usize);
                    taken.joining = taken.joining.max(nodes.saturating_sub(1));
                }
                _ => {}
            }
        }
        (taken.joining <= length).then_some(taken)
    }

    /// An item that cannot be drawn ends its list, since the later ones would fail as well.
    fn item(&mut self, kind: &Type, at: usize) -> Option<Value> {
        let mark = self.bounds.mark();
        self.place.indices.push(Index::At(at));
        let item = (0..if kind.item().is_some() { ROW_REDRAWS } else { REDRAWS }).find_map(|_| {
            self.bounds.forget_since(&mark);
            self.value(kind, None)
        });
        self.place.indices.pop();
        item
    }

    fn sort(&self, items: &mut [Value]) {
        match self.reach.extreme.filter(|_| self.place.indices.is_empty()) {
            Some(Extreme::Rising) => items.sort_by(constraints::order),
            Some(Extreme::Falling) => items.sort_by(|a, b| constraints::order(b, a)),
            _ => {}
        }
        for rule in self.rules {
            let (Rule::Ascending(place) | Rule::Descending(place)) = rule else { continue };
            let Some(key) = self.key(place) else { continue };
            items.sort_by(|a, b| {
                let order = constraints::order(&part(a, key), &part(b, key));
                if matches!(rule, Rule::Ascending(_)) { order } else { order.reverse() }
            });
        }
    }

    /// If `place` is in the items of the list here, the way to it from an item.
    fn key(&self, place: &'d Place) -> Option<&'d [Index]> {
        let (lists, key) = place.split_at_last_letter()?;
        lists.covers(&self.place).then_some(key)
    }
}

fn part(item: &Value, key: &[Index]) -> Value {
    let mut found = Vec::new();
    constraints::collect(item, key, &mut found);
    found.pop().unwrap_or_default().into_owned()
}
