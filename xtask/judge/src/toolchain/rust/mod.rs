//! Rust, built by `rustc` alone, so that a broken attempt breaks nothing in the workspace.

mod adapter;
mod compile;
mod kata_types;
mod panic;
pub(super) mod solution;

// The shim is compiled on its own for attempts, with `harness::worker::SHIM`.
#[cfg(test)]
#[allow(dead_code)]
#[path = "shim/json.rs"]
mod shim_json;

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use super::{Attempt, Build, Built, Profile, RunLimits, Tool, Toolchain, cache, starter};
use crate::message;
use crate::model::fault::{Cause, Fault};
use crate::model::leads::CompilerWarning;
use crate::model::manifest::Limits;
use crate::model::signature::Signature;
use crate::model::verdict::Verdict;
use crate::model::workspace::Workspace;
use crate::syntax::{Grammar, Node, Syntax};

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield Self _";

pub(super) struct Rust;

impl Toolchain for Rust {
    fn name(&self) -> &'static str {
        "rust"
    }

    fn title(&self) -> &'static str {
        "Rust"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn grammar(&self) -> Grammar {
        Grammar::Rust
    }

    fn starter(&self, signature: Option<&Signature>) -> String {
        match signature {
            Some(signature) => {
                format!("{} {{\n    todo!()\n}}\n", header(signature, &variables(signature)))
            }
            None => "fn main() {\n    \
                let input = std::io::read_to_string(std::io::stdin()).unwrap();\n    \
                let mut words = input.split_whitespace();\n    todo!()\n}\n"
                .to_owned(),
        }
    }

    /// The compiler itself, which starts sooner than rustup's proxy for it.
    fn find(&self, workspace: &Workspace) -> Result<Tool> {
        let tool = |path| Tool { path, version: "rustc".to_owned() };
        let name = format!("rustc{}", env::consts::EXE_SUFFIX);
        // Cargo tells its children where it is.
        let beside_cargo =
            env::var_os("CARGO").map(|cargo| Path::new(&cargo).with_file_name(&name));
        let known = env::var_os("RUSTC").map(PathBuf::from);
        if let Some(rustc) = known.or(beside_cargo.filter(|rustc| rustc.is_file())) {
            return Ok(tool(rustc));
        }
        let settings = format!("{:?}", ["PATH", "RUSTUP_TOOLCHAIN"].map(env::var_os));
        cache::tool(workspace, self.name(), &settings, || {
            // rustup obeys a rust-toolchain.toml near the current folder, which is the learner's.
            let folder =
                if workspace.is_built_in() { env::temp_dir() } else { workspace.root.clone() };
            let mut rustc = Command::new("rustc");
            rustc.arg("--print=sysroot").current_dir(folder).stdin(Stdio::null());
            let output = rustc.output().ok().filter(|output| output.status.success());
            let output = output.with_context(|| {
                message!("tool-rust-missing") + " " + &message!("tool-others-work")
            })?;
            let own = Path::new(String::from_utf8(output.stdout)?.trim()).join("bin").join(&name);
            Ok(tool(if own.is_file() { own } else { name.into() }))
        })
    }

    fn limits(&self, kata: &Limits) -> RunLimits {
        RunLimits::native(kata)
    }

    fn build(&self, build: &Build) -> Result<Built> {
        compile::attempt(&self.find(build.workspace)?, build)
    }

    fn warnings(&self, build: &Build) -> Result<Vec<CompilerWarning>> {
        compile::warnings(&self.find(build.workspace)?, build)
    }

    /// In doubt it does, which costs only time.
    fn keeps_state(&self, code: &str) -> bool {
        let syntax = Syntax::of(Grammar::Rust, code);
        if !syntax.is_sound() {
            return syntax.may_use("static");
        }
        // Tokens, because the tree has no items inside a macro such as `thread_local!`.
        let words: Vec<&str> = syntax.root().tokens().map(Node::text).collect();
        let has_container = words.iter().any(|word| {
            ["Cell", "Mutex", "Lock", "Atomic"].iter().any(|container| word.contains(container))
        });
        let is_item = |&at: &usize| words[at] == "static" && !words[..at].ends_with(&["'"]);
        let mut statics = (0..words.len()).filter(is_item);
        statics.any(|at| has_container || words.get(at + 1) == Some(&"mut"))
    }

    fn has_later_standard(&self) -> bool {
        true
    }

    fn blamed_lines(&self, errors: &str, file: &str) -> Vec<Vec<usize>> {
        compile::blamed_lines(errors, file)
    }

    fn read_fault(&self, reply: &str, attempt: Option<&Attempt>) -> Option<Fault> {
        panic::from_shim(reply, attempt)
    }

    fn take_crash(&self, stderr: &mut String, attempt: Option<&Attempt>) -> Option<Fault> {
        panic::take_from(stderr, attempt)
    }

    fn is_memory_safe(&self, code: &str) -> bool {
        !Syntax::of(Grammar::Rust, code).may_use("unsafe")
    }

    /// The optimiser turns endless recursion into a loop, and a panic in the standard library does
    /// not name the learner's line.
    fn may_hide_cause(&self, fault: &Fault) -> bool {
        fault.verdict == Verdict::TimeLimit
            || fault.verdict == Verdict::RuntimeError
                && fault.line.is_none()
                && matches!(fault.cause, Cause::Panicked(_))
    }
}

/// A backtrace takes a tenth of a second, so only a checked build makes one.
pub(crate) fn environment(profile: Profile) -> Vec<(String, Option<String>)> {
    let backtrace = (profile == Profile::Checked).then(|| "1".to_owned());
    vec![("RUST_BACKTRACE".into(), backtrace), ("RUST_LIB_BACKTRACE".into(), None)]
}

pub fn is_keyword(name: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == name)
}

/// A parameter's name as Rust likes it: in lower case, and no keyword.
pub fn variable(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && snake.ends_with(char::is_lowercase) {
            snake.push('_');
        }
        snake.push(letter);
    }
    starter::identifier(&snake.to_lowercase(), KEYWORDS)
}

fn variables(signature: &Signature) -> Vec<String> {
    starter::unique(signature.params.iter().map(|param| variable(&param.name)))
}

/// The head of `solution`, whose parameters have these `names`.
fn header(signature: &Signature, names: &[String]) -> String {
    let pairs = names.iter().zip(&signature.params);
    let mut params: Vec<_> = pairs.map(|(name, param)| format!("{name}: {}", param.kind)).collect();
    let Some(index) = signature.in_place_index() else {
        return format!("fn solution({}) -> {}", params.join(", "), signature.returns);
    };
    params[index] = params[index].replacen(": ", ": &mut ", 1);
    format!("fn solution({})", params.join(", "))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::mutable(true, "static /* count */ mut N: u8 = 0;")]
    #[case::locked(true, "fn f() { static N: Mutex<u8> = Mutex::new(0); }")]
    #[case::in_a_macro(true, "thread_local! { static N: RefCell<u8> = RefCell::new(0); }")]
    #[case::broken(true, "static N: = ;")]
    #[case::table(false, "static D: [i8; 2] = [1, -1]; // a Cell's neighbours")]
    #[case::lifetime(false, "fn f(a: &'static mut Cell) { m!(&'static mut u8); }")]
    #[case::in_text(false, "fn f() { r#\"\" static mut\"#; } // static mut")]
    fn only_a_static_that_can_change_is_state(#[case] wanted: bool, #[case] code: &str) {
        assert_eq!(Rust.keeps_state(code), wanted);
    }

    #[rstest]
    #[case::block(false, "fn f() { unsafe {} }")]
    #[case::in_a_macro(false, "macro_rules! get { () => { unsafe {} }; }")]
    #[case::only_named(true, "fn f(unsafe_cells: u8) { \"unsafe\"; } // unsafe")]
    fn only_the_keyword_is_unsafe(#[case] wanted: bool, #[case] code: &str) {
        assert_eq!(Rust.is_memory_safe(code), wanted);
    }
}
