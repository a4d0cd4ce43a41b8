//! Reads a statement line by line, and decides which lines were wholly understood.

use std::collections::{HashMap, HashSet};

use kata_judge::model::constraints::{Measurement, Rule, Sign};
use kata_judge::model::signature::Type;

use super::clause::{ClauseReader, LooseRange};
use super::facts::{self, Evidence, Fact, FactLine};
use super::section::{self, LineRegion, StatementLine};
use super::syntax::{self, restricts};
use super::terms::{InputPart, Term};
use super::tokens::LimitToken::{self, Cue as Is, Label, Row, Terms};
use super::tokens::{self, Glossary};
use super::vocabulary::Cue::{self, *};

/// The most letters of a line that are read or quoted.
const MOST_LETTERS: usize = 600;

type RuleTest = fn(&Rule) -> bool;

/// Words that may describe the input in the body, each with the kind of limit that says the same.
const DESCRIPTIONS: [(&[Cue], RuleTest); 6] = [
    (&[Distinct, Repeated, Permutation], |rule| matches!(rule, Rule::Distinct(_))),
    (&[Ascending], |rule| matches!(rule, Rule::Ascending(_))),
    (&[Descending], |rule| matches!(rule, Rule::Descending(_))),
    (&[Same, Square], |rule| {
        matches!(rule, Rule::Compare(_, Sign::Equal, _) | Rule::Remainder { .. })
    }),
    (&[MadeOf], |rule| matches!(rule, Rule::OneOf(..) | Rule::Letters(..) | Rule::Among(..))),
    (&[Tree], |rule| matches!(rule, Rule::Acyclic(_))),
];

#[derive(Default)]
pub(super) struct Stated {
    pub(super) limits: Vec<FactLine>,
    pub(super) unread: Vec<String>,
    /// What the unread lines seem to say, and the examples bear out.
    pub(super) hints: Vec<FactLine>,
    pub(super) ranges: Vec<LooseRange>,
    pub(super) mentions: Vec<Mention>,
    /// All that the statement has in quotation marks.
    pub(super) quoted: HashSet<String>,
}

/// The words of an unread line.
pub(super) struct Mention {
    pub(super) tokens: Vec<LimitToken>,
    /// The parameters that it or its parent names. With none, it may be about any.
    about: Vec<String>,
}

/// A line that the next may be a sub-item of.
#[derive(Clone, Default)]
struct ParentLine {
    indent: usize,
    subjects: Vec<Term>,
    is_conditional: bool,
}

/// What the clauses of one line have given so far.
#[derive(Default)]
struct LineReading {
    /// What it says holds only in some cases, or is said not to happen.
    is_conditional: bool,
    is_understood: bool,
    /// Some clause was not read, harmless or not.
    has_passed_over: bool,
    first_subjects: Option<Vec<Term>>,
    subjects: Vec<Term>,
    limits: Vec<FactLine>,
    hints: Vec<FactLine>,
    ranges: Vec<LooseRange>,
}

struct StatementReader<'r> {
    evidence: &'r Evidence<'r>,
    glossary: Glossary,
    has_section: bool,
    /// The limits that the first reading found.
    known: Vec<Rule>,
    /// For each parameter, the last line that names it and was passed over.
    descriptions: HashMap<String, String>,
    parents: Vec<ParentLine>,
    stated: Stated,
}

pub(super) fn read(lines: &[String], evidence: &Evidence) -> Stated {
    let (lines, left_over) = section::select(lines);
    let mut reader = StatementReader {
        evidence,
        glossary: Glossary::of(evidence),
        has_section: lines.iter().any(|line| line.region == LineRegion::Limits),
        known: Vec::new(),
        descriptions: HashMap::new(),
        parents: Vec::new(),
        stated: Stated::default(),
    };
    // A name may be used above the line that gives it, so the first reading only learns names.
    lines.iter().for_each(|line| reader.line(line));
    reader.known = reader.stated.limits.iter().flat_map(|it| it.line.rules.clone()).collect();
    (reader.stated, reader.parents) = Default::default();
    lines.iter().for_each(|line| reader.line(line));
    reader.quote_descriptions();
    reader.stated.unread.extend(left_over.map(|line| start_of(line).to_owned()));
    reader.stated
}

impl Stated {
    /// Whether an unread line that may be about this part has one of the cues.
    pub(super) fn mentions(&self, part: &InputPart, cues: &[Cue]) -> bool {
        self.about(part).any(|tokens| has_any(tokens, cues))
    }

    pub(super) fn about(&self, part: &InputPart) -> impl Iterator<Item = &[LimitToken]> {
        let is_about =
            |it: &&Mention| it.about.is_empty() || it.about.contains(&part.place.parameter);
        self.mentions.iter().filter(is_about).map(|mention| &mention.tokens[..])
    }
}

impl StatementReader<'_> {
    fn line(&mut self, line: &StatementLine) {
        let text = start_of(line.text);
        let tokens = tokens::cut(text, &self.glossary);
        self.parents.retain(|parent| parent.indent < line.indent);
        let parent = self.parents.last().cloned().unwrap_or_default();
        let clauses = syntax::clauses(&tokens);
        let is_limit =
            line.region == LineRegion::Limits || clauses.iter().any(|it| self.may_restrict(it));
        let mut reading = LineReading {
            is_conditional: parent.is_conditional
                || clauses.iter().any(|it| has_any(it, &[Condition, Promise]) && !is_harmless(it)),
            is_understood: text.len() == line.text.len(),
            subjects: parent.subjects.clone(),
            ..LineReading::default()
        };
        clauses.into_iter().for_each(|clause| self.clause(clause, line.region, &mut reading));

        let subjects = reading.first_subjects.unwrap_or(parent.subjects);
        if reading.is_understood || is_limit {
            reading.limits.into_iter().for_each(|fact| facts::add(&mut self.stated.limits, fact));
        }
        let is_conditional =
            parent.is_conditional || tokens.iter().rev().take(2).any(|it| *it == Is(Condition));
        let named =
            tokens.iter().flat_map(|it| if let Terms(terms) = it { &terms[..] } else { &[] });
        for term in named.clone() {
            match term {
                Term::Quoted(quoted) => _ = self.stated.quoted.insert(quoted.clone()),
                Term::Part(part) if reading.has_passed_over => {
                    self.descriptions.insert(part.place.parameter.clone(), text.to_owned());
                }
                _ => {}
            }
        }
        if !reading.is_understood && is_limit && !self.stated.unread.iter().any(|it| it == text) {
            let parts = named
                .chain(&subjects)
                .filter_map(Term::part)
                .filter(|it| it.is_many() || !it.is_number());
            let about = parts.map(|part| part.place.parameter.clone()).collect();
            self.stated.unread.push(text.to_owned());
            self.stated.hints.append(&mut reading.hints);
            self.stated.ranges.append(&mut reading.ranges);
            self.stated.mentions.push(Mention { tokens, about });
        }
        self.parents.push(ParentLine { indent: line.indent, subjects, is_conditional });
    }

    fn clause(&mut self, mut clause: Vec<LimitToken>, region: LineRegion, line: &mut LineReading) {
        let (is_harmless, is_denied) = (is_harmless(&clause), has_any(&clause, &[Not, Condition]));
        let only_shapes = only_shapes(&clause);
        let mut facts = self.glossary.name_sides(&mut clause).unwrap_or_default();
        let is_harmless = is_harmless && facts.is_empty();
        let mut clause = syntax::fold(clause);
        if region == LineRegion::Limits {
            self.glossary.name_amounts(&mut clause);
        }
        let subjects = std::mem::take(&mut line.subjects);
        let mut read = ClauseReader::read(&clause, subjects, &mut self.glossary, self.evidence);
        if read.has_own_subject && line.first_subjects.is_none() {
            let parts = read.subjects.iter().filter_map(Term::part);
            line.first_subjects = Some(parts.cloned().map(Term::Part).collect());
        }
        facts.append(&mut read.facts);
        let count = facts.len();
        let mut facts: Vec<FactLine> = facts.into_iter().filter_map(Fact::with_line).collect();
        let is_expressible = facts.len() == count;
        facts.retain(|it| self.evidence.bears_out(&it.line));
        line.has_passed_over |= !read.is_understood;
        let is_understood =
            is_expressible && (read.is_understood || only_shapes && facts.len() == 1);
        if is_understood && (facts.len() == count || only_shapes) && !line.is_conditional {
            line.limits.append(&mut facts);
        } else if !is_harmless {
            line.is_understood = false;
            if read.is_understood || line.first_subjects.is_some() && !is_denied {
                line.hints.append(&mut facts);
            }
            line.ranges.push(read.range);
        }
        line.subjects = read.subjects;
    }

    /// Where no limit says what a parameter's numbers or letters may be, its description may.
    fn quote_descriptions(&mut self) {
        let rules: Vec<Rule> =
            facts::lines(&self.stated.limits).into_iter().flat_map(|it| it.rules).collect();
        for leaf in self.evidence.wholes().map(|whole| whole.leaf()) {
            let name = &leaf.place.parameter;
            let is_limited = rules.iter().any(|rule| match rule {
                Rule::OneOf(place, _)
                | Rule::Among(place, _)
                | Rule::Like(place, _)
                | Rule::Letters(place, _) => place.parameter == *name,
                _ => rule
                    .quantities()
                    .iter()
                    .any(|it| it.measure == Measurement::Number && it.place.parameter == *name),
            });
            let is_named = self.stated.mentions.iter().any(|it| it.about.contains(name));
            let line = self.descriptions.get(name).filter(|it| !self.stated.unread.contains(it));
            self.stated.unread.extend(
                line.filter(|_| !is_limited && !is_named && leaf.kind != Type::Bool).cloned(),
            );
        }
    }

    /// For a clause of the body, where most tell the task.
    fn may_restrict(&self, tokens: &[LimitToken]) -> bool {
        let names_input =
            tokens.iter().any(|it| matches!(it, Terms(terms) if terms[0].part().is_some()));
        let given = tokens.iter().position(|token| *token == Is(Given));
        // Korean describes the input before the verb, and English after it.
        let is_english =
            tokens.iter().filter(|it| matches!(it, Label(_))).count() > tokens.len() / 4;
        let description =
            given.map_or(&[][..], |at| if is_english { tokens } else { &tokens[..at] });
        let is_news = |&(cues, says_it): &(&[Cue], RuleTest)| {
            has_any(description, cues) && !self.known.iter().any(says_it)
        };
        has_any(tokens, &[Promise])
            || given.is_some() && has_any(tokens, &[Always])
            || DESCRIPTIONS.iter().any(is_news)
            || !self.has_section && restricts(tokens) && (names_input || given.is_some())
    }
}

/// Whether a clause is plainly about the answer, about what a value means, or about what may happen.
fn is_harmless(clause: &[LimitToken]) -> bool {
    let bounds =
        clause.iter().any(|it| matches!(it, Is(Compare(..) | BoundBefore(..) | BoundAfter(..))));
    match () {
        () if has_any(clause, &[Promise, Given, Always]) => false,
        () if has_any(clause, &[Returns]) => {
            !bounds || has_any(clause, &[Condition]) || clause.last() == Some(&Is(Returns))
        }
        () if clause.last() == Some(&Is(Allows)) => {
            !bounds && !has_any(clause, &[Restricts, Operator('-')])
        }
        () => explains(clause) && !clause.iter().any(is_form),
    }
}

fn explains(clause: &[LimitToken]) -> bool {
    has_any(clause, &[Explains]) && !restricts(clause) && !has_any(clause, &[Not])
}

fn is_form(token: &LimitToken) -> bool {
    match token {
        Terms(terms) => {
            matches!(&terms[0], Term::Quoted(text) if text.len() > 1 && text.contains([' ', ':', '.']))
        }
        _ => matches!(token, Row(_) | Is(Clock(_))),
    }
}

/// Whether a clause gives a row or a form, and then only explains it.
fn only_shapes(clause: &[LimitToken]) -> bool {
    let at = clause.iter().position(|token| matches!(token, Row(_) | Is(Clock(_))));
    at.is_some_and(|at| !restricts(&clause[..at]) && is_harmless(&clause[at + 1..]))
}

fn has_any(tokens: &[LimitToken], cues: &[Cue]) -> bool {
    tokens.iter().any(|token| matches!(token, Is(cue) if cues.contains(cue)))
}

fn start_of(line: &str) -> &str {
    line.char_indices().nth(MOST_LETTERS).map_or(line, |(end, _)| &line[..end])
}
