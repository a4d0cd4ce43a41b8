//! Finds how a function is declared in a text of any language, which may have prose around its code.

use super::{Function, Grammar, Node, Syntax};

/// Each grammar, with what makes a whole definition of a head that ends at its `)`. JavaScript is
/// before C++, which would take `function f(a, b) {}` for one with the types `a` and `b`.
const BODIES: [(Grammar, &[&str]); 5] = [
    (Grammar::Python, &[": pass"]),
    (Grammar::Java, &[" {}"]),
    (Grammar::JavaScript, &[" {}", " => 0"]),
    (Grammar::Cpp, &[" {}"]),
    (Grammar::Rust, &[" {}"]),
];
/// Prose is searched by trying stretches of it in each grammar. These bound that work.
const MOST_MENTIONS: usize = 50;
const MOST_BYTES_BEFORE: usize = 80;
const MOST_BYTES_AFTER: usize = 1_000;
const MOST_CLOSING_PARENTHESES: usize = 3;

pub struct Declaration {
    pub parameters: Vec<DeclaredParameter>,
    /// The type of the answer, if it is written before the name as in Java and C++.
    pub returns: Option<String>,
}

pub struct DeclaredParameter {
    pub name: Option<String>,
    pub kind: Option<String>,
}

/// Those of the function with this `name`, in the order of the text.
pub fn declarations(text: &str, name: &str) -> Vec<Declaration> {
    let mentions = text.match_indices(name).map(|(at, _)| at);
    let mut mentions = mentions
        .filter(|at| text[at + name.len()..].trim_start_matches(' ').starts_with(['(', '=']))
        .peekable();
    if mentions.peek().is_none() {
        return Vec::new();
    }
    match BODIES.iter().find_map(|&(grammar, _)| Syntax::if_sound(grammar, text)) {
        Some(file) => declared_in(&file, name),
        None => {
            let heads = mentions.take(MOST_MENTIONS).filter_map(|at| code_around(text, at));
            heads.flat_map(|head| declared_in(&head, name)).collect()
        }
    }
}

/// The code that begins earliest on the line of `at`, and ends at a `)` after it.
fn code_around(text: &str, at: usize) -> Option<Syntax> {
    let line = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let starts = (line.max(at.saturating_sub(MOST_BYTES_BEFORE))..at).filter(|&start| {
        let follows_gap = start == line || b" \t`>".contains(&text.as_bytes()[start - 1]);
        follows_gap && text.as_bytes()[start].is_ascii_graphic()
    });
    let after = &text[at..text.floor_char_boundary(at + MOST_BYTES_AFTER)];
    let ends = after.match_indices(')').take(MOST_CLOSING_PARENTHESES);
    let mut heads = starts.flat_map(|start| ends.clone().map(move |(end, _)| start..=at + end));
    heads.find_map(|head| {
        BODIES.iter().find_map(|&(grammar, bodies)| {
            let mut wholes = bodies.iter().map(|body| text[head.clone()].to_owned() + body);
            wholes.find_map(|whole| Syntax::if_sound(grammar, &whole))
        })
    })
}

fn declared_in(syntax: &Syntax, name: &str) -> Vec<Declaration> {
    let kind = |node: Node| node.field("type").map(|kind| kind.text().to_owned());
    let parameter = |node: Node| {
        let named = ["name", "pattern", "declarator"].iter().find_map(|field| node.field(field));
        let name = named.unwrap_or(node).descendants().find(|it| it.kind() == "identifier");
        DeclaredParameter { name: name.map(|name| name.text().to_owned()), kind: kind(node) }
    };
    let functions = syntax.root().descendants().filter_map(Function::of);
    let declaration = |function: Function| Declaration {
        parameters: function.parameters.into_iter().map(parameter).collect(),
        returns: kind(function.node),
    };
    functions.filter(|function| function.name == name).map(declaration).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::typed_python("def solution(b: dict[int, int], a=(1, 2)): ...", &["b a"])]
    #[case::rust("fn solution(mut b: Vec<(u8, u8)>, a: &str) {}", &["b a"])]
    #[case::cpp("int* solution(const map<int, int>& b, int a[]) { return 0; }", &["b a"])]
    #[case::javascript("function solution(b, a) { var answer = 0; return answer; }", &["b a"])]
    #[case::javascript_on_a_page("문제 설명\nfunction solution(b, a) {\n  return 0;", &["b a"])]
    #[case::function_value("var solution = function (b, a) {}", &["b a"])]
    #[case::in_a_comment("/*\nint solution(int a) {}\n*/\nint solution(int b) {}", &["b"])]
    #[case::in_a_docstring("'''\ndef solution(a): ...\n'''\ndef solution(b): ...", &["b"])]
    #[case::in_a_sentence("It's this: `def solution(b, a=(1, 2))`, 입니다.", &["b a"])]
    #[case::on_a_page("문제 설명\n1 class Solution {\n2  int solution(int[] b,\n int a) {", &["b a"])]
    #[case::arrow_on_a_page("문제 설명\nconst solution = (b, a) => {", &["b a"])]
    #[case::commented_on_a_page("문제 설명\n// int solution(int a) {", &[])]
    #[case::called_on_a_page("문제 설명\nx = solution(b, a)\nprint( solution(b, a))", &[])]
    #[case::another_name("def my_solution(a): ...", &[])]
    fn only_a_declaration_gives_parameters(#[case] text: &str, #[case] wanted: &[&str]) {
        let names = |declaration: Declaration| {
            let names = declaration.parameters.into_iter().filter_map(|it| it.name);
            names.collect::<Vec<_>>().join(" ")
        };
        let found = declarations(text, "solution").into_iter().map(names);
        assert_eq!(found.filter(|names| !names.is_empty()).collect::<Vec<_>>(), wanted);
    }
}
