//! Reads a statement line by line, into limits, and claims that were not wholly understood.

use std::collections::{HashMap, HashSet};

use super::claim::{Claim, has_any};
use super::clause::ClauseReader;
use super::facts::{self, Evidence, Fact, FactLine};
use super::section::{self, LineRegion, StatementLine};
use super::syntax::{self, restricts};
use super::terms::{InputPart, Term};
use super::tokens::LimitToken::{self, Cue as Is, Label, Row, Terms, Unknown};
use super::tokens::{self, Glossary};
use super::vocabulary::Cue::*;

/// The most letters of a line that are read or quoted.
const MOST_LETTERS: usize = 600;

#[derive(Default)]
pub(super) struct Stated {
    pub(super) limits: Vec<FactLine>,
    pub(super) claims: Vec<Claim>,
    /// The beginnings of what was too long to read.
    pub(super) cut_off: Vec<String>,
    /// For each parameter, the last line that names it and was not wholly understood.
    pub(super) descriptions: HashMap<String, String>,
    /// All that the statement has in quotation marks.
    pub(super) quoted: HashSet<String>,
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
    /// What it says holds only in some cases.
    is_conditional: bool,
    first_subjects: Option<Vec<Term>>,
    subjects: Vec<Term>,
    limits: Vec<FactLine>,
    claims: Vec<Claim>,
}

struct StatementReader<'r> {
    evidence: &'r Evidence<'r>,
    glossary: Glossary,
    has_section: bool,
    parents: Vec<ParentLine>,
    stated: Stated,
}

pub(super) fn read(lines: &[String], evidence: &Evidence) -> Stated {
    let (lines, left_over) = section::select(lines);
    let mut reader = StatementReader {
        evidence,
        glossary: Glossary::of(evidence),
        has_section: lines.iter().any(|line| line.region == LineRegion::Limits),
        parents: Vec::new(),
        stated: Stated::default(),
    };
    // A name may be used above the line that gives it, so the first reading only learns names.
    lines.iter().for_each(|line| reader.line(line));
    (reader.stated, reader.parents) = Default::default();
    lines.iter().for_each(|line| reader.line(line));
    reader.stated.cut_off.extend(left_over.map(|line| start_of(line).to_owned()));
    reader.stated
}

impl StatementReader<'_> {
    fn line(&mut self, line: &StatementLine) {
        let text = start_of(line.text);
        let tokens = tokens::cut(text, &self.glossary);
        self.parents.retain(|parent| parent.indent < line.indent);
        let parent = self.parents.last().cloned().unwrap_or_default();
        let clauses = syntax::clauses(&tokens);
        let is_limit = line.region == LineRegion::Limits
            || !self.has_section && clauses.iter().any(|it| may_restrict(it));
        let mut reading = LineReading {
            is_conditional: parent.is_conditional,
            subjects: parent.subjects.clone(),
            ..LineReading::default()
        };
        clauses.into_iter().for_each(|clause| self.clause(clause, line.region, &mut reading));

        let subjects = reading.first_subjects.unwrap_or(parent.subjects);
        if is_limit || reading.claims.is_empty() {
            reading.limits.into_iter().for_each(|fact| facts::add(&mut self.stated.limits, fact));
        }
        let named =
            tokens.iter().flat_map(|it| if let Terms(terms) = it { &terms[..] } else { &[] });
        for term in named.clone() {
            match term {
                Term::Quoted(quoted) => _ = self.stated.quoted.insert(quoted.clone()),
                Term::Part(part) if !reading.claims.is_empty() => {
                    self.stated.descriptions.insert(part.place.parameter.clone(), text.to_owned());
                }
                _ => {}
            }
        }
        // A lone number is named in passing, as in `n개의 점`, unless the line is about it.
        let is_topic = |part: &InputPart| {
            let is_subject = matches!(&tokens[..], [Terms(_), Is(Topic | And), ..]);
            is_subject || part.is_many() || !part.is_number()
        };
        let parts = named.chain(&subjects).filter_map(Term::part).filter(|it| is_topic(it));
        let about = Vec::from_iter(parts.map(|part| part.place.parameter.clone()));
        let labels = Vec::from_iter(tokens.windows(2).filter_map(|pair| match pair {
            [Label(name), Is(Topic | And)] => Some(name.clone()),
            _ => None,
        }));
        let is_instance = tokens.iter().take(2).any(|it| *it == Is(Instance));
        for claim in reading.claims.into_iter().filter(|_| !is_instance) {
            let (line, about, labels) = (text.to_owned(), about.clone(), labels.clone());
            self.stated.claims.push(Claim { line, about, labels, is_limit, ..claim });
        }
        self.stated
            .cut_off
            .extend((is_limit && text.len() < line.text.len()).then(|| text.to_owned()));
        let is_conditional =
            parent.is_conditional || tokens.iter().rev().take(2).any(|it| *it == Is(Condition));
        self.parents.push(ParentLine { indent: line.indent, subjects, is_conditional });
    }

    fn clause(&mut self, tokens: Vec<LimitToken>, region: LineRegion, line: &mut LineReading) {
        let mut clause = tokens.clone();
        let only_shapes = only_shapes(&clause);
        line.is_conditional |= has_any(&clause, &[Condition]) && !is_harmless(&clause);
        let mut facts = self.glossary.name_sides(&mut clause).unwrap_or_default();
        let mut clause = syntax::fold(clause);
        if region == LineRegion::Limits {
            self.glossary.name_amounts(&mut clause);
        }
        let subjects = std::mem::take(&mut line.subjects);
        let mut read = ClauseReader::read(&clause, subjects, &mut self.glossary, self.evidence);
        let subjects = Vec::from_iter(read.subjects.iter().filter_map(Term::part).cloned());
        if read.has_own_subject && line.first_subjects.is_none() {
            line.first_subjects = Some(subjects.iter().cloned().map(Term::Part).collect());
        }
        facts.append(&mut read.facts);
        let count = facts.len();
        let mut facts: Vec<FactLine> = facts.into_iter().filter_map(Fact::with_line).collect();
        let is_expressible = facts.len() == count;
        facts.retain(|it| self.evidence.bears_out(&it.line));
        let is_understood =
            is_expressible && (read.is_understood || only_shapes && facts.len() == 1);
        if is_understood && (facts.len() == count || only_shapes) && !line.is_conditional {
            line.limits.append(&mut facts);
        } else {
            let is_denied = has_any(&tokens, &[Not, Absent, Condition, Returns, Answer]);
            // An unknown subject of its own takes the place of the one before.
            let has_other_subject = !read.has_own_subject
                && tokens.windows(2).any(|it| it == [Unknown, Is(Topic)])
                && !has_any(&tokens, &[Length]);
            let misses_length = has_any(&tokens, &[Length])
                && !facts.iter().any(|it| matches!(it.fact, Fact::Compare(Term::Length(_), ..)));
            let is_whole = facts.len() == count && !line.is_conditional;
            facts.retain(|_| is_whole && !is_denied && !has_other_subject && !misses_length);
            read.subjects = read.named;
            line.claims.push(Claim {
                line: String::new(),
                tokens,
                subjects,
                about: Vec::new(),
                labels: Vec::new(),
                range: read.range,
                has_open_bound: read.has_open_bound,
                facts,
                is_limit: false,
                is_settled: false.into(),
            });
        }
        line.subjects = read.subjects;
    }
}

/// For a clause of a statement that has no section of limits.
fn may_restrict(tokens: &[LimitToken]) -> bool {
    let names_input =
        tokens.iter().any(|it| matches!(it, Terms(terms) if terms[0].part().is_some()));
    restricts(tokens) && (names_input || has_any(tokens, &[Given]))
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
    has_any(clause, &[Explains]) && !restricts(clause) && !has_any(clause, &[Not, Absent])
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

fn start_of(line: &str) -> &str {
    line.char_indices().nth(MOST_LETTERS).map_or(line, |(end, _)| &line[..end])
}
