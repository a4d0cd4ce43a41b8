//! The headers that a C++ file includes.

use crate::syntax::{Grammar, Node, Syntax};

pub const TESTLIB: &str = "testlib.h";

/// The `#include <…>` lines before any other code or directive, which nothing can influence.
pub fn leading(code: &str) -> String {
    Syntax::of(Grammar::Cpp, code).root().children().map_while(system_include).collect()
}

pub fn has_testlib(code: &str) -> bool {
    Syntax::of(Grammar::Cpp, code).root().descendants().any(is_testlib)
}

/// The leading includes, if testlib is one of them. They end with it, so that programs that go on
/// to include different headers still share one precompiled header.
pub fn through_testlib(code: &str) -> Option<String> {
    let syntax = Syntax::of(Grammar::Cpp, code);
    let before = syntax.root().children().take_while(|&node| !is_testlib(node));
    let before: String = before.map(system_include).collect::<Option<_>>()?;
    has_testlib(code).then(|| format!("{before}#include <{TESTLIB}>\n"))
}

fn is_testlib(node: Node) -> bool {
    included(node).is_some_and(|path| path.trim_matches(['"', '<', '>']) == TESTLIB)
}

fn system_include(node: Node) -> Option<String> {
    included(node).filter(|path| path.starts_with('<')).map(|path| format!("#include {path}\n"))
}

/// With its quotes or brackets.
fn included(node: Node<'_>) -> Option<&str> {
    node.field("path").filter(|_| node.kind() == "preproc_include").map(Node::text)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[test]
    fn includes_are_taken_only_until_something_could_change_them() {
        let code = "// 풀이\n#include<vector> // lists\n/* x */ # include <map>\n#define A\n#include <set>";
        assert_eq!(leading(code), "#include <vector>\n#include <map>\n");
    }

    #[rstest]
    #[case::first("#include \"testlib.h\"\n#include <map>", Some("#include <testlib.h>\n"))]
    #[case::second(
        "#include <map>\n#include<testlib.h>",
        Some("#include <map>\n#include <testlib.h>\n")
    )]
    #[case::after_a_macro("#define EJUDGE\n#include \"testlib.h\"", None)]
    #[case::in_a_comment("#include <map>\n// #include \"testlib.h\"", None)]
    #[case::in_a_raw_string("auto s = R\"(\n#include \"testlib.h\"\n)\";", None)]
    #[case::before_an_error("#include \"testlib.h\"\nint f( {", Some("#include <testlib.h>\n"))]
    fn testlib_is_precompiled_unless_something_could_change_it(
        #[case] code: &str,
        #[case] wanted: Option<&str>,
    ) {
        assert_eq!(through_testlib(code).as_deref(), wanted);
    }
}
