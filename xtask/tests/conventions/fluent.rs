//! Compares Fluent files with the macro calls that ask for their messages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// A message's id, and the names of its arguments.
pub type Call = (String, BTreeSet<String>);

/// Their form depends on the last sound of the word before them.
const PARTICLES: &str =
    "이 가 은 는 을 를 과 와 로 으로 나 이나 라 이라 랑 이랑 예요 이에요 였 이었";

/// Every `name!("id", …)` in the Rust files below `folder`.
pub fn calls(folder: &Path, name: &str) -> Vec<Call> {
    let mut found = Vec::new();
    for file in WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path()) {
        if file.extension().is_some_and(|end| end == "rs") {
            collect(fs::read_to_string(file).unwrap().parse().unwrap(), name, &mut found);
        }
    }
    found
}

fn collect(code: TokenStream, name: &str, found: &mut Vec<Call>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if at >= 2 && format!("{}{}", tokens[at - 2], tokens[at - 1]) == format!("{name}!") {
            let words: Vec<String> = group.stream().into_iter().map(|it| it.to_string()).collect();
            let is_name = |part: &&[String]| {
                part.first().is_some_and(|it| it.starts_with(char::is_alphabetic))
                    && part.get(1).is_none_or(|it| it == "=")
            };
            let names = words.split(|word| word == ",").filter(is_name).map(|part| part[0].clone());
            found.push((words[0].trim_matches('"').to_owned(), names.collect()));
        }
        collect(group.stream(), name, found);
    }
}

#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
    particles: Vec<String>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        let mut follows_value = false;
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => {
                    follows_value = self.read_expression(expression);
                }
                PatternElement::TextElement { value } if std::mem::take(&mut follows_value) => {
                    let rest = value.trim_start_matches(['`', '"', '\'', ')', ']']);
                    let word = rest.split(|it: char| !it.is_alphabetic()).next().unwrap();
                    let depends = |it| word == it || it == "으로" && word.starts_with(it);
                    self.particles.extend(PARTICLES.split(' ').any(depends).then(|| word.into()));
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    /// Whether it inserts a value.
    fn read_expression(&mut self, expression: &Expression<&str>) -> bool {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => self.references.insert(id.name.into()),
            _ => return false,
        };
        let Expression::Select { variants, .. } = expression else {
            return matches!(inline, InlineExpression::VariableReference { .. });
        };
        variants.iter().for_each(|variant| self.read(&variant.value));
        false
    }
}

/// The messages of one language.
pub struct Messages {
    by_id: BTreeMap<String, Message>,
    flaws: Vec<String>,
}

impl Messages {
    /// From a file, or from every file of a folder.
    pub fn read(path: &Path) -> Self {
        let (mut by_id, mut flaws) = (BTreeMap::new(), Vec::new());
        let files = WalkDir::new(path).into_iter().flatten().filter(|it| it.file_type().is_file());
        for text in files.map(|file| fs::read_to_string(file.path()).unwrap()) {
            let resource = fluent_syntax::parser::parse(&*text).unwrap_or_else(|(rest, _)| rest);
            for entry in resource.body {
                match entry {
                    Entry::Message(entry) => {
                        let (id, mut message) = (entry.id.name, Message::default());
                        message.read(&entry.value.unwrap());
                        let particles = message.particles.iter();
                        flaws.extend(particles.map(|it| format!("{id} has {it} after a value")));
                        let earlier = by_id.insert(id.to_owned(), message);
                        flaws.extend(earlier.map(|_| format!("{id} is there twice")));
                    }
                    Entry::Junk { content } => flaws.push(format!("cannot read {content:?}")),
                    _ => {}
                }
            }
        }
        Self { by_id, flaws }
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.by_id.keys()
    }

    /// Messages that are broken, missing or unused, or that take other arguments than they are given.
    pub fn complaints(&self, calls: &[Call]) -> Vec<String> {
        let (mut complaints, mut used) = (self.flaws.clone(), BTreeSet::new());
        for (id, given) in calls {
            let (mut pending, mut taken) = (vec![id], BTreeSet::new());
            while let Some(id) = pending.pop() {
                used.insert(id);
                let Some(message) = self.by_id.get(id) else {
                    complaints.push(format!("{id} is missing"));
                    continue;
                };
                taken.extend(message.variables.iter().cloned());
                pending.extend(&message.references);
            }
            if self.by_id.contains_key(id) && taken != *given {
                complaints.push(format!("{id} takes {taken:?}, but is given {given:?}"));
            }
        }
        let unused = self.ids().filter(|id| !used.contains(id));
        complaints.extend(unused.map(|id| format!("{id} is not used")));
        complaints
    }
}
