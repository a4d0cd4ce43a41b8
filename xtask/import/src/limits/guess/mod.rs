//! What the examples add to the limits that were wholly understood.
//!
//! A claim that they bear out becomes a limit. Anything else that they all keep is a guess, which
//! some random inputs break.

mod known;
mod numbers;
mod promises;
mod ranges;
mod shapes;
mod templates;
mod texts;

use std::collections::HashSet;

use kata_judge::Rng;
use kata_judge::model::constraints::{Constraints, Rule};
use kata_judge::sampler::{Reach, Sampler};
use serde_json::Value;

use super::claim::{Binds, Claim};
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
    limits: Vec<FactLine>,
    guesses: Vec<FactLine>,
    /// Those of the limits and the guesses.
    rules: Vec<Rule>,
}

#[derive(Clone, Copy, PartialEq)]
enum Certainty {
    Limit,
    Guess,
}

impl Certainty {
    fn of(is_sure: bool) -> Self {
        if is_sure { Self::Limit } else { Self::Guess }
    }
}

pub(super) fn complete(stated: &Stated, evidence: &Evidence) -> Constraints {
    let rules = facts::lines(&stated.limits).into_iter().flat_map(|line| line.rules).collect();
    let (limits, guesses) = (stated.limits.clone(), Vec::new());
    let mut guesser = Guesser { stated, evidence, limits, guesses, rules };
    let size: usize = evidence.examples.iter().map(facts::size).sum();
    if size <= MOST_VALUES && evidence.parameters.len() <= MOST_PARAMETERS {
        guesser.loose_facts();
        guesser.shapes();
        guesser.templates();
        guesser.texts();
        guesser.ranges();
        guesser.numbers();
        guesser.settle_numberings();
        guesser.promises();
        guesser.keep_drawable();
    }
    guesser.constraints()
}

impl<'g> Guesser<'g> {
    /// Takes the fact if a line can say it and the examples keep it, and says whether that is so.
    fn take(&mut self, fact: Fact, certainty: Certainty) -> bool {
        let Some(new) = fact.with_line().filter(|it| self.evidence.bears_out(&it.line)) else {
            return false;
        };
        if !self.limits.iter().any(|limit| limit.fact.implies(&new.fact)) {
            self.rules.extend_from_slice(&new.line.rules);
            if certainty == Certainty::Limit {
                self.guesses.retain(|guess| !new.fact.implies(&guess.fact));
                facts::add(&mut self.limits, new);
            } else {
                facts::add(&mut self.guesses, new);
            }
        }
        true
    }

    fn guess(&mut self, fact: Fact) -> bool {
        self.take(fact, Certainty::Guess)
    }

    fn limit(&mut self, fact: Fact) -> bool {
        self.take(fact, Certainty::Limit)
    }

    fn claims(&self) -> impl Iterator<Item = &'g Claim> + Clone + use<'g> {
        self.stated.claims.iter()
    }

    /// Those among the limits that may be about this part, and those of the story that name it.
    fn claims_about(&self, part: &InputPart) -> impl Iterator<Item = &'g Claim> + Clone + use<'g> {
        let part = part.clone();
        self.claims().filter(move |it| it.is_about(&part) && (it.is_limit || !it.about.is_empty()))
    }

    fn constraints(self) -> Constraints {
        let mut lines: Vec<(&String, Binds)> = Vec::new();
        for claim in self.claims() {
            match lines.last_mut().filter(|(line, _)| **line == claim.line) {
                Some((_, binds)) if *binds < claim.binds() => *binds = claim.binds(),
                Some(_) => {}
                None => lines.push((&claim.line, claim.binds())),
            }
        }
        let those = |wanted| lines.iter().filter(move |it| it.1 == wanted).map(|it| it.0.clone());
        let others = self.stated.cut_off.iter().chain(self.unexplained()).cloned();
        let mut seen = HashSet::new();
        Constraints {
            unread: those(Binds::AnyInput)
                .chain(others)
                .filter(|it| seen.insert(it.clone()))
                .collect(),
            unread_if_large: those(Binds::LargeInputs).collect(),
            limits: facts::lines(&self.limits),
            guessed: facts::lines(&self.guesses),
        }
    }

    /// The descriptions of what follows a rule that nothing gives: rows that differ in length, and
    /// strings that hold two times.
    fn unexplained(&self) -> impl Iterator<Item = &'g String> {
        let is_ragged = move |whole: &InputPart| {
            let rows = whole.item().filter(|it| it.is_list() && !self.is_grid(it));
            rows.and_then(|it| it.length()).is_some_and(|it| !self.has_stated_end(&it))
        };
        let holds_span = move |whole: &InputPart| {
            let is_span = |text: &String| {
                text.split([' ', ',', '-', '~']).filter(|it| it.contains(':')).count() > 1
            };
            whole.leaf().is_text() && self.strings(&whole.leaf()).iter().any(is_span)
        };
        let wholes = self.evidence.wholes().filter(move |it| is_ragged(it) || holds_span(it));
        wholes.filter_map(|whole| self.stated.descriptions.get(&whole.place.parameter))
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

    /// Drops what leaves the sampler too few inputs to find.
    fn keep_drawable(&mut self) {
        let wanted = self.variety(&self.stated.limits, &[]).div_ceil(2).clamp(1, VARIETY);
        if self.variety(&self.limits, &self.guesses) >= wanted {
            return;
        } else if self.variety(&self.limits, &[]) == 0 {
            self.limits.clone_from(&self.stated.limits);
            self.claims().for_each(|claim| claim.is_settled.set(false));
        }
        for guess in std::mem::take(&mut self.guesses) {
            self.guesses.push(guess);
            if self.variety(&self.limits, &self.guesses) < wanted {
                self.guesses.pop();
            }
        }
    }

    /// How many different inputs are drawn, or 0 if some draws fail.
    fn variety(&self, limits: &[FactLine], guesses: &[FactLine]) -> usize {
        let (limits, guessed) = (facts::lines(limits), facts::lines(guesses));
        let constraints = Constraints { limits, guessed, ..Constraints::default() };
        let sampler = Sampler { constraints: &constraints, parameters: self.evidence.parameters };
        let mut rng = Rng::new(1);
        let inputs =
            (0..DRAWS).map(|number| sampler.draw(&mut rng, Reach::small(3 + number % 8)).ok());
        inputs.collect::<Option<HashSet<_>>>().map_or(0, |inputs| inputs.len())
    }
}
