//! Where a C++ file uses its own macros, which the grammar cannot see through.

use std::collections::HashMap;
use std::ops::Range;

use super::Node;

/// These follow the name that is being declared.
const AFTER_NAME: [&str; 7] = ["(", ")", ",", ";", "=", "[", "{"];

/// The bytes of each, unless it may stand for a type, as in `ll f(ll& a)`.
pub fn uses(root: Node) -> Vec<Range<usize>> {
    let definition = |node: Node<'_>| matches!(node.kind(), "preproc_def" | "preproc_function_def");
    let definitions: HashMap<&str, Node> = (root.descendants().filter(|&node| definition(node)))
        .filter_map(|node| Some((node.field("name")?.text(), node)))
        .collect();
    let tokens: Vec<Node> = root.tokens().collect();
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text());
    let (mut uses, mut at) = (Vec::new(), 0);
    while at + 1 < tokens.len() {
        at += 1;
        let Some(definition) = definitions.get(text(at)) else { continue };
        if text(at - 1).starts_with('#') {
            continue;
        }
        let start = tokens[at].range().start;
        if definition.field("parameters").is_some() && text(at + 1) == "(" {
            at += 1 + closing(&tokens[at + 1..]);
        }
        let is_before_word = text(at + 1).starts_with(|it: char| it.is_alphabetic() || it == '_');
        if is_before_word && !AFTER_NAME.contains(&text(at + 2)) {
            uses.push(start..tokens[at].range().end);
        }
    }
    uses
}

/// The place of the `)` that closes the first token, or else the last place.
fn closing(tokens: &[Node]) -> usize {
    let mut depth = 0;
    let closes = |token: &Node| {
        depth += i32::from(token.kind() == "(") - i32::from(token.kind() == ")");
        depth == 0
    };
    tokens.iter().position(closes).unwrap_or(tokens.len() - 1)
}
