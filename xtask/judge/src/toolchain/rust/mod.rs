//! Rust, built by `rustc` alone, so that a broken attempt breaks nothing in the workspace.

mod compile;
mod panic;
mod solution;

// The shim is compiled on its own for attempts, with `harness::worker::SHIM`.
#[cfg(test)]
#[allow(dead_code)]
#[path = "shim/json.rs"]
mod shim_json;

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use super::{Attempt, Build, Built, Profile, RunLimits, Solution, Tool, Toolchain, cache, starter};
use crate::message;
use crate::model::fault::{Cause, Fault};
use crate::model::manifest::{Limits, Manifest};
use crate::model::signature::Signature;
use crate::model::verdict::Verdict;
use crate::model::workspace::Workspace;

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

    fn starter(&self, signature: Option<&Signature>) -> String {
        match signature {
            Some(signature) => format!("{} {{\n    todo!()\n}}\n", header(signature)),
            None => "fn main() {\n    \
                let input = std::io::read_to_string(std::io::stdin()).unwrap();\n    \
                let mut words = input.split_whitespace();\n    todo!()\n}\n"
                .to_owned(),
        }
    }

    fn solution(
        &self,
        workspace: &Workspace,
        slug: &str,
        kata: &Manifest,
    ) -> Result<Option<Solution>> {
        solution::read(workspace, slug, kata.function.as_ref()).map(Some)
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

    /// In doubt it does, which costs only time.
    fn keeps_state(&self, code: &str) -> bool {
        let words =
            || code.split(|letter: char| !letter.is_alphanumeric() && !"_'".contains(letter));
        let is_mutable = |word: &str| {
            ["Cell", "Mutex", "Lock", "Atomic"].iter().any(|container| word.contains(container))
        };
        code.contains("static mut")
            || words().any(|word| word == "static") && words().any(is_mutable)
    }

    fn read_fault(&self, reply: &str, attempt: Option<&Attempt>) -> Option<Fault> {
        panic::from_shim(reply, attempt)
    }

    fn take_crash(&self, stderr: &mut String, attempt: Option<&Attempt>) -> Option<Fault> {
        panic::take_from(stderr, attempt)
    }

    fn is_memory_safe(&self, code: &str) -> bool {
        !code.contains("unsafe")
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

/// Each parameter as `name: Type`.
fn declarations(signature: &Signature) -> Vec<String> {
    let pairs = variables(signature).into_iter().zip(&signature.params);
    pairs.map(|(name, param)| format!("{name}: {}", param.kind)).collect()
}

fn header(signature: &Signature) -> String {
    let mut params = declarations(signature);
    let Some(index) = signature.in_place_index() else {
        return format!("fn solution({}) -> {}", params.join(", "), signature.returns);
    };
    params[index] = params[index].replacen(": ", ": &mut ", 1);
    format!("fn solution({})", params.join(", "))
}
