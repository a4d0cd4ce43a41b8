//! The ways in: a kata's tests, and its judge, which serves the `kata` program.

mod ahead;
pub mod binary;
mod bless;
mod checks;
mod grade;
mod guard;
mod random;
mod replay;
mod selection;
pub(crate) mod suite;
pub mod tests;
