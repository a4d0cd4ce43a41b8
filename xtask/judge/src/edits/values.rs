//! Another variable, constant or function in the place of one.

use super::Rarity::{Common, Occasional, Rare, Unlikely};
use super::operators::INDEXING;
use super::shapes::ValueShape;
use super::{EditKind, Editor, Rarity, shapes};
use crate::syntax::variables::{self, DeclaredVariable};
use crate::syntax::{Callable, Grammar, Node, is_listed};

/// Names that are taken for each other.
const CONFUSED: [&str; 2] = ["min max", "floor ceil"];
const NUMBERS: &str = "decimal_floating_point_literal decimal_integer_literal float float_literal \
    integer integer_literal number number_literal";
const TEXTS: &str = "char_literal character_literal string string_literal";
const NUMBER_TYPES: &str = "char double int long longlong short size_t unsigned";
const MATH: &str = "abs ceil floor max min pow round sqrt trunc";
/// What JavaScript has in lower case without a declaration.
const GLOBALS: &str = "arguments console exports isNaN module parseFloat parseInt process require \
    structuredClone this";
/// What Python has without one, and is often named without being called.
const BUILTINS: &str = "abs bool dict float int len list max min set str sum tuple";
/// A variable is most often taken for one that is named within so many lines.
const NEARBY: usize = 3;
const MOST_TEXTS: usize = 12;
/// With its quotes.
const LONGEST_TEXT: usize = 10;

fn confused_names(grammar: Grammar) -> &'static [&'static str] {
    match grammar {
        Grammar::Python => &[
            "min max sum",
            "any all",
            "pop popleft",
            "append appendleft extend",
            "add remove discard",
            "bisect_left bisect_right",
            "sorted list set reversed",
            "startswith endswith",
            "strip lstrip rstrip",
            "find rfind",
            "keys values",
            "permutations combinations product",
        ],
        Grammar::Java => &[
            "poll peek pollLast",
            "pollFirst pollLast",
            "peekFirst peekLast",
            "removeFirst removeLast",
            "addFirst addLast",
            "pop peek",
            "push add",
            "indexOf lastIndexOf",
            "startsWith endsWith",
            "anyMatch allMatch",
            "MAX_VALUE MIN_VALUE",
            "first last",
            "keySet values",
        ],
        Grammar::Cpp => &[
            "front back",
            "pop_front pop_back",
            "push_front push_back",
            "first second",
            "find rfind",
            "lower_bound upper_bound",
            "min_element max_element",
            "any_of all_of",
            "INT_MAX INT_MIN",
            "empty clear",
        ],
        Grammar::JavaScript => &[
            "pop shift",
            "push unshift",
            "some every",
            "indexOf lastIndexOf",
            "startsWith endsWith",
            "slice splice",
            "keys values",
            "floor round",
            "padStart padEnd",
        ],
        Grammar::Rust => &[
            "pop_front pop_back",
            "push_front push_back",
            "front back",
            "first last",
            "any all",
            "starts_with ends_with",
            "MAX MIN",
            "min_by_key max_by_key",
            "keys values",
        ],
    }
}

impl<'s> Editor<'s> {
    pub(super) fn value(&mut self, node: Node<'s>) {
        let text = node.text();
        if node.kind().ends_with("identifier") {
            let groups = CONFUSED.iter().chain(confused_names(self.grammar));
            let groups = groups.filter(|group| is_listed(text, group));
            groups
                .flat_map(|group| group.split(' '))
                .for_each(|new| self.replace(node, Common, new));
        }
        // In Rust's `Point { x, y }` the name is the field's too, and no other compiles.
        if variables::is_mention(node) && !node.is_in("shorthand_field_initializer") {
            self.other_variables(node);
        } else if node.is("true false") {
            self.replace(node, Common, self.truth(node.is("false")));
        } else if node.is(NUMBERS) && !node.is_field("field") {
            self.other_numbers(node);
        } else if node.is(TEXTS) && text.len() <= LONGEST_TEXT {
            let all = self.syntax.root().descendants().filter(|it| it.kind() == node.kind());
            let mut texts: Vec<&str> =
                all.map(Node::text).filter(|it| it.len() <= LONGEST_TEXT).collect();
            texts.sort_unstable();
            texts.dedup();
            texts.into_iter().take(MOST_TEXTS).for_each(|new| self.replace(node, Rare, new));
        }
    }

    fn other_numbers(&mut self, node: Node<'s>) {
        let text = node.text().replace(['_', '\''], "");
        let suffix = text.trim_start_matches(|it: char| it.is_ascii_digit() || it == '-');
        let suffix = if suffix.starts_with(char::is_alphabetic) && !suffix.starts_with(['e', 'E']) {
            suffix
        } else {
            ""
        };
        let Some(number) =
            text[..text.len() - suffix.len()].parse::<f64>().ok().filter(|it| it.abs() < 1e15)
        else {
            return;
        };
        if suffix.starts_with(['x', 'X', 'b', 'o']) {
            return;
        }
        let number = number as i64;
        let huge = match self.grammar {
            Grammar::Python => "10**18",
            Grammar::JavaScript => "Infinity",
            _ => "1000000000",
        };
        let near = [(Common, number + 1), (Common, number - 1), (Common, number)];
        let far = [(Occasional, -number), (Occasional, 0), (Occasional, number * 10)];
        let follows_sign = self.syntax.code()[..node.range().start].ends_with('-');
        for (rarity, new) in near.into_iter().chain(far) {
            let text = format!("{new}{suffix}");
            self.replace(
                node,
                rarity,
                if new < 0 && follows_sign { format!("({text})") } else { text },
            );
        }
        self.replace(node, Occasional, huge);
        let visible = self.variables.visible(node.range().start).into_iter();
        let names: Vec<&str> =
            visible.filter(|it| self.is_number(it)).map(|it| it.name.text()).collect();
        let rarity = if self.is_python() { Rare } else { Unlikely };
        names.into_iter().for_each(|name| self.replace(node, rarity, name));
    }

    pub(super) fn is_number(&self, variable: &DeclaredVariable) -> bool {
        let seen = self.types.get(variable.name.text());
        let declared = variable.type_name();
        seen.is_some_and(|types| types.contains("int"))
            || declared.is_some_and(|name| is_listed(&name, NUMBER_TYPES))
    }

    fn other_variables(&mut self, node: Node<'s>) {
        let method = node.parent().and_then(|it| it.field("property"));
        if method.is_some_and(|it| is_listed(it.text(), MATH)) {
            self.replace(node, Occasional, "Math");
        }
        let at = node.range().start;
        let is_declared_here = self.variables.0.iter().any(|it| it.name == node);
        if is_declared_here {
            self.other_declared_names(node);
        }
        let own = self.variables.named(node.text(), at);
        let is_called = node.is_field("function") && own.is_none();
        // Where nothing is declared, a name that stands for nothing may be misspelt.
        let is_untyped = matches!(self.grammar, Grammar::Python | Grammar::JavaScript);
        let is_declared = self.variables.0.iter().any(|it| it.name.text() == node.text());
        let is_unknown = own.is_none() && (!is_untyped && !is_declared || node.is_field("name"));
        // In Python a declaration is an assignment too.
        if is_declared_here && !self.is_python() || is_called || is_unknown {
            return;
        }
        let is_near = |it: &Node| it.line().abs_diff(node.line()) <= NEARBY;
        let near: Vec<&str> = self.syntax.root().tokens().filter(is_near).map(Node::text).collect();
        let is_written = is_declared_here
            || node.is_field("left")
                && node.parent().is_some_and(|it| it.kind().contains("assignment"))
            || node.is_in("update_expression");
        let is_whole = node.is_in(INDEXING)
            && node.parent().is_some_and(|it| it.range().start == at)
            || node.is_in("field_expression reference_expression token_tree");
        // In Rust, a collection's type is often inferred from what is put into it.
        let is_changed = is_whole && self.grammar == Grammar::Rust && own.is_some_and(is_mutable);
        let kind = |other: &DeclaredVariable| match is_whole {
            _ if is_written || is_changed && is_mutable(other) && !node.is_in("token_tree") => {
                EditKind::Target
            }
            true => EditKind::Whole,
            false => EditKind::ReadValue,
        };
        let others = self.variables.visible(at).into_iter().filter(|it| !it.name.is("self"));
        let others = others.filter_map(|other| {
            let is_alike = match (shapes::wanted(node), self.shapes.of(other)) {
                (Some(wanted), Some(shape)) if wanted != shape && !self.is_python() => Some(false),
                (Some(ValueShape::Collection), Some(ValueShape::Collection))
                    if !self.is_python() && near.contains(&other.name.text()) =>
                {
                    None
                }
                _ => own.map_or(Some(true), |own| self.have_one_type(own, other)),
            };
            let rarity =
                self.rarity_of_mix_up(is_alike, near.contains(&other.name.text()), is_written)?;
            Some((rarity, kind(other), other.name.text()))
        });
        for (rarity, kind, name) in others.collect::<Vec<_>>() {
            self.add(node.range(), kind, rarity, name.to_owned());
        }
    }

    /// A declaration may have the name of something else, and leave its own uses to an outer
    /// variable or to none.
    fn other_declared_names(&mut self, node: Node<'s>) {
        let Some(own) = self.variables.0.iter().find(|it| it.name == node) else { return };
        let (at, scope) = (node.range().start, own.scope.clone());
        let uses: Vec<Node> = variables::mentions(self.syntax.root())
            .filter(|it| {
                scope.contains(&it.range().start)
                    && self.variables.0.iter().all(|declared| declared.name != *it)
            })
            .collect();
        let hides_another =
            self.variables.0.iter().any(|it| {
                it.name != node && it.name.text() == node.text() && it.scope.contains(&at)
            });
        let is_suspect = hides_another || uses.iter().all(|it| it.text() != node.text());
        let is_own_word =
            |it: &Node| it.text().starts_with(char::is_lowercase) && !is_listed(it.text(), GLOBALS);
        let functions: Vec<&str> = self
            .syntax
            .root()
            .descendants()
            .filter_map(Callable::of)
            .filter_map(Callable::name)
            .collect();
        let mut found = Vec::new();
        for name in
            uses.into_iter().filter(is_own_word).filter(|it| !functions.contains(&it.text()))
        {
            let rarity = match self.variables.named(name.text(), name.range().start) {
                None if self.grammar == Grammar::JavaScript => Common,
                None if self.is_python() && self.is_unbound(name) => Common,
                _ if self.is_python() => continue,
                Some(it) if it.declaration.is("assignment_expression") => Common,
                Some(it)
                    if is_suspect
                        && it.scope.contains(&at)
                        && name.line() <= node.line() + NEARBY =>
                {
                    Occasional
                }
                _ => continue,
            };
            found.push((rarity, name.text().to_owned()));
        }
        for (rarity, name) in found {
            self.add(node.range(), EditKind::Declaration, rarity, name);
        }
    }

    /// Whether a Python name that no variable has is no built-in and no import either.
    fn is_unbound(&self, name: Node) -> bool {
        let imports = self
            .syntax
            .root()
            .descendants()
            .filter(|it| it.is("import_from_statement import_statement"));
        !name.is_field("function")
            && !is_listed(name.text(), BUILTINS)
            && !imports.flat_map(Node::tokens).any(|it| it.text() == name.text())
    }

    /// `None` if that is not known.
    fn have_one_type(&self, first: &DeclaredVariable, second: &DeclaredVariable) -> Option<bool> {
        if self.is_number(first) && self.is_number(second) {
            return Some(true);
        }
        let [seen, other_seen] = [first, second].map(|it| self.types.get(it.name.text()));
        match (seen.zip(other_seen), first.type_name().zip(second.type_name())) {
            (Some((first, second)), _) => Some(!first.is_disjoint(second)),
            (_, Some((first, second))) if !self.is_python() => Some(first == second),
            _ => None,
        }
    }

    fn rarity_of_mix_up(
        &self,
        is_alike: Option<bool>,
        is_near: bool,
        is_written: bool,
    ) -> Option<Rarity> {
        Some(match (is_alike, is_near) {
            // In Python the slip itself may have changed the types.
            (Some(false), true) if self.is_python() => Rare,
            (Some(false), false) if self.is_python() => Unlikely,
            (Some(false), _) => return None,
            (Some(true), _) if self.is_python() && !is_written => Occasional,
            (_, true) if !self.is_python() => Occasional,
            (Some(true), _) | (_, true) => Rare,
            _ => Unlikely,
        })
    }
}

/// Whether Rust has it from a `let mut`.
fn is_mutable(variable: &DeclaredVariable) -> bool {
    variable.declaration.is("let_declaration")
        && (variable.declaration.has_word("mut") || variable.name.is_in("mut_pattern"))
}
