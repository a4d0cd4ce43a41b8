//! The one attribute of the harness.

use proc_macro::{Delimiter, Group, TokenStream, TokenTree};

/// Stands in for `#[test]` on a function that returns a `TestGroup`, so that it can be given to
/// `harness::test`. Each test of the group is run under the function's name and its own.
#[proc_macro_attribute]
pub fn test_group(_: TokenStream, function: TokenStream) -> TokenStream {
    let mut call: TokenStream = "::harness::name_group!".parse().expect("it is a macro's path");
    call.extend([TokenTree::Group(Group::new(Delimiter::Brace, function))]);
    call
}
