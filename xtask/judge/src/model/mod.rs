//! The data that the judge and the `kata` program share. Nothing here starts a process.

pub mod case_detail;
pub mod coaching;
pub mod constraints;
pub mod fault;
pub mod leads;
pub mod manifest;
pub mod mutation;
pub mod protocol;
pub mod replay;
pub mod report;
pub mod translation;
pub mod workspace;

pub use harness::model::{cases, files, picture, signature, snapshot, text, verdict, why};
