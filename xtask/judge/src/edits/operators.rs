//! Another operator, two operands swapped, or one of them dropped.

use super::Rarity::{Common, Occasional, Rare};
use super::{Editor, operand, rows};
use crate::syntax::{Callable, Grammar, Node, is_listed};

/// These have an operator among their own tokens.
const OPERATIONS: &str = "assignment assignment_expression augmented_assignment \
    augmented_assignment_expression binary_expression binary_operator boolean_operator \
    comparison_operator compound_assignment_expr range_expression token_tree update_expression";
pub(super) const BINARY: &str = "binary_expression binary_operator boolean_operator";
pub(super) const LOGICAL: &str = "&& || and or";
pub(super) const ARGUMENTS: &str = "argument_list arguments";
pub(super) const LISTS: &str = "array array_expression array_initializer expression_list \
    initializer_list list tuple tuple_expression";
pub const INDEXING: &str = "array_access index_expression subscript subscript_expression";
/// Of a longer list, only the first items are swapped.
const MOST_SWAPPED: usize = 8;

/// An operator may be any other of its family. `_` stands for a space.
const FAMILIES: [&str; 3] = ["< <= > >= == !=", "+ - * / %", "& | ^ << >>"];

/// What an operator is most often taken for.
fn confused_with(operator: &str) -> &'static str {
    match operator {
        "<" => "<= >",
        "<=" => "< >=",
        ">" => ">= <",
        ">=" => "> <=",
        "==" => "!= >= <=",
        "!=" => "== < >",
        "in" => "not_in",
        "not in" => "in",
        "is" => "is_not ==",
        "is not" => "is !=",
        "and" => "or",
        "or" => "and",
        "&&" => "||",
        "||" => "&&",
        "+" => "-",
        "-" | "*" => "+",
        "/" => "%",
        "%" => "/",
        "**" => "*",
        "&" => "|",
        "|" => "&",
        "<<" => ">>",
        ">>" => "<<",
        "++" => "--",
        "--" => "++",
        ".." => "..=",
        "..=" => "..",
        _ => "",
    }
}

impl Editor<'_> {
    pub(super) fn operators(&mut self, node: Node) {
        let parts: Vec<Node> = node.children().collect();
        if !node.is_construct() && node.is_in(OPERATIONS) {
            self.other_operators(node);
        } else if node.is(BINARY) {
            self.binary(node);
        } else if node.is("not_operator unary_expression unary_operator") {
            parts.iter().for_each(|&inner| self.replace(node, Common, operand(inner)));
        } else if node.is(ARGUMENTS) {
            parts.windows(2).for_each(|pair| self.swap(pair[0], pair[1]));
            // The call is dropped, as in `x` for `max(x, y)`.
            let call =
                node.parent().filter(|it| it.kind().contains("call") || it.is("method_invocation"));
            let values = parts.iter().take(2).filter(|&&it| Callable::of(it).is_none());
            for (call, &part) in call.into_iter().cycle().zip(values) {
                self.replace(call, self.usual_in_python(), operand(part));
            }
        } else if node.is(LISTS) || node.is("dictionary") {
            let items =
                parts.iter().map(|&it| it.field("value").filter(|_| it.is("pair")).unwrap_or(it));
            let items: Vec<Node> = items.take(MOST_SWAPPED).collect();
            for (at, &first) in items.iter().enumerate() {
                items[at + 1..].iter().for_each(|&second| self.swap(first, second));
            }
        } else if node.is(INDEXING) && parts.first().is_some_and(|inner| inner.is(INDEXING)) {
            index_of(parts[0]).zip(index_of(node)).into_iter().for_each(|(a, b)| self.swap(a, b));
        }
    }

    /// Where types are checked, most such edits do not compile.
    fn usual_in_python(&self) -> super::Rarity {
        if self.is_python() { Occasional } else { Rare }
    }

    fn other_operators(&mut self, token: Node) {
        if token.is("=") {
            let rarity = if self.is_python() { Rare } else { Occasional };
            return ["+=", "-="].into_iter().for_each(|new| self.replace(token, rarity, new));
        }
        let plain = match token.kind() {
            "===" => "==",
            "!==" => "!=",
            "//" => "/",
            "//=" => "/=",
            kind => kind,
        };
        let assigning =
            plain.strip_suffix('=').filter(|it| FAMILIES[1..].iter().any(|all| is_listed(it, all)));
        let (operator, suffix) = assigning.map_or((plain, ""), |operator| (operator, "="));
        let family = FAMILIES.into_iter().find(|all| is_listed(operator, all)).unwrap_or_default();
        let in_python = match (self.grammar, token.kind().trim_end_matches('=')) {
            (Grammar::Python, "/" | "//") => "/ //",
            (Grammar::Python, "*" | "^") => "**",
            _ => "",
        };
        for (others, rarity) in [(confused_with(operator), Common), (family, Occasional)] {
            for new in others.split_whitespace() {
                self.replace(token, rarity, self.spelled(new) + suffix);
            }
        }
        in_python
            .split_whitespace()
            .for_each(|new| self.replace(token, Common, new.to_owned() + suffix));
        assigning.into_iter().for_each(|_| self.replace(token, Common, "="));
    }

    fn spelled(&self, operator: &str) -> String {
        match (self.grammar, operator) {
            (Grammar::Python, "/") => "//".to_owned(),
            (Grammar::JavaScript, "==" | "!=") => format!("{operator}="),
            _ => operator.replace('_', " "),
        }
    }

    fn binary(&mut self, node: Node) {
        let parts = (node.field("left"), node.field("operator"), node.field("right"));
        let (Some(left), Some(operator), Some(right)) = parts else { return };
        if operator.is(LOGICAL) {
            let neutral = self.truth(operator.is("&& and"));
            return [left, right]
                .into_iter()
                .for_each(|part| self.replace(part, Occasional, neutral));
        } else if !is_listed(operator.kind(), FAMILIES[1])
            && !is_listed(operator.kind(), FAMILIES[2])
            && !operator.is("// **")
        {
            return;
        }
        rows::unshared(node).into_iter().for_each(|text| self.replace(node, Common, text));
        if !operator.is("* & | ^") {
            self.swap(left, right);
        }
        [left, right].into_iter().for_each(|part| self.replace(node, Occasional, operand(part)));
        let wide = match self.grammar {
            Grammar::Java => "(long) ",
            Grammar::Cpp => "(long long) ",
            _ => return,
        };
        if operator.is("* + <<") && !left.is(BINARY) {
            let rarity = if operator.is("+") { Rare } else { Common };
            self.replace(left, rarity, format!("{wide}{}", left.text()));
        }
    }
}

/// What stands between the brackets.
pub fn index_of(indexing: Node<'_>) -> Option<Node<'_>> {
    let index = indexing.children().nth(1)?;
    if index.is("subscript_argument_list") { index.children().next() } else { Some(index) }
}
