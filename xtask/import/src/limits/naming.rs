//! The names that a statement gives to parts of the input: `[s, e, k]`, `길이 = n`, `n x m`.

use kata_judge::model::constraints::Sign;

use super::facts::{Evidence, Fact};
use super::terms::{InputPart, Term};
use super::tokens::Glossary;
use super::tokens::LimitToken::{self, Cue as Is, Label, Row, Terms, Unknown};
use super::vocabulary::Cue::*;
use super::vocabulary::is_in_name;

const MOST_NAMES: usize = 200;

impl Glossary {
    pub(super) fn of(evidence: &Evidence) -> Self {
        let named = |part: InputPart| (part.place.parameter.clone(), Term::Part(part));
        Self(evidence.wholes().map(named).take(MOST_NAMES).collect())
    }

    /// A parameter keeps its name.
    fn define(&mut self, name: &str, term: Term) {
        let is_parameter = |term: &Term| matches!(term, Term::Part(InputPart { place, .. }) if place.parameter == name && place.indices.is_empty());
        let is_taken = self.0.iter().any(|(known, term)| known == name && is_parameter(term));
        if !is_taken
            && name.starts_with(char::is_alphabetic)
            && !name.contains(':')
            && self.0.len() < MOST_NAMES
        {
            self.0.retain(|(known, _)| known != name);
            self.0.push((name.to_owned(), term));
        }
    }

    /// Names the columns of `part` and returns their number as a limit, if the examples have as many.
    pub(super) fn name_columns(
        &mut self,
        cells: &[String],
        part: &InputPart,
        evidence: &Evidence,
    ) -> Option<Fact> {
        let row = part.levels().filter(InputPart::is_list).last()?;
        let width = Fact::Compare(row.length()?, Sign::Equal, Term::Number(cells.len() as f64));
        evidence.bears_out(&width.clone().with_line()?.line).then_some(())?;
        for (at, cell) in cells.iter().enumerate() {
            // `번호(code)` and `r 좌표` go by either of their halves.
            let before_gloss = cell.split('(').next().unwrap_or(cell).trim();
            let mut english = cell.split(|it| !is_in_name(it)).filter(|word| !word.is_empty());
            let english = english.next().filter(|_| english.next().is_none());
            for name in [before_gloss].into_iter().chain(english) {
                if cells.iter().filter(|other| other.split([' ', '(']).any(|it| it == name)).count()
                    < 2
                {
                    self.define(name, Term::Part(row.at(at)?));
                }
            }
        }
        Some(width)
    }

    /// Takes `n x m` out of a clause about a grid, and returns what it says.
    pub(super) fn name_sides(&mut self, tokens: &mut Vec<LimitToken>) -> Option<Vec<Fact>> {
        let grid = tokens.iter().find_map(|token| match token {
            Terms(terms) => {
                terms[0].part().filter(|it| it.item().is_some_and(|it| it.item().is_some()))
            }
            _ => None,
        })?;
        let sides = [grid.length()?, grid.item()?.length()?];
        let is_times = |it: &LimitToken| {
            *it == Is(Operator('*')) || matches!(it, Label(x) if x.eq_ignore_ascii_case("x"))
        };
        let is_side = |it: &LimitToken| matches!(it, Label(_) | Terms(_));
        let at = tokens
            .windows(3)
            .position(|it| is_side(&it[0]) && is_times(&it[1]) && is_side(&it[2]))?;
        if tokens.iter().any(|token| matches!(token, Is(Compare(..)))) {
            return None;
        }
        let names: Vec<LimitToken> = tokens.drain(at..at + 3).step_by(2).collect();
        if tokens.get(at) == Some(&Is(Size)) {
            tokens.remove(at);
        }
        let mut facts = Vec::new();
        for (name, side) in names.into_iter().zip(sides).rev() {
            match name {
                Label(name) => self.define(&name, side),
                Terms(terms) => facts.extend(equal(&side, &terms[0])),
                _ => {}
            }
        }
        Some(facts)
    }

    /// Takes `= n` and `= 친구의 수` out of a chain, since they only name its neighbour.
    pub(super) fn name_amounts(&mut self, tokens: &mut Vec<LimitToken>) {
        let is_wording = |token: &&LimitToken| {
            matches!(token, Label(_) | Unknown | Is(Length | Size | Count | Rows | Columns))
        };
        let mut at = 0;
        while at < tokens.len() {
            let (before, after) = (&tokens[..at], &tokens[at + 1..]);
            let (wording, term) = match (before.last(), &tokens[at], after.first()) {
                (Some(Terms(terms)), Is(Compare(Sign::Equal, _)), Some(next))
                    if is_wording(&next) =>
                {
                    (at..at + 1 + after.iter().take_while(is_wording).count(), &terms[0])
                }
                (Some(Label(_)), Is(Compare(Sign::Equal, _)), Some(Terms(terms))) => {
                    (at - 1..at + 1, &terms[0])
                }
                (_, Is(Compare(Sign::Equal, _)), Some(Row(_))) => {
                    tokens[at] = Is(Topic);
                    continue;
                }
                _ => {
                    at += 1;
                    continue;
                }
            };
            // Unknown words may be a formula that was not understood, unless the chain goes on.
            let is_doubtful = tokens[wording.clone()].contains(&Unknown)
                && wording.end == tokens.len()
                && matches!(term, Term::Length(_));
            if term.part().is_none() || is_doubtful {
                at += 1;
                continue;
            }
            if let [Label(name), _] | [_, Label(name)] = &tokens[wording.clone()] {
                self.define(name, term.clone());
            }
            at = wording.start;
            tokens.drain(wording);
        }
    }
}

/// Where both are the rows' one length, it says that they have one.
pub(super) fn equal(left: &Term, right: &Term) -> Option<Fact> {
    match left {
        _ if left != right => Some(Fact::Compare(left.clone(), Sign::Equal, right.clone())),
        Term::Length(rows) if rows.is_many() => Fact::same_length(rows),
        _ => None,
    }
}
