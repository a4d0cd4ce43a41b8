//! The little that is read from C++ source. A wrong guess about globals affects only speed: a
//! failure that came of it does not happen again in a process of its own.

use crate::toolchain::tokens::pieces;

pub const TESTLIB: &str = "testlib.h";
/// Words that begin a top-level statement that declares no variable that can change.
const HARMLESS: [&str; 6] = ["const", "constexpr", "static_assert", "template", "typedef", "using"];
const TYPE_KINDS: [&str; 4] = ["class", "enum", "struct", "union"];
const PLAIN_TYPES: [&str; 7] = ["bool", "char", "double", "int", "long", "short", "static"];

/// The `#include <…>` lines before any other code or directive, which nothing can influence.
pub fn leading_includes(code: &str) -> String {
    pieces(code).map_while(system_include).collect()
}

pub fn includes_testlib(code: &str) -> bool {
    pieces(code).any(is_testlib)
}

/// The leading includes, if testlib is one of them. They end with it, so that programs that go on
/// to include different headers still share one precompiled header.
pub fn includes_through_testlib(code: &str) -> Option<String> {
    let before = pieces(code).take_while(|piece| !is_testlib(piece)).map(system_include);
    Some(before.collect::<Option<String>>()? + &format!("#include <{TESTLIB}>\n"))
        .filter(|_| includes_testlib(code))
}

fn is_testlib(piece: &str) -> bool {
    included(piece).is_some_and(|it| it.split(['"', '<', '>']).nth(1) == Some(TESTLIB))
}

fn system_include(piece: &str) -> Option<String> {
    Some(format!("#include <{}>\n", included(piece)?.strip_prefix('<')?.split_once('>')?.0))
}

/// What follows `#include`.
fn included(piece: &str) -> Option<&str> {
    Some(piece.strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start())
}

/// Whether one call of the attempt may leave traces for the next. In doubt it may.
pub fn has_mutable_globals(code: &str) -> bool {
    let tokens: Vec<&str> = pieces(code).filter(|piece| !piece.starts_with('#')).collect();
    let (mut depth, mut start) = (0, 0);
    for (at, &token) in tokens.iter().enumerate() {
        depth += i32::from(token == "{") - i32::from(token == "}");
        let statement = &tokens[start..=at];
        let is_static = ["static", "thread_local"].contains(&token) && depth > 0;
        if token == "namespace" && statement[0] != "using"
            || is_static && !tokens.get(at + 1).is_some_and(|next| next.starts_with("const"))
            || depth == 0 && token == ";" && !is_harmless(statement, &tokens[at..])
        {
            return true;
        }
        if depth == 0 && (token == ";" || token == "}" && is_function(statement)) {
            start = at + 1;
        }
    }
    false
}

fn is_function(statement: &[&str]) -> bool {
    let head = statement.split(|&token| token == "{").next().unwrap_or_default();
    let before_parameters = head.split(|&token| token == "(").next().unwrap_or_default();
    head.len() > before_parameters.len()
        && (!before_parameters.contains(&"=") || before_parameters.contains(&"operator"))
}

fn is_harmless(statement: &[&str], rest: &[&str]) -> bool {
    match statement {
        [";"] => true,
        [first, _, "{" | ":", .., "}", ";"] if TYPE_KINDS.contains(first) => true,
        [first, ..] if HARMLESS.contains(first) => true,
        // Such as `int dy[4] = {0, 1, 0, -1};`.
        [first, ..] if PLAIN_TYPES.contains(first) && statement.contains(&"=") => {
            let is_name = |token: &&&str| token.starts_with(char::is_alphabetic);
            let mut names = statement.iter().filter(is_name).filter(|it| !PLAIN_TYPES.contains(it));
            names.all(|name| is_only_read(name, rest))
        }
        _ => false,
    }
}

/// Whether each use of an array is an item of it in some arithmetic.
fn is_only_read(name: &str, tokens: &[&str]) -> bool {
    let mut uses = (0..tokens.len()).filter(|&at| tokens[at] == name);
    uses.all(|at| {
        let is_operand = match tokens[..at] {
            [.., before, last @ ("+" | "-")] => before != last,
            [.., "&", _, "="] => false,
            [.., "*" | "="] => true,
            _ => false,
        };
        is_operand && tokens.get(at + 1) == Some(&"[")
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[test]
    fn includes_are_taken_only_until_something_could_change_them() {
        let code = "// 풀이\n#include<vector> // lists\n/* x */ # include <map>\n#define A\n#include <set>";
        assert_eq!(leading_includes(code), "#include <vector>\n#include <map>\n");
    }

    #[rstest]
    #[case::first("#include \"testlib.h\"\n#include <map>", Some("#include <testlib.h>\n"))]
    #[case::second(
        "#include <map>\n#include<testlib.h>",
        Some("#include <map>\n#include <testlib.h>\n")
    )]
    #[case::after_a_macro("#define EJUDGE\n#include \"testlib.h\"", None)]
    #[case::in_a_comment("#include <map>\n// #include \"testlib.h\"", None)]
    fn testlib_is_precompiled_unless_something_could_change_it(
        #[case] code: &str,
        #[case] wanted: Option<&str>,
    ) {
        assert_eq!(includes_through_testlib(code).as_deref(), wanted);
    }

    #[rstest]
    #[case::nothing(false, "using namespace std; const int N = 1'000; typedef long long ll;")]
    #[case::types(false, "struct P { int x = 0; bool operator<(P o) const { return x < o.x; } };")]
    #[case::braces_in_text(false, "int f() { return '{' + \"{\\\"\"[0]; } // int a;")]
    #[case::directions(
        false,
        "int dy[] = {1, 0}, dx[] = {0, 1}; int f(int y) { return y + dy[0] - dx[1]; }"
    )]
    #[case::counter(true, "int answer = 0; void f() { answer++; }")]
    #[case::written_table(true, "int best[2] = {1, 0}; void f() { ++best[0]; }")]
    #[case::borrowed_table(true, "int memo[2] = {1, 0}; void f() { int& it = memo[0]; }")]
    #[case::array(true, "bool seen[100][100];")]
    #[case::container(true, "vector<int> parents(100);")]
    #[case::instance(true, "struct Trie { int count; } root;")]
    #[case::static_local(true, "int f() { static int calls; return ++calls; }")]
    #[case::after_a_function(true, "int f(int a = 1) { return a; } map<int, int> next;")]
    #[case::in_a_namespace(true, "namespace { int a; }")]
    fn only_a_global_that_can_change_is_state(#[case] wanted: bool, #[case] code: &str) {
        assert_eq!(has_mutable_globals(code), wanted);
    }
}
