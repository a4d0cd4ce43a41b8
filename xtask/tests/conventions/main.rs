//! What every kata, and all the code, has in common. Each test reports every violation.

#[path = "../support/mod.rs"]
mod support;

mod code;
mod fluent;
mod katas;
mod messages;
