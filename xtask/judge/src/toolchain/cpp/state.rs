//! Whether a C++ attempt has variables that outlive a call. A wrong guess affects only speed: a
//! failure that came of it does not happen again in a process of its own.

use std::collections::{HashMap, HashSet};

use crate::syntax::{Grammar, Node, Syntax};

/// What may stand outside the functions and declares no variable. The last four are the
/// parameters of a template and the conditions of an `#if`.
const HARMLESS: [&str; 19] = [
    "alias_declaration",
    "class_specifier",
    "concept_definition",
    "enum_specifier",
    "function_definition",
    "namespace_alias_definition",
    "preproc_call",
    "preproc_def",
    "preproc_function_def",
    "preproc_include",
    "static_assert_declaration",
    "struct_specifier",
    "type_definition",
    "union_specifier",
    "using_declaration",
    "template_parameter_list",
    "identifier",
    "number_literal",
    "preproc_defined",
];
const LASTING: [&str; 3] = ["mutable", "static", "thread_local"];

/// A variable's name, and the number of `[…]` after it.
type Indexed<'s> = (&'s str, usize);

/// Whether one call of the attempt may leave traces for the next. In doubt it may.
pub fn has_mutable_globals(code: &str) -> bool {
    let syntax = Syntax::of(Grammar::Cpp, code);
    let outline = syntax.outline();
    if outline.has_error() || !syntax.is_sound() && outline.range().is_empty() {
        return true;
    }
    let uses = Uses::count(syntax.root());
    let is_harmless = |item: Node| match item.kind() {
        "declaration" => is_constant(item) || uses.only_read(item),
        kind => HARMLESS.contains(&kind) || item.text() == ";",
    };
    !outline.items().all(is_harmless) || has_static_inside(&syntax, &uses)
}

fn is_constant(declaration: Node) -> bool {
    let is_pointer = |declarator: Node| {
        declarator.walk(|it| it.kind().ends_with("declarator")).any(|it| it.kind() == "*")
    };
    let has = |word| declaration.children().any(|child| child.text() == word);
    has("constexpr")
        || has("const") && !declaration.fields("declarator").into_iter().any(is_pointer)
}

/// Whether a function or a class has a `static` variable that is not constant.
fn has_static_inside(syntax: &Syntax, uses: &Uses) -> bool {
    let outline = syntax.outline();
    let functions = outline.descendants().filter(|node| node.kind() == "function_definition");
    let constants = syntax.root().descendants().filter(|&node| {
        matches!(node.kind(), "declaration" | "field_declaration") && is_constant(node)
    });
    let specifiers = outline.items().chain(functions).chain(constants).flat_map(Node::children);
    let harmless: HashSet<_> = specifiers.map(Node::range).collect();
    let mut tokens = syntax.root().tokens();
    tokens.any(|token| LASTING.contains(&token.text()) && !harmless.contains(&token.range()))
        || LASTING.iter().any(|word| uses.in_macros.contains(word))
}

#[derive(Default)]
struct Uses<'s> {
    mentions: HashMap<&'s str, usize>,
    reads: HashMap<Indexed<'s>, usize>,
    /// The grammar leaves a macro's definition as text.
    in_macros: HashSet<&'s str>,
}

impl<'s> Uses<'s> {
    fn count(root: Node<'s>) -> Self {
        let mut uses = Self::default();
        for node in root.descendants() {
            let is = |field, kind| node.field(field).is_some_and(|it| it.kind() == kind);
            let read: &[&str] = match node.kind() {
                "binary_expression" if !is("operator", ">>") => &["left", "right"],
                "assignment_expression" => &["right"],
                "init_declarator" if is("declarator", "identifier") => &["value"],
                "preproc_arg" => {
                    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
                    uses.in_macros.extend(node.text().split(is_gap));
                    continue;
                }
                kind if kind.ends_with("identifier") => {
                    *uses.mentions.entry(node.text()).or_default() += 1;
                    continue;
                }
                _ => continue,
            };
            for variable in read.iter().filter_map(|field| indexed(node.field(field)?)) {
                *uses.reads.entry(variable).or_default() += 1;
            }
        }
        uses
    }

    /// Whether it is such as `int dy[4] = {0, 1, 0, -1};`, and each use is a number in arithmetic.
    fn only_read(&self, declaration: Node) -> bool {
        let is_plain =
            |kind: Node| matches!(kind.kind(), "primitive_type" | "sized_type_specifier");
        let is_only_read = |declarator: Node| {
            let initialised = declarator.field("value").and(declarator.field("declarator"));
            initialised.and_then(indexed).is_some_and(|variable @ (name, _)| {
                let reads = self.reads.get(&variable).copied().unwrap_or_default();
                self.mentions.get(name) == Some(&(reads + 1)) && !self.in_macros.contains(name)
            })
        };
        declaration.field("type").is_some_and(is_plain)
            && declaration.fields("declarator").into_iter().all(is_only_read)
    }
}

fn indexed(mut node: Node) -> Option<Indexed> {
    let mut depth = 0;
    loop {
        node = match node.kind() {
            "identifier" => return Some((node.text(), depth)),
            "array_declarator" => node.field("declarator")?,
            "subscript_expression" => node.field("argument")?,
            _ => return None,
        };
        depth += 1;
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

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
    #[case::raw_string(false, "int f() { return R\"(\n}; int a; \")\"[0]; }")]
    #[case::comparator(false, "struct S { static bool less(int a, int b) { return a < b; } };")]
    #[case::static_constant(false, "int f() { static const int N = 1; return N; }")]
    #[case::modulus(false, "int MOD = 7; int f(int a) { return a % MOD; }")]
    #[case::loop_macro(false, "#define rep(i) for (;i;)\nint f(int a) { rep(a) a -= 1; }")]
    #[case::conditional(true, "#ifndef LOCAL\nint calls;\n#endif")]
    #[case::after_digit_marks(true, "const int N = 1'000; int a; const int M = 2'000;")]
    #[case::counted_in_a_sum(true, "int next[1] = {0}; int f() { return 1 + next[0]++; }")]
    #[case::borrowed_row(true, "int t[1][1] = {{0}}; void f() { auto row = t[0]; ++*row; }")]
    #[case::read_into(true, "int a[1] = {0}; void f() { in >> a[0]; }")]
    #[case::pointer_to_constant(true, "const char* at = 0; void f() { at++; }")]
    #[case::written_by_a_macro(true, "#define COUNT n++\nint n = 0; void f() { COUNT; }")]
    #[case::static_in_a_macro(true, "#define MEMO static int m\nvoid f() { MEMO; }")]
    #[case::declared_by_a_macro(true, "TABLE(memo);")]
    #[case::broken(true, "int f( {")]
    fn only_a_global_that_can_change_is_state(#[case] wanted: bool, #[case] code: &str) {
        assert_eq!(has_mutable_globals(code), wanted);
    }
}
