//! Finds the method to call in a file in LeetCode's form, which has no function named `solution`.
//!
//! Each language's function gives `None` for a file in any other form.

use super::Attempt;
use super::tokens::pieces;

const CLASS: &str = "Solution";
const USUAL_NAME: &str = "solution";
const NEVER_CALLED: [&str; 4] = [CLASS, "__init__", "main", "operator"];

struct SourceFunction<'s> {
    name: &'s str,
    parameters: usize,
    body: &'s [&'s str],
}

/// A method of `class Solution`.
pub fn python(attempt: &Attempt) -> Option<String> {
    let defines =
        |line: &str, head: [&str; 2]| line.starts_with(head[0]) && pieces(line).take(2).eq(head);
    let lines = attempt.code.lines().filter(|line| !line.trim_start().starts_with('#'));
    let lines = lines.filter(|line| !line.trim().is_empty());
    if lines.clone().any(|line| defines(line, ["def", USUAL_NAME])) {
        return None;
    }
    let indent = |line: &str| line.len() - line.trim_start().len();
    let class = lines.skip_while(|line| !defines(line, ["class", CLASS])).skip(1);
    let class: Vec<&str> = class.take_while(|line| indent(line) > 0).collect();
    let begins_method =
        |line: &str| indent(line) == indent(class[0]) && line.trim_start().starts_with("def ");
    // `//` divides here, and begins no comment.
    let methods: Vec<Vec<&str>> = class
        .chunk_by(|_, next| !begins_method(next))
        .filter(|lines| begins_method(lines[0]))
        .map(|lines| lines.iter().flat_map(|line| line.split("//")).flat_map(tokens).collect())
        .collect();
    let methods = methods.iter().filter_map(|tokens| {
        let method = SourceFunction::read(tokens, tokens.get(2..)?)?;
        let takes_self = tokens.get(3).is_some_and(|first| ["self", "cls"].contains(first));
        Some(SourceFunction { parameters: method.parameters - usize::from(takes_self), ..method })
    });
    choose(methods.collect(), attempt)
}

/// A function of `impl Solution`.
pub fn rust(attempt: &Attempt) -> Option<String> {
    // A lifetime's mark opens no literal.
    let code = attempt.code.replace("&'", "&").replace("<'", "<");
    method_of_class(&tokens(&code), &["impl"], attempt)
}

/// Whether the attempt declares the type that LeetCode would add.
pub fn has_rust_struct(code: &str) -> bool {
    tokens(code).windows(2).any(|pair| matches!(pair, ["struct" | "enum" | "type", CLASS]))
}

pub fn cpp(attempt: &Attempt) -> Option<String> {
    method_of_class(&tokens(&attempt.code), &["class", "struct"], attempt)
}

/// A `solution` of any class is the usual form.
pub fn java(attempt: &Attempt) -> Option<String> {
    let tokens = tokens(&attempt.code);
    let is_usual = tokens.windows(2).any(|pair| pair == [USUAL_NAME, "("]);
    method_of_class(&tokens, &["class"], attempt).filter(|_| !is_usual)
}

/// A function that is declared as `var name = function (…)`.
pub fn javascript(attempt: &Attempt) -> Option<String> {
    let (tokens, count) = (tokens(&attempt.code), attempt.signature.as_ref()?.params.len());
    let mut functions: Vec<_> = blocks(&tokens)
        .filter_map(|(head, body)| {
            let at = head.windows(2).rposition(|pair| pair == ["=", "function"])?;
            let [.., "var" | "let" | "const", name] = head[..at] else { return None };
            Some(SourceFunction { name, ..SourceFunction::read(&head[at..], body)? })
        })
        .collect();
    // Nothing else marks this form, so the number of parameters has to.
    let is_usual = tokens.contains(&USUAL_NAME) || tokens.contains(&"exports");
    if is_usual || functions.iter().all(|it| it.parameters != count) {
        functions.clear();
    }
    choose(functions, attempt)
}

fn method_of_class(tokens: &[&str], keywords: &[&str], attempt: &Attempt) -> Option<String> {
    if functions(tokens).any(|function| function.name == USUAL_NAME) {
        return None;
    }
    let is_class = |pair: &[&str]| keywords.contains(&pair[0]) && pair[1] == CLASS;
    let classes = blocks(tokens).filter(|(head, _)| head.windows(2).any(is_class));
    choose(classes.flat_map(|(_, body)| functions(body)).collect(), attempt)
}

/// The first with the kata's number of parameters, and if possible one that no other calls.
fn choose(mut functions: Vec<SourceFunction>, attempt: &Attempt) -> Option<String> {
    let count = attempt.signature.as_ref()?.params.len();
    functions.retain(|function| !NEVER_CALLED.contains(&function.name));
    let is_helper = |name| functions.iter().any(|other| other.name != name && other.calls(name));
    let best = functions.iter().min_by_key(|it| (it.parameters != count, is_helper(it.name)));
    best.map(|function| function.name.to_owned())
}

impl<'s> SourceFunction<'s> {
    /// `head` holds its name and then its parameters.
    fn read(head: &[&'s str], body: &'s [&'s str]) -> Option<Self> {
        let is_modifier = |at: usize| matches!(head[..at], [.., "pub"] | [.., "@", _]);
        let open = (0..head.len()).find(|&at| head[at] == "(" && !is_modifier(at))?;
        let before = &head[..open];
        // Rust's generics stand between the two.
        let named = before.iter().position(|&token| token == "fn").map(|at| at + 1);
        let name = *before.get(named.or(open.checked_sub(1))?)?;
        let (mut depth, mut parameters) = (0, 0);
        for pair in head[open..].windows(2) {
            match pair {
                [_, ")"] if depth == 0 => break,
                ["(" | ",", _] if depth == 0 => parameters += 1,
                _ => {}
            }
            match pair {
                ["-", ">"] => {}
                [_, "(" | "[" | "<"] => depth += 1,
                [_, ")" | "]" | ">"] => depth -= 1,
                _ => {}
            }
        }
        name.starts_with(|it: char| it.is_alphabetic() || it == '_').then_some(Self {
            name,
            parameters,
            body,
        })
    }

    fn calls(&self, name: &str) -> bool {
        self.body.windows(2).any(|pair| pair == [name, "("])
    }
}

fn functions<'s>(tokens: &'s [&'s str]) -> impl Iterator<Item = SourceFunction<'s>> {
    blocks(tokens).filter_map(|(head, body)| SourceFunction::read(head, body))
}

/// For each outermost pair of braces, what leads up to it in its statement and what it holds.
fn blocks<'s>(tokens: &'s [&'s str]) -> impl Iterator<Item = (&'s [&'s str], &'s [&'s str])> {
    let (mut depth, mut start, mut open) = (0, 0, 0);
    tokens.iter().enumerate().filter_map(move |(at, &token)| {
        depth += i32::from(matches!(token, "{" | "[")) - i32::from(matches!(token, "}" | "]"));
        match (token, depth) {
            ("{", 1) => open = at,
            (";", 0) => start = at + 1,
            ("}", 0) => {
                let block = tokens.get(start..open).zip(tokens.get(open + 1..at));
                start = at + 1;
                return block;
            }
            _ => {}
        }
        None
    })
}

/// Without directives, attributes and Python's comments.
fn tokens(code: &str) -> Vec<&str> {
    pieces(code).filter(|piece| !piece.starts_with('#')).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::helper_first(
        python,
        "class Solution:\n  def go(self, a, b): ...\n  def top(self, a: Dict[int, int],\n    b=1,) -> int:\n    return a // self.go(a, b)",
        Some("top")
    )]
    #[case::recursive(
        python,
        "class Solution(object):\n  def one(self, a): ...\n  def top(self, a, b):\n    def inner(a, b): ...\n    self.top(a, b)",
        Some("top")
    )]
    #[case::beside_a_function(
        python,
        "class Solution:\n  def go(self, a, b): ...\ndef solution(a, b): ...",
        None
    )]
    #[case::unfinished(python, "class Solution:", None)]
    #[case::lifetimes(
        rust,
        "impl Solution { fn go<'a>(a: &'a str, b: &'a [u8; 2]) {} pub fn top(a: Vec<(u8, u8)>, b: i32) -> i32 { Self::go(a, b) } }",
        Some("top")
    )]
    #[case::neither_calls(
        rust,
        "impl Solution { fn one(a: u8, b: u8) {} fn two(a: u8, b: u8) {} }",
        Some("one")
    )]
    #[case::unbalanced(rust, "] { } impl Solution { fn (", None)]
    #[case::constructor(
        cpp,
        "class Solution { int d[2] = {0, 1}; public: Solution(int a, int b) {} int top(map<int, int>& a, int b) const { return '}'; } };",
        Some("top")
    )]
    #[case::wrapped(
        cpp,
        "class Solution { int go(int a, int b) {} }; int solution(int a, int b) {}",
        None
    )]
    #[case::called_by_main(
        java,
        "class Solution { int top(int a, int b) { go(a, b); } int go(int a, int b) {} void main(String[] a) { top(1, 2); } }",
        Some("top")
    )]
    #[case::programmers(
        java,
        "class Solution { int go(int a, int b) {} int solution(int a) {} }",
        None
    )]
    #[case::no_semicolons(
        javascript,
        "const n = f(1)\nvar go = function(a, b) {}\nvar top = function(a, b) { go(a, b) }",
        Some("top")
    )]
    #[case::exported(javascript, "var go = function(a, b) {}; module.exports = (a, b) => 1;", None)]
    #[case::annotated(
        java,
        "class Solution { @SuppressWarnings(X) int top(int a, int b) {} }",
        Some("top")
    )]
    #[case::restricted(rust, "impl Solution { pub(crate) fn top(a: u8, b: u8) {} }", Some("top"))]
    #[case::misnamed(javascript, "function solve(a, b) {}", None)]
    fn the_method_is_the_one_that_fits_and_is_no_helper(
        #[case] find: fn(&Attempt) -> Option<String>,
        #[case] code: &str,
        #[case] wanted: Option<&str>,
    ) {
        let signature = toml::from_str("params = ['a: i32', 'b: i32']\nreturns = 'i32'").ok();
        let attempt = Attempt { code: code.into(), signature, ..Attempt::default() };
        assert_eq!(find(&attempt).as_deref(), wanted);
    }
}
