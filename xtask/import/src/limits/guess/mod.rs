//! What every example keeps although no limit says so.
//!
//! A guess that is too tight only hides mistakes, but a missing one blames a learner unfairly.

mod known;
mod numbers;
mod orders;
mod shapes;
mod texts;

use std::collections::HashSet;

use kata_judge::Rng;
use kata_judge::model::constraints::{Constraints, Rule};
use kata_judge::sampler::{Reach, Sampler};
use serde_json::Value;

use super::facts::{self, Evidence, Fact, FactLine};
use super::stated::Stated;
use super::terms::{InputPart, Term};

/// With more values than this in the examples, trying the guesses would take too long.
const MOST_VALUES: usize = 20_000;
const MOST_PARAMETERS: usize = 12;
/// The widest row whose columns may each mean something else.
const RECORD_WIDTH: usize = 6;
/// How many inputs are drawn to try a set of guesses, and how many of them should differ.
const DRAWS: usize = 20;
const VARIETY: usize = 8;

struct Guesser<'g> {
    stated: &'g Stated,
    evidence: &'g Evidence<'g>,
    guesses: Vec<FactLine>,
    /// Those of the limits and the guesses.
    rules: Vec<Rule>,
}

pub(super) fn all(stated: &Stated, evidence: &Evidence) -> Vec<FactLine> {
    let size: usize = evidence.examples.iter().map(facts::size).sum();
    if size > MOST_VALUES || evidence.parameters.len() > MOST_PARAMETERS {
        return Vec::new();
    }
    let rules = facts::lines(&stated.limits).into_iter().flat_map(|line| line.rules).collect();
    let mut guesser = Guesser { stated, evidence, guesses: Vec::new(), rules };
    for hint in &stated.hints {
        if !hint.line.rules.iter().all(|rule| guesser.rules.contains(rule)) {
            guesser.offer(hint.fact.clone());
        }
    }
    guesser.shapes();
    guesser.texts();
    guesser.orders();
    guesser.numbers();
    guesser.drawable()
}

impl Guesser<'_> {
    /// Takes the guess if a line can say it and the examples keep it, and says whether that is so.
    fn offer(&mut self, fact: Fact) -> bool {
        let Some(guess) = fact.with_line().filter(|it| self.evidence.bears_out(&it.line)) else {
            return false;
        };
        if !self.stated.limits.iter().any(|limit| limit.fact.implies(&guess.fact)) {
            self.rules.extend_from_slice(&guess.line.rules);
            facts::add(&mut self.guesses, guess);
        }
        true
    }

    /// Its values in all the examples.
    fn values(&self, part: &InputPart) -> Vec<Value> {
        let values = self.evidence.examples.iter().flat_map(|example| part.place.values(example));
        values.map(|value| value.into_owned()).collect()
    }

    fn others(&self, part: &InputPart) -> impl Iterator<Item = InputPart> {
        self.evidence.wholes().filter(|other| other.place.parameter != part.place.parameter)
    }

    /// The numbers and strings of the input, with a record's columns apart.
    fn fields(&self) -> Vec<InputPart> {
        let fields = |whole: InputPart| {
            let row = whole.levels().filter(InputPart::is_list).last();
            let leaf = whole.leaf();
            let is_settled =
                self.is_listed(&leaf) || self.has_bound(&Term::Part(leaf.clone()), false);
            let columns = row.map(|row| self.columns(&row)).unwrap_or_default();
            if columns.is_empty() || is_settled { vec![leaf] } else { columns }
        };
        self.evidence.wholes().flat_map(fields).collect()
    }

    /// None unless the rows are narrow and of a fixed width.
    fn columns(&self, row: &InputPart) -> Vec<InputPart> {
        let width = row.length().and_then(|it| self.fixed(&it)).unwrap_or(0.0) as usize;
        let is_record = (2..=RECORD_WIDTH).contains(&width);
        (0..width).take_while(|_| is_record).filter_map(|at| row.at(at)).collect()
    }

    /// The guesses, without those that leave the sampler too few inputs to find.
    fn drawable(self) -> Vec<FactLine> {
        let wanted = self.variety(&[]).div_ceil(2).clamp(1, VARIETY);
        if self.variety(&self.guesses) >= wanted {
            return self.guesses;
        }
        let mut kept = Vec::new();
        for guess in &self.guesses {
            kept.push(guess.clone());
            if self.variety(&kept) < wanted {
                kept.pop();
            }
        }
        kept
    }

    /// How many different inputs are drawn, or 0 if some draws fail.
    fn variety(&self, guesses: &[FactLine]) -> usize {
        let (limits, guessed) = (facts::lines(&self.stated.limits), facts::lines(guesses));
        let constraints = Constraints { limits, guessed, unread: Vec::new() };
        let sampler = Sampler { constraints: &constraints, parameters: self.evidence.parameters };
        let mut rng = Rng::new(1);
        let inputs =
            (0..DRAWS).map(|number| sampler.draw(&mut rng, Reach::small(3 + number % 8)).ok());
        inputs.collect::<Option<HashSet<_>>>().map_or(0, |inputs| inputs.len())
    }
}
