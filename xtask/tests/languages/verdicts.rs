//! Every verdict, told apart, and at the learner's own line.

use rstest::rstest;

use crate::{EXAMPLE, Source, cpp, java, js, report, run};

#[rstest]
#[case::java_right(
    "accepted",
    None,
    java("System.out.println(8); System.err.println(8); return 7;")
)]
#[case::cpp_right("accepted", None, cpp("cout << 8; cerr << 8; int unused; return 7;"))]
#[case::js_right("accepted", None, js("console.log(8); console.error(8); return 7;"))]
#[case::java_wrong("wrong-answer", None, java("return 8;"))]
#[case::cpp_wrong("wrong-answer", None, cpp("return 8;"))]
#[case::js_wrong("wrong-answer", None, js("return '7';"))]
#[case::js_not_a_number("wrong-answer", None, js("return board[0][9] + 1;"))]
#[case::java_loops(
    "time-limit",
    Some(4),
    java("int n = 0;\nwhile (board.length > 0) n++;\nreturn n;")
)]
#[case::cpp_loops("time-limit", Some(4), cpp("volatile unsigned n = 0;\nwhile (true) n = n + 1;"))]
#[case::js_loops("time-limit", Some(4), js("let n = 0;\nwhile (true) n ^= 1;"))]
#[case::java_sleeps("time-limit", Some(3), java("Thread.sleep(99999); return 7;"))]
#[case::java_hoards(
    "memory-limit",
    Some(4),
    java("List<int[]> all = new ArrayList<>();\nwhile (true) all.add(new int[1 << 20]);")
)]
#[case::cpp_hoards(
    "memory-limit",
    None,
    cpp("vector<char> all(600 << 20, board[0][0] + 7); return all[clock() % 9];")
)]
#[case::js_hoards(
    "memory-limit",
    None,
    js("const all = [];\nwhile (true) all.push(new Array(1e6).fill(1.5));")
)]
#[case::js_hoards_buffers("memory-limit", None, js("return new Uint8Array(700 << 20).fill(7)[9];"))]
#[case::cpp_asks_the_impossible(
    "memory-limit",
    None,
    cpp("return vector<char>(1LL << 45, 7)[clock()];")
)]
#[case::java_floods(
    "output-limit",
    None,
    java("while (true) System.out.println(\"x\".repeat(999));")
)]
#[case::cpp_floods("output-limit", None, cpp("while (true) puts(\"debug debug debug\");"))]
#[case::js_floods("output-limit", None, js("while (true) console.log('x'.repeat(999));"))]
#[case::java_recurses("stack-overflow", Some(3), java("return solution(board) + 1;"))]
#[case::cpp_recurses(
    "stack-overflow",
    Some(4),
    cpp("function<int(int)> f;\nf = [&](int n) { return f(n + 1) / 2; };\nreturn f(0);")
)]
#[case::cpp_recursion_optimised_into_a_loop(
    "stack-overflow",
    Some(3),
    cpp(
        "struct A { static int f(volatile int* n) { *n = 0; return f(n); } };\nint n; return A::f(&n);"
    )
)]
#[case::js_recurses("stack-overflow", None, js("return solution(board) + 1;"))]
#[case::java_deep_search(
    "accepted",
    None,
    java("return f(200000); } int f(int n) { return n == 0 ? 7 : f(n - 1);")
)]
#[case::cpp_deep_search(
    "accepted",
    None,
    cpp("function<int(int)> f = [&](int n) { return n ? f(n - 1) / 1 : 7; }; return f(200000);")
)]
#[case::js_deep_search(
    "accepted",
    None,
    js("const f = (n) => (n ? f(n - 1) : 7); return f(9000);")
)]
#[case::js_deeper_than_plain_node(
    "stack-overflow",
    Some(3),
    js("const f = (n) => (n ? f(n - 1) : 7); return f(20000);")
)]
#[case::java_throws("runtime-error", Some(4), java("\nreturn new ArrayList<Integer>().get(0);"))]
#[case::cpp_throws("runtime-error", Some(4), cpp("\nreturn board.at(9)[0];"))]
#[case::cpp_crashes("runtime-error", Some(4), cpp("\nreturn board[900000000][0];"))]
#[case::cpp_divides_by_zero("runtime-error", Some(4), cpp("\nreturn 7 / board[0][0];"))]
#[case::cpp_asserts("runtime-error", Some(4), cpp("\nassert(board.empty()); return 7;"))]
#[case::js_throws("runtime-error", Some(4), js("\nreturn board[9][9];"))]
#[case::js_throws_text("runtime-error", None, js("throw 'no';"))]
#[case::java_exits("runtime-error", Some(3), java("System.exit(0); return 7;"))]
#[case::java_halts("runtime-error", None, java("Runtime.getRuntime().halt(0); return 7;"))]
#[case::cpp_exits("runtime-error", None, cpp("exit(0);"))]
#[case::js_exits("runtime-error", Some(3), js("process.exit(0);"))]
#[case::java_syntax("compile-error", Some(3), java("return 7 +;"))]
#[case::java_type("compile-error", Some(3), java("return \"7\";"))]
#[case::cpp_syntax("compile-error", Some(3), cpp("return 7 +;"))]
#[case::js_syntax("compile-error", Some(3), js("return 7 +;"))]
fn each_outcome_has_its_verdict(
    #[case] verdict: &str,
    #[case] line: Option<usize>,
    #[case] source: Source,
) {
    let Some(report) = report("block-move", &source, &EXAMPLE) else { return };
    let fault = &report["exhibit"]["fault"];
    assert_eq!(report["verdict"], verdict, "{fault}");
    // Without sanitisers, which MinGW lacks, only the compiler names a line.
    let has_none = cfg!(windows) && source.0 == "a.cpp" && verdict != "compile-error";
    assert!(has_none || line.is_none_or(|line| fault["line"] == line), "{fault}");
}

fn file(name: &'static str, code: &str) -> Source {
    (name, code.to_owned())
}

#[rstest]
#[case::java_crash(java("System.out.print(\"here\");\nreturn board[9][9];"), &["a.java:4 in solution return board[9][9];", "ArrayIndexOutOfBoundsException: Index 9", "printed here"])]
#[cfg_attr(windows, ignore = "MinGW has no sanitisers")]
#[case::cpp_crash(cpp("cout << \"here\";\nreturn board[900000000][0];"), &["a.cpp:4 in solution return board[900000000][0];", "index 900000000", "printed here"])]
#[case::js_crash(js("console.log('here');\nreturn board[9][9];"), &["a.js:4 in solution return board[9][9];", "TypeError", "printed here"])]
#[cfg_attr(windows, ignore = "MinGW has no sanitisers")]
#[case::cpp_reads_past_a_vector(cpp("\nreturn board[0][5] + 99;"), &["wrong-answer", "a.cpp:4", "index 5", "5 elements"])]
#[cfg_attr(windows, ignore = "MinGW has no sanitisers")]
#[case::cpp_reads_past_an_array(cpp("static int seen[5][5];\nseen[0][board.size()] = 1; return seen[1][1];"), &["a.cpp:4", "index 5 out of bounds"])]
#[cfg_attr(windows, ignore = "MinGW has no sanitisers")]
#[case::cpp_overflows(cpp("int big = board.size() * 10000;\nreturn big * big;"), &["wrong-answer", "a.cpp:4", "signed integer overflow: 50000 * 50000", "Integer overflow"])]
#[case::js_forgets_to_return(js("board.length;"), &["returned undefined", "without a return"])]
#[case::js_prints_its_answer(js("console.log(7);"), &["returned undefined", "prints the right answer"])]
#[case::java_unclosed_brace(java("{ return 7;"), &["a.java:4", "reached end of file"])]
#[case::cpp_unclosed_brace(cpp("{ return 7;"), &["a.cpp:4", "expected '}'"])]
#[case::js_unclosed_brace(js("{ return 7;"), &["Unexpected end of input"])]
#[case::java_name(file("a.java", "class A { int solve(int[][] b) { return 7; } }"), &["compile-error", "public int solution(int[][] board)"])]
#[case::cpp_name(file("a.cpp", "int solve() { return 7; }"), &["compile-error", "`int solution(vector<vector<int>> board)`"])]
#[case::js_name(file("a.js", "function solve() { return 7; }"), &["compile-error", "`function solution"])]
#[case::cpp_never_defined(cpp("int helper(); return helper();"), &["compile-error", "helper()"])]
#[case::java_shape(file("a.java", "class A { int solution(int[] b) { return 7; } }"), &["compile-error", "expects int where the input has a list"])]
#[case::cpp_shape(file("a.cpp", "#include <vector>\nint solution(std::vector<int>) { return 7; }"), &["compile-error", "expects int where the input has a list"])]
#[case::java_two_candidates(file("a.java", "class 하나 { int solution(int[][] b) { return 7; } } class Two { int solution(int[][] b) { return 7; } }"), &["compile-error", "하나, Two"])]
#[case::java_field(file("a.java", "class A {\nint[] bad = new int[-1];\nint solution(int[][] b) { return 7; } }"), &["top-level code, at line 2"])]
#[case::js_endless_test_call(file("a.js", "function solution(b) { while (!b.length); return 7; }\nsolution([]);"), &["own test call, at line 2"])]
#[case::js_test_call(file("a.js", "function solution(b) { return b[0].length + 2; }\nconsole.log(solution([]));"), &["own test call, at line 2"])]
#[case::cpp_second_file(file("a.cpp", "#include \"util.h\"\n"), &["take one file"])]
#[case::js_second_file(file("a.js", "require('./util');"), &["take one file"])]
fn a_failure_points_at_the_learners_own_line(#[case] source: Source, #[case] phrases: &[&str]) {
    let Some(output) = run("block-move", &source, &EXAMPLE) else { return };
    let ours = ["kata.", "kata_", "kata::", "shim", "prelude", "call.hpp", ".cjs", "Attempt.java"];
    output.shows(1, phrases).hides(&ours).hides(&["reflect", "Sanitizer", "builds/"]);
}
