//! The one attribute of the harness.

use proc_macro::TokenStream;

/// Stands in for `#[test]` on a function that returns a `TestGroup`. Each test of the group is
/// run under the function's name and its own.
#[proc_macro_attribute]
pub fn test_group(_: TokenStream, mut function: TokenStream) -> TokenStream {
    let mut from_fn = function.clone().into_iter().skip_while(|token| token.to_string() != "fn");
    let name = from_fn.nth(1).expect("a test is a function");
    function.extend(format!("::harness::register!({name});").parse::<TokenStream>());
    function
}
