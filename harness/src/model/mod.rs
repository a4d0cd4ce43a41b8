//! A kata's files, and the plain data that its tests and the judge share.

pub mod cases;
pub mod compare;
pub mod discover;
pub mod files;
pub mod folders;
pub(crate) mod grid;
pub mod manifest;
pub mod picture;
pub mod signature;
pub mod snapshot;
pub mod text;
pub mod verdict;
pub mod why;
