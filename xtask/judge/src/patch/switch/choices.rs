//! Writes the edits of one unit as choices, in each language.

use std::ops::Range;

use super::units::{EditUnit, UnitRole};
use crate::edits::{EditKind, SmallEdit};
use crate::patch::dialect::Dialect;
use crate::patch::{INFERRING, Wrap, piece, risky_piece, using, words};
use crate::syntax::{Grammar, Node};

const JAVA_PRIMITIVES: &str = "boolean_type floating_point_type integral_type";

impl EditUnit<'_> {
    /// `lazy` are the names of the Rust constants that have been made variables.
    pub fn wrap<'e>(
        self,
        dialect: Dialect,
        lazy: &[&str],
        numbers: Range<usize>,
        edits: impl Iterator<Item = &'e SmallEdit>,
    ) -> Wrap {
        let (library, (open, close)) = (dialect.library(), self.brackets(dialect));
        let choice = |(number, edit): (usize, &SmallEdit)| {
            let read = |it: &str| if lazy.contains(&it) { format!("(*{it})") } else { it.into() };
            let code: String = words(&self.edited(dialect, edit)).map(read).collect();
            let text = match (dialect.0, self.role) {
                (Grammar::Rust, _) => format!("{number} => {open}{code}{close},"),
                (_, UnitRole::Statement) => {
                    format!("if ({library}edit() == {number}) {{ {code} }} else")
                }
                _ => format!(
                    "{library}edit() == {number} ? {}{open}{code}{close} :",
                    self.java_cast()
                ),
            };
            let is_name = edit.text.chars().all(|it| it.is_alphanumeric() || it == '_');
            let infers = dialect.0 == Grammar::Rust && edit.kind == EditKind::Whole;
            let text = text + if infers { INFERRING } else { "" };
            let text = text + &using(if is_name { edit.text.clone() } else { number.to_string() });
            if edit.is_risky() { risky_piece(&text) } else { piece(&text) }
        };
        let choices: String = numbers.clone().zip(edits).map(choice).collect();
        let (before, after) = match (dialect.0, self.role) {
            // The attempt's own code comes first, so that it is what decides the type.
            (Grammar::Rust, role) => {
                let before = format!("match {library}edit_in({numbers:?}) {{ 0 => {open}\n ");
                let after = format!("{close},{choices}_ => {library}stop() }}");
                match role {
                    UnitRole::Statement => (before, after + ";"),
                    _ => {
                        let kind = self.rust_type().unwrap_or_default();
                        (format!("({{ let kata_value{kind}; {before}"), after + "; kata_value })")
                    }
                }
            }
            (_, UnitRole::Statement) => (format!("{{ {choices}{{ "), " } }".to_owned()),
            (Grammar::Java, UnitRole::Effect) => {
                (format!("{library}ignore({choices}("), "))".to_owned())
            }
            _ => (format!("({choices}{open}"), format!("{close})")),
        };
        Wrap::new(self.node, before, after).fragile()
    }

    /// They give each choice the same type, so that a compiler finds all the misfits in one go.
    fn brackets(self, dialect: Dialect) -> (String, &'static str) {
        match (dialect.0, self.role) {
            (Grammar::Rust, UnitRole::Statement) => ("{ ".to_owned(), "; }"),
            (Grammar::Rust, UnitRole::Items) => {
                (format!("kata_value = {}items(", dialect.library()), ")")
            }
            (Grammar::Rust, _) => ("kata_value = (".to_owned(), ")"),
            (Grammar::Cpp, UnitRole::Condition) => ("static_cast<bool>(".to_owned(), ")"),
            (Grammar::Cpp, UnitRole::Effect) => ("static_cast<void>(".to_owned(), ")"),
            (Grammar::Cpp, _) => (self.cpp_cast().unwrap_or_default() + "(", ")"),
            _ => ("(".to_owned(), ")"),
        }
    }

    /// That of the declaration whose value it is. Without it, `[&[1], &[2, 3]]` would not compile.
    fn rust_type(self) -> Option<String> {
        let declaration = self.node.parent().filter(|it| it.is("const_item let_declaration"))?;
        Some(format!(": {}", declaration.field("type")?.text().replace('\n', " ")))
    }

    /// `None` where a copy of the value would not do.
    fn cpp_cast(self) -> Option<String> {
        let (node, parent) = (self.node, self.node.parent()?);
        let is_plain = parent.field("declarator").is_none_or(|it| it.is("identifier"));
        let is_bound = parent.is("for_range_loop")
            || parent.field("declarator").is_some_and(|it| it.is("reference_declarator"));
        let declared = parent
            .parent()?
            .field("type")
            .filter(|it| parent.is("init_declarator") && is_plain && it.text() != "auto");
        let is_nameable =
            node.rows().len() == 1 && !node.descendants().any(|it| it.is("lambda_expression"));
        match declared {
            Some(kind) => Some(format!("static_cast<{}>", kind.text().replace('\n', " "))),
            None => (is_nameable && !is_bound)
                .then(|| format!("static_cast<::std::decay_t<decltype({})>>", node.text())),
        }
    }

    /// Without it, javac would blame the first choice for the type of any other.
    fn java_cast(self) -> String {
        let declarator = self
            .node
            .parent()
            .filter(|it| it.is("variable_declarator") && it.field("dimensions").is_none());
        let kind = declarator
            .and_then(|it| it.parent()?.field("type"))
            .filter(|it| it.is(JAVA_PRIMITIVES));
        kind.map(|kind| format!("({})", kind.text())).unwrap_or_default()
    }

    /// Its code with the edit made, on one line.
    fn edited(self, dialect: Dialect, edit: &SmallEdit) -> String {
        let (library, start) = (dialect.library(), self.node.range().start);
        let mut code = self.node.text().to_owned();
        for comment in self.node.descendants().filter(|it| it.is_comment()).map(Node::range) {
            code.replace_range(
                comment.start - start..comment.end - start,
                &" ".repeat(comment.len()),
            );
        }
        let bytes = edit.bytes.start - start..edit.bytes.end - start;
        let (before, old, after) = (&code[..bytes.start], &code[bytes.clone()], &code[bytes.end..]);
        let new = &edit.text;
        let takers = "assignment_expression block for_expression let_declaration return_expression";
        let holder = self.node.covering(&edit.bytes).and_then(Node::parent);
        let is_taken = holder.is_some_and(|it| it.is(takers));
        let is_beside_literal =
            holder.and_then(|it| it.field("right")).is_some_and(|it| it.is("integer_literal"));
        let is_tested = is_beside_literal
            && holder
                .is_some_and(|it| it.field("operator").is_some_and(|it| it.is("< <= > >= == !=")));
        let text = match (edit.kind, dialect.0) {
            (EditKind::ReadValue, Grammar::Rust) if is_tested => format!("{before}{new}{after}"),
            // Another variable in this place could change what Rust infers for either.
            (EditKind::ReadValue, Grammar::Rust) if is_taken => {
                format!("{before}{library}like_value(&{old}, {new}){after}")
            }
            (EditKind::ReadValue, Grammar::Rust) => {
                format!("{before}(*{library}like(&{old}, &{new})){after}")
            }
            (EditKind::Target, Grammar::Rust) => {
                format!("{before}(*{library}like_mut(&{old}, &mut {new})){after}")
            }
            (EditKind::ReadValue, Grammar::Cpp) => {
                format!("{before}{library}like({old}, {new}){after}")
            }
            // A sign on an unsigned number is an error that rustc reports only after all others.
            (_, Grammar::Rust) if new.starts_with('-') && new.len() > 1 && !new.ends_with('=') => {
                format!("{before}(0 {new}){after}")
            }
            (EditKind::Keyword, Grammar::Rust) if new == "while" => {
                format!("while{}", after.replacen('{', &format!("{{ {library}at(0); "), 1))
            }
            (EditKind::Keyword, _) if new == "while" => {
                format!("while{}", after.replacen('(', &format!("({library}at(0) || "), 1))
            }
            _ => format!("{before}{new}{after}"),
        };
        text.replace(['\n', '\r'], " ")
    }
}
