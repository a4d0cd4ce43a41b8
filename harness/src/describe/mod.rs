//! Katas, their cases and their pictures, as data. Nothing here runs a solution.

pub mod cases;
mod discover;
pub mod grid;
pub mod kata;
pub mod manifest;
pub mod picture;
pub mod problem;
pub mod rng;
pub mod rules;
pub mod scanner;
pub mod snapshot;
pub mod text;
pub mod validate;
pub mod verdict;
pub mod workspace;
