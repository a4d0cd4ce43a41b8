//! The learner's program, which carries the bundled katas.

use std::process::ExitCode;

use built_in::{KATA_FILES, KATAS, OTHER_FILES};
use gym::BuiltInFiles;
use kata_gym::NoExtras;

fn main() -> ExitCode {
    kata_gym::main::<NoExtras>(KATAS, BuiltInFiles { katas: KATA_FILES, others: OTHER_FILES })
}
