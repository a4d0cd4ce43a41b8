//! The two ways in: a kata's test suite, and its binary, which serves the `kata` program.

pub mod binary;
mod bless;
mod grade;
pub mod protocol;
pub mod suite;
