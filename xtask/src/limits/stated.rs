//! Reads a statement line by line, and decides which lines were wholly understood.

use super::clause::{ClauseReader, LooseRange};
use super::facts::{self, Evidence, Fact};
use super::section::{self, Region, StatementLine};
use super::syntax::{self, restricts};
use super::terms::Term;
use super::tokens::LimitToken::{self, Cue as Is, Row, Terms};
use super::tokens::{self, Glossary};
use super::vocabulary::Cue::{self, *};

/// The most letters of a line that are read or quoted.
const MOST_LETTERS: usize = 600;

#[derive(Default)]
pub(super) struct Stated {
    pub(super) limits: Vec<Fact>,
    pub(super) unread: Vec<String>,
    /// What the unread lines seem to say, and the examples bear out.
    pub(super) hints: Vec<Fact>,
    pub(super) ranges: Vec<LooseRange>,
    /// The tokens of the unread lines.
    pub(super) mentions: Vec<LimitToken>,
}

/// A line that the next may be a sub-item of.
#[derive(Clone, Default)]
struct ParentLine {
    indent: usize,
    subjects: Vec<Term>,
    is_conditional: bool,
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
        has_section: lines.iter().any(|line| line.region == Region::Limits),
        parents: Vec::new(),
        stated: Stated::default(),
    };
    // A name may be used above the line that gives it, so the first reading only learns names.
    lines.iter().for_each(|line| reader.line(line));
    (reader.stated, reader.parents) = Default::default();
    lines.iter().for_each(|line| reader.line(line));
    reader.stated.unread.extend(left_over.map(|line| start_of(line).to_owned()));
    reader.stated
}

impl Stated {
    pub(super) fn mentions(&self, cues: &[Cue]) -> bool {
        has_any(&self.mentions, cues)
    }
}

impl StatementReader<'_> {
    fn line(&mut self, line: &StatementLine) {
        let text = start_of(line.text);
        let tokens = tokens::cut(text, &self.glossary);
        self.parents.retain(|parent| parent.indent < line.indent);
        let parent = self.parents.last().cloned().unwrap_or_default();
        let clauses = syntax::clauses(&tokens);
        let is_conditional = parent.is_conditional
            || clauses.iter().any(|it| has_any(it, &[Condition, Promise]) && !is_harmless(it));

        let mut found = Stated::default();
        let (mut subjects, mut first_subjects) = (parent.subjects.clone(), None);
        let mut is_understood = text.len() == line.text.len();
        for mut clause in clauses {
            let (is_harmless, is_denied) =
                (is_harmless(&clause), has_any(&clause, &[Not, Condition]));
            let mut facts = self.glossary.name_sides(&mut clause).unwrap_or_default();
            let mut clause = syntax::fold(clause);
            if line.region == Region::Limits {
                self.glossary.name_amounts(&mut clause);
            }
            let mut read = ClauseReader::read(&clause, subjects, &mut self.glossary, self.evidence);
            if read.has_own_subject {
                first_subjects.get_or_insert_with(|| read.subjects.clone());
            }
            let is_harmless = is_harmless && facts.is_empty();
            facts.append(&mut read.facts);
            let count = facts.len();
            facts.retain(|fact| self.evidence.bears_out(fact));
            if read.is_understood && facts.len() == count && !is_conditional {
                found.limits.append(&mut facts);
            } else if !is_harmless {
                is_understood = false;
                let is_likely = read.is_understood || first_subjects.is_some() && !is_denied;
                found.hints.extend(facts.into_iter().filter(|_| is_likely));
                found.ranges.push(read.range);
            }
            subjects = read.subjects;
        }

        let wholes = |terms: Vec<Term>| {
            terms.iter().filter_map(Term::part).cloned().map(Term::Part).collect()
        };
        let subjects = first_subjects.map_or(parent.subjects, wholes);
        self.parents.push(ParentLine { indent: line.indent, subjects, is_conditional });
        if is_understood || line.region == Region::Limits || self.may_restrict(&tokens) {
            found.limits.into_iter().for_each(|fact| facts::add(&mut self.stated.limits, fact));
            self.stated.hints.append(&mut found.hints);
            self.stated.ranges.append(&mut found.ranges);
            if !is_understood && !self.stated.unread.iter().any(|known| known == text) {
                self.stated.unread.push(text.to_owned());
                self.stated.mentions.extend(tokens);
            }
        }
    }

    /// For a line of the body, where most lines tell the task.
    fn may_restrict(&self, tokens: &[LimitToken]) -> bool {
        let names_input =
            tokens.iter().any(|it| matches!(it, Terms(terms) if terms[0].part().is_some()));
        let shapes = [
            Distinct,
            Repeated,
            Permutation,
            Ascending,
            Descending,
            Same,
            Square,
            MadeOf,
            Restricts,
        ];
        let given = tokens.iter().rposition(|token| *token == Is(Given));
        // Korean describes the input before the verb, and English after it.
        let description = given.map(|at| if at < 3 { tokens } else { &tokens[..at] });
        has_any(tokens, &[Promise])
            || given.is_some() && has_any(tokens, &[Always])
            || description.is_some_and(|it| has_any(it, &shapes))
            || !self.has_section && restricts(tokens) && (names_input || given.is_some())
    }
}

/// Whether a clause is plainly about the answer, about what a value means, or about what may happen.
fn is_harmless(clause: &[LimitToken]) -> bool {
    let has_form = clause.iter().any(|token| match token {
        Terms(terms) => matches!(&terms[0], Term::Quoted(text) if text.contains([' ', ':', '.']) && text.len() > 1),
        _ => matches!(token, Row(_)),
    });
    let bounds =
        clause.iter().any(|it| matches!(it, Is(Compare(..) | BoundBefore(..) | BoundAfter(..))));
    match () {
        () if has_any(clause, &[Promise, Given, Always]) => false,
        () if has_any(clause, &[Returns]) => !bounds || has_any(clause, &[Condition]),
        () if clause.last() == Some(&Is(Allows)) => {
            !bounds && !has_any(clause, &[Restricts, Letters(" "), Operator('-')])
        }
        () => {
            has_any(clause, &[Explains])
                && !restricts(clause)
                && !has_any(clause, &[Not])
                && !has_form
        }
    }
}

fn has_any(tokens: &[LimitToken], cues: &[Cue]) -> bool {
    tokens.iter().any(|token| matches!(token, Is(cue) if cues.contains(cue)))
}

fn start_of(line: &str) -> &str {
    line.char_indices().nth(MOST_LETTERS).map_or(line, |(end, _)| &line[..end])
}
