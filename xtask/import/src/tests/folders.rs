//! Folders, as the various tools lay them out.

use anyhow::Result;
use rstest::rstest;
use serde_json::json;

use super::{assert_refused, folder_of, pairs};
use crate::{Imported, read};

/// Each file holds its own name, so that a pair shows which files it came from. A README holds a
/// problem.
fn read_folder(files: &[&str]) -> Result<Imported> {
    let with_text = files
        .iter()
        .map(|&file| (file, if file.ends_with("README.md") { "n\tresult\n1\t2" } else { file }));
    read(folder_of(&with_text.collect::<Vec<_>>()).path())
}

#[rstest]
#[case(["a.2.in", "a.2.out", "a.10.in", "a.10.ans"])]
#[case(["in2.txt", "out2.txt", "Input_10.TXT", "Output_10.TXT"])]
#[case(["2.in.txt", "2.out.txt", "10.in.txt", "10.out.txt"])]
#[case(["in/2.txt", "out/2.txt", "in/10.txt", "out/10.txt"])]
#[case(["input/input2.txt", "output/output2.txt", "input/input10.txt", "output/output10.txt"])]
fn files_pair_up_in_natural_order_among_clutter(#[case] files: [&str; 4]) {
    let clutter = ["a.out", "main.py", "._2.in", ".git/1.in", "built-in notes.txt"];
    let problem = read_folder(&[&files[..], &clutter].concat()).unwrap();
    let [a, b, c, d] = files.map(|file| format!("{file}\n"));
    assert_eq!(pairs(&problem.examples), [(&*a, &*b), (&*c, &*d)]);
}

#[test]
fn a_package_gives_its_samples_and_not_its_secret_cases() {
    let files = ["data/sample/1.in", "data/sample/1.ans", "data/secret/1.in", "data/secret/1.ans"];
    let problem = read_folder(&files).unwrap();
    assert_eq!(pairs(&problem.examples), [("data/sample/1.in\n", "data/sample/1.ans\n")]);
}

#[rstest]
#[case(&["main.py"], "no examples")]
#[case(&["1.in", "1.out", "2.in"], "2.in has no output file")]
#[case(&["1.in", "1.out", "2.out"], "2.out has no input file")]
#[case(&["1.in", "1.out", "1.ans"], "1.ans and 1.out are the same half")]
#[case(&["a/1.in", "a/1.out", "b/1.in", "b/1.out"], "name the folder of one problem")]
#[case(&["a/README.md", "b/README.md"], "name one of them")]
fn a_folder_that_is_not_one_whole_problem_is_refused(#[case] files: &[&str], #[case] cause: &str) {
    assert_refused(read_folder(files), cause);
}

#[rstest]
#[case::python("def solution(b, a):", ["b", "a"])]
#[case::java("class Solution {\n  public int solution(int b, int[] a) {", ["b", "a"])]
#[case::arrow("const solution = (b, a) => 1;", ["b", "a"])]
#[case::javascript("function solution(b, a) { var answer = 0; return answer; }", ["b", "a"])]
#[case::kotlin("class Solution {\n  fun solution(b: IntArray, a: Int): Long {", ["b", "a"])]
#[case::swift("func solution(_ b:[Int], _ a:Int) -> Int64 {", ["b", "a"])]
#[case::go("func solution(b []int, a int) int64 {", ["b", "a"])]
#[case::c_sharp("public class Solution {\n  public long solution(int[,] b, long a) {", ["b", "a"])]
#[case::other_names("def solution(y, x):", ["a", "b"])]
#[case::a_call("print( solution(b, a))", ["a", "b"])]
#[case::two_orders("def solution(b, a): ...\ndef solution(a, b): ...", ["a", "b"])]
fn code_beside_the_table_gives_the_order_of_the_call(#[case] code: &str, #[case] order: [&str; 2]) {
    let root = folder_of(&[("README.md", "a\tb\tresult\n[1]\t2\t3"), ("try.py", code)]);
    let json = read(root.path()).unwrap().to_json();
    assert_eq!(json["params"], json!(order));
    assert_eq!(json["cases"][0]["input"], json!({"a": [1], "b": 2}));
}
