//! What the candidates choose.

pub const CYCLES: [&[i32]; 3] =
    [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];
