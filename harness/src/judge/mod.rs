//! Turns runs into verdicts, and verdicts into scores.

pub mod compare;
mod oracle;
pub mod referee;
pub mod sheet;
