//! The library that a Rust attempt is linked with. It uses only `std`, since `rustc` alone builds it.

pub mod json;
pub mod serve;
