//! What a kata is built on.

pub use kata_judge::*;
