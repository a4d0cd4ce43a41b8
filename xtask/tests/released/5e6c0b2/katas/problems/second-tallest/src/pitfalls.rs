//! Mistakes that people really make.

use harness::Pitfall;

use crate::SecondTallest;

pub const ALL: &[Pitfall<SecondTallest>] = &[
    // Pitfall::new("name", "A sentence that points toward the fix.", |input: &crate::Input| {
    //     crate::reference::solve(input)
    // }),
];
