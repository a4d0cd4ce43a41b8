//! The data that the judge and the `kata` program share. Nothing here starts a process.

pub mod case_detail;
pub mod cases;
pub mod coaching;
pub mod constraints;
mod discover;
pub mod fault;
pub mod files;
pub(crate) mod grid;
pub mod leads;
pub mod manifest;
pub mod mutation;
pub mod picture;
pub mod protocol;
pub mod replay;
pub mod report;
pub mod signature;
pub(crate) mod snapshot;
pub mod text;
pub mod translation;
pub mod verdict;
pub mod workspace;
