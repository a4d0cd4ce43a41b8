//! Compares a program's answers with the right ones.

pub mod grader;
pub mod lanes;
pub mod oracle;
mod rounding;
pub mod trial;
