//! What the terminal shows.

pub mod case;
pub mod coaching;
pub mod grading;
pub mod html;
mod line;
pub mod markdown;
mod picture;
pub mod player;
mod printer;
pub mod progress;
pub mod replay;
pub mod screen;
pub mod style;

pub use gym::wording::{path, topic, topics};
pub use line::{Line, bold, faint, plain, styled};
pub use printer::{Output, Printer};
pub use screen::Screen;
