//! A kata as the judge knows it: its Rust, if it has any, with its `[input]` and `[programs]`.

pub mod compare;
pub mod helpers;
pub mod problem;
pub mod random;
mod rules;
pub mod sampler;
