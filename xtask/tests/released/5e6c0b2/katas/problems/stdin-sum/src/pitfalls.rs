//! Mistakes that people really make.

use harness::Pitfall;

use crate::StdinSum;

pub const ALL: &[Pitfall<StdinSum>] = &[
    // Pitfall::new("name", "A sentence that points toward the fix.", |input: &crate::Input| {
    //     crate::reference::solve(input)
    // }),
];
