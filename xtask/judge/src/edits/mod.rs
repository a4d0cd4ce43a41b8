//! Every small edit of an attempt, in any language: one line, with one thing in it changed.

pub mod operators;
mod positions;
pub mod rewrites;
pub mod rows;
mod shapes;
mod statements;
mod test_data;
mod values;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use self::shapes::Shapes;
use crate::syntax::variables::Variables;
use crate::syntax::{Grammar, Node, Syntax};

/// Nothing in these has a part in an answer, or can be edited as an expression.
const INERT: &str = "annotation attribute_item comment decorator future_import_statement \
    import_declaration import_from_statement import_statement lambda_capture_specifier \
    marker_annotation package_declaration preproc_def preproc_function_def preproc_include string \
    string_literal type type_arguments use_declaration using_declaration";
/// What needs no parentheses as an operand.
const ATOMS: &str = "array array_access attribute call call_expression field_access \
    field_expression identifier index_expression list list_comprehension member_expression \
    method_invocation parenthesized_expression string subscript subscript_expression";

/// A line of the attempt, and what it is replaced with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineEdit {
    pub line: usize,
    pub code: String,
}

#[derive(Clone, Debug)]
pub struct SmallEdit {
    /// All on one line.
    pub bytes: Range<usize>,
    pub text: String,
    pub kind: EditKind,
    pub rarity: Rarity,
    pub result: LineEdit,
}

/// What a compiler has to be told apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditKind {
    Expression,
    /// Another variable, where only its value is used.
    ReadValue,
    /// Another variable, of which an item or a member is used.
    Whole,
    /// Another variable, which may be changed there.
    Target,
    /// A statement is dropped, added or made another.
    Statement,
    /// `if` for `while`, or the other way round.
    Keyword,
    /// A declaration gets another name.
    Declaration,
    /// A declaration gets a type of 64 bits.
    Widen,
}

/// How often a slip of a kind is met.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Rarity {
    Common,
    Occasional,
    Rare,
    Unlikely,
}

impl SmallEdit {
    /// Whether it may keep another line from compiling.
    pub fn is_risky(&self) -> bool {
        !matches!(self.kind, EditKind::Expression | EditKind::ReadValue | EditKind::Whole)
    }
}

/// The types that each name has had in some runs, where the source does not say.
pub type SeenTypes = BTreeMap<String, BTreeSet<String>>;

/// Each once. `entry` is the function that the judge calls, whose file's own test is left alone.
pub fn all(syntax: &Syntax, entry: Option<&str>, types: &SeenTypes) -> Vec<SmallEdit> {
    if !syntax.is_modest() {
        return Vec::new();
    }
    let mut editor = Editor::new(syntax, types);
    let tests = entry.map(|entry| test_data::find(syntax, &editor.variables, entry));
    let is_live = |node: Node| {
        let is_type = node.is_field("type return_type");
        !node.is(INERT) && !is_type && !tests.iter().flatten().any(|&test| test == node)
    };
    for node in syntax.root().walk(is_live) {
        if is_live(node) || node.is("string string_literal") {
            editor.operators(node);
            editor.statement(node);
            editor.value(node);
            editor.position(node);
        }
    }
    let mut seen = HashSet::new();
    editor.found.sort_by_key(|edit| edit.rarity as u8);
    editor.found.retain(|edit| seen.insert((edit.result.line, edit.result.code.clone())));
    editor.found
}

struct Editor<'s> {
    syntax: &'s Syntax,
    grammar: Grammar,
    variables: Variables<'s>,
    shapes: Shapes,
    types: &'s SeenTypes,
    found: Vec<SmallEdit>,
}

impl<'s> Editor<'s> {
    fn new(syntax: &'s Syntax, types: &'s SeenTypes) -> Self {
        let (grammar, variables) = (syntax.grammar(), Variables::of(syntax));
        let shapes = Shapes::new(syntax, &variables);
        Self { syntax, grammar, variables, shapes, types, found: Vec::new() }
    }

    fn replace(&mut self, node: Node, rarity: Rarity, text: impl Into<String>) {
        self.add(node.range(), EditKind::Expression, rarity, text.into());
    }

    fn add(&mut self, bytes: Range<usize>, kind: EditKind, rarity: Rarity, text: String) {
        let code = self.syntax.code();
        let (before, old, after) = (&code[..bytes.start], &code[bytes.clone()], &code[bytes.end..]);
        if old != text && !old.contains('\n') && !text.contains('\n') {
            let (head, tail) = (before.rsplit('\n').next(), after.split('\n').next());
            let code = [head.unwrap_or_default(), &text, tail.unwrap_or_default()].concat();
            let result = LineEdit { line: before.matches('\n').count() + 1, code };
            self.found.push(SmallEdit { bytes, text, kind, rarity, result });
        }
    }

    fn swap(&mut self, first: Node, second: Node) {
        let (first, second, code) = (first.range(), second.range(), self.syntax.code());
        let parts = [second.clone(), first.end..second.start, first.clone()];
        let text = parts.map(|bytes| &code[bytes]).concat();
        self.add(first.start..second.end, EditKind::Expression, Rarity::Occasional, text);
    }

    fn is_python(&self) -> bool {
        self.grammar == Grammar::Python
    }

    fn truth(&self, value: bool) -> &'static str {
        [["false", "true"], ["False", "True"]][usize::from(self.is_python())][usize::from(value)]
    }
}

fn operand(node: Node) -> String {
    let is_atom = node.is(ATOMS) || node.tokens().count() <= 1 && !node.is("number");
    if is_atom { node.text().to_owned() } else { format!("({})", node.text()) }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Grammar::*;
    use super::*;

    fn lines(grammar: Grammar, code: &str) -> Vec<String> {
        let edits = all(&Syntax::of(grammar, code), Some("solution"), &SeenTypes::new());
        edits.into_iter().map(|edit| edit.result.code.trim().to_owned()).collect()
    }

    #[rstest]
    #[case::python(Python, "def solution(a, b):\n return a < min(b, 2)", &["a <= min(b, 2)", "a < max(b, 2)", "a < min(b, 3)", "b < min(b, 2)", "a < min(2, b)"])]
    #[case::python_target(Python, "import heapq\ndef solution(a):\n a = 0\n total += len(a)", &["total = 0"])]
    #[case::java(Java, "class S { long solution(int a, int b) {\nint c = a * b;\nreturn c; } }", &["long c = a * b;", "int c = (long) a * b;", "int c = a * a;"])]
    #[case::cpp(Cpp, "int solution(int a) {\nif (a && a > -1) a++;\n}", &["a > 0", "a || a", "while (a &&", "a--;"])]
    #[case::javascript(JavaScript, "const solution = (a) =>\n a.pop() === 1;", &["a.shift() === 1", "a.pop() !== 1"])]
    #[case::rust(Rust, "fn solution(n: i32) {\nfor i in 0..n { v = vec![0; n]; }\n}", &["0..=n", "vec![1; n]", "vec![0; i]"])]
    fn the_usual_slips_have_their_edits(
        #[case] grammar: Grammar,
        #[case] code: &str,
        #[case] wanted: &[&str],
    ) {
        let lines = lines(grammar, code);
        for wanted in wanted {
            assert!(lines.iter().any(|line| line.contains(wanted)), "{wanted}: {lines:#?}");
        }
    }

    #[rstest]
    #[case::python(
        Python,
        "size = 5\na = [77]\ndef solution(a):\n return size\nprint(solution(a) == 77)"
    )]
    #[case::guarded(
        Python,
        "size = 5\ndef solution():\n return size\nif __name__ == 'x':\n b = 77"
    )]
    #[case::own_function(
        Python,
        "size = 5\ndef solution():\n return size\ndef test():\n solution(77)"
    )]
    #[case::javascript(
        JavaScript,
        "const size = 5;\nconst a = [77];\nfunction solution(a) { return size; }\nsolution(a);"
    )]
    #[case::arrow(
        JavaScript,
        "const size = 5;\nconst solution = () => size;\nconst test = () => solution(77);\ntest();"
    )]
    #[case::java(
        Java,
        "class S { int size = 5;\nint[] a = {77};\nint solution() { return size; }\nvoid main() { solution(a, 77); } }"
    )]
    #[case::rust(Rust, "fn solution() { let size = 5; }\nfn main() { solution(77); }")]
    fn the_files_own_test_is_never_edited(#[case] grammar: Grammar, #[case] code: &str) {
        let lines = lines(grammar, code);
        assert!(lines.iter().any(|line| line.contains("size = 6")), "{lines:#?}");
        assert!(!lines.iter().any(|line| line.contains("77") || line.contains("78")), "{lines:#?}");
    }
}
