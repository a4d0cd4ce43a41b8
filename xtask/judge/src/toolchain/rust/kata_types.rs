//! The `Input`, the `Answer` and the type aliases that a kata's `lib.rs` declares.

use std::collections::HashSet;

use super::variables;
use crate::model::signature::{Signature, Type};
use crate::syntax::{Grammar, Node, Syntax};

/// An alias may name itself in a kata that does not compile.
const MOST_DEPTH: usize = 32;

/// Each type is as it was written.
pub struct KataTypes {
    fields: Vec<InputField>,
    pub answer: String,
    aliases: Vec<Alias>,
}

pub struct InputField {
    pub name: String,
    pub kind: String,
    /// Its name in a case file.
    key: String,
}

struct Alias {
    name: String,
    kind: String,
    /// Whole lines.
    comment: String,
}

impl KataTypes {
    pub fn read(library: &str) -> Option<Self> {
        let syntax = Syntax::of(Grammar::Rust, library);
        let is_input = |item: &Node| {
            item.kind() == "struct_item" && text(*item, "name").as_deref() == Some("Input")
        };
        let input = syntax.root().children().find(is_input)?.field("body")?;
        let fields = annotated(input, "field_declaration").into_iter().map(|(field, notes)| {
            let name = text(field, "name")?;
            let key = notes.into_iter().find_map(serde_rename);
            let key = key.unwrap_or(name.trim_start_matches("r#")).to_owned();
            Some(InputField { name, kind: text(field, "type")?, key })
        });
        let aliases =
            annotated(syntax.root(), "type_item").into_iter().filter_map(|(item, notes)| {
                let lines = notes.iter().map(|note| note.text()).filter(|it| it.starts_with("///"));
                let comment = lines.map(|line| line.trim_end().to_owned() + "\n").collect();
                let alias = Alias { name: text(item, "name")?, kind: text(item, "type")?, comment };
                item.field("type_parameters").is_none().then_some(alias)
            });
        let mut aliases: Vec<Alias> = aliases.collect();
        let answer = aliases.remove(aliases.iter().position(|alias| alias.name == "Answer")?).kind;
        Some(Self { fields: fields.collect::<Option<_>>()?, answer, aliases })
    }

    /// Those of a kata that has the very types of its signature.
    pub fn of(signature: &Signature) -> Self {
        let pairs = variables(signature).into_iter().zip(&signature.params);
        let fields = pairs.map(|(name, param)| InputField {
            name,
            kind: param.kind.to_string(),
            key: param.name.clone(),
        });
        Self {
            fields: fields.collect(),
            answer: signature.returns.to_string(),
            aliases: Vec::new(),
        }
    }

    /// That of a parameter. `rename_all` leaves a field with the name of the parameter's `variable`.
    pub fn field(&self, parameter: &str, variable: &str) -> Option<&InputField> {
        let by_key = self.fields.iter().find(|field| field.key == parameter);
        by_key.or_else(|| self.fields.iter().find(|field| field.name == variable))
    }

    /// The type without its aliases.
    pub fn resolve(&self, kind: &str) -> Option<Type> {
        self.resolve_within(Type::parse(kind), MOST_DEPTH)
    }

    fn resolve_within(&self, kind: Type, depth: usize) -> Option<Type> {
        let inner = |kind| self.resolve_within(kind, depth.checked_sub(1)?);
        Some(match kind {
            Type::List(item) => Type::List(inner(*item)?.into()),
            Type::Array(item, length) => Type::Array(inner(*item)?.into(), length),
            Type::Other(name) if name == "Answer" => inner(Type::parse(&self.answer))?,
            Type::Other(name) => match self.aliases.iter().find(|alias| alias.name == name) {
                Some(alias) => inner(Type::parse(&alias.kind))?,
                None => Type::Other(name),
            },
            plain => plain,
        })
    }

    /// The declarations of the aliases that `kinds` name, and of those that these name in turn.
    pub fn aliases_in<'k>(&'k self, kinds: impl Iterator<Item = &'k str>) -> Vec<String> {
        let (mut pending, mut named): (Vec<&str>, _) = (kinds.collect(), HashSet::new());
        while let Some(kind) = pending.pop() {
            for word in kind.split(|letter: char| !letter.is_alphanumeric() && letter != '_') {
                let alias = self.aliases.iter().find(|alias| alias.name == word);
                pending.extend(alias.filter(|_| named.insert(word)).map(|it| it.kind.as_str()));
            }
        }
        let needed = self.aliases.iter().filter(|alias| named.contains(alias.name.as_str()));
        needed
            .map(|Alias { name, kind, comment }| format!("{comment}type {name} = {kind};"))
            .collect()
    }
}

fn text(node: Node, field: &str) -> Option<String> {
    Some(node.field(field)?.text().to_owned())
}

/// Each child of this `kind`, with the comments and the attributes before it.
fn annotated<'s>(scope: Node<'s>, kind: &str) -> Vec<(Node<'s>, Vec<Node<'s>>)> {
    let (mut found, mut notes) = (Vec::new(), Vec::new());
    for node in scope.walk(|_| false) {
        if node.is_comment() || node.kind() == "attribute_item" {
            notes.push(node);
        } else if node.kind() == kind {
            found.push((node, std::mem::take(&mut notes)));
        } else {
            notes.clear();
        }
    }
    found
}

/// The name in `#[serde(rename = "…")]`.
fn serde_rename(attribute: Node<'_>) -> Option<&str> {
    let mut parts = attribute.descendants().skip_while(|part| part.text() != "rename");
    parts.find(|part| part.kind() == "string_content").map(Node::text)
}
