//! Mistakes that people really make.

use harness::Pitfall;

use crate::ListProduct;

pub const ALL: &[Pitfall<ListProduct>] = &[
    // Pitfall::new("name", "A sentence that points toward the fix.", |input: &crate::Input| {
    //     crate::reference::solve(input)
    // }),
];
