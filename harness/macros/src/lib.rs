//! The two attributes behind `harness::main!`.

mod cases;

use std::env;
use std::path::Path;

use proc_macro::{TokenStream, TokenTree};

/// Gives an `#[rstest]` function one `#[case]` for each of the kata's case files, and lists the
/// resulting tests in a constant that is named after it.
///
/// rstest's own `#[files]` misses a case added after the last build, and would not always find
/// what the judge finds.
#[proc_macro_attribute]
pub fn every_case(_: TokenStream, test: TokenStream) -> TokenStream {
    let [folder, slug] = ["CARGO_MANIFEST_DIR", "CARGO_PKG_NAME"]
        .map(|name| env::var(name).expect("cargo builds a kata"));
    let cases = cases::find(&Path::new(&folder).join("../../testdata").join(slug));
    let mut from_fn = test.clone().into_iter().skip_while(|token| token.to_string() != "fn");
    let function = from_fn.nth(1).expect("a test is a function").to_string();

    // As rstest names them.
    let digits = cases.len().to_string().len();
    let paths =
        (1..).zip(&cases).map(|(n, case)| format!("{function}::case_{n:0digits$}_{}", case.name));
    let entries: String = paths.map(|path| format!("({path:?}, {path}),")).collect();
    let list = format!(
        "const {}: &[::harness::entry::tests::CaseTest] = &[{entries}];",
        function.to_uppercase()
    );

    let mut tokens = test.into_iter();
    // rstest reads only the attributes after its own, which is `#` and a bracket.
    let rstest: Vec<TokenTree> = tokens.by_ref().take(2).collect();
    let attributes: String = cases.iter().map(cases::CaseName::attribute).collect();
    rstest.into_iter().chain(parse(&attributes)).chain(tokens).chain(parse(&list)).collect()
}

/// Stands in for `#[test]`, and makes the function public so that the list can name it.
#[proc_macro_attribute]
pub fn listed(_: TokenStream, test: TokenStream) -> TokenStream {
    let mut tokens: Vec<TokenTree> = test.into_iter().collect();
    let at = tokens.iter().position(|token| token.to_string() == "fn").expect("it is a function");
    tokens.splice(at..at, parse("pub"));
    tokens.into_iter().collect()
}

fn parse(code: &str) -> TokenStream {
    code.parse().expect("it is Rust")
}
