//! Compiles an attempt. A stdin program is built as it is, and a function is linked with the shim.

use std::ffi::OsString;
use std::fs;
use std::iter::successors;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::Value;

use crate::message;
use crate::model::fault::{Cause, Fault, Trace};
use crate::model::leads::CompilerWarning;
use crate::model::signature::Signature;
use crate::supervisor::os::files::retry_while_held;
use crate::supervisor::os::{Host, System};
use crate::supervisor::{Launch, Plan};
use crate::toolchain::cache::{BuildFolder, OUTPUT};
use crate::toolchain::{
    Attempt, Build, Built, Profile, Standard, Tool, flag, leetcode, refusal_of_patch,
};

const SHIM: [(&str, &str); 4] = sources!("shim/": "lib.rs", "json.rs", "probe.rs", "show.rs");
/// Most sites run the first, but an attempt may use what came after.
const EDITIONS: [&str; 2] = ["--edition=2021", "--edition=2024"];
const TELLING_LINTS: [&str; 5] = [
    "dropping_references",
    "path_statements",
    "unconditional_recursion",
    "unused_comparisons",
    "unused_must_use",
];

/// Compiles the attempt, unless this very text was compiled before.
pub fn attempt(rustc: &Tool, build: &Build) -> Result<Built> {
    let Build { attempt, profile, slug, limits, workspace, .. } = build;
    let tools = format!("{}{SHIM:?}{:?}", rustc.identity(), harness::worker::SHIM);
    let key = format!("{tools}{}{profile:?}{}", attempt.name, limits.stack_bytes);
    let folder = BuildFolder::claim(workspace, slug, &key)?;
    let code = match &attempt.signature {
        Some(signature) => with_entry_point(attempt, signature),
        None => attempt.code.clone(),
    };
    let program = folder.program(&code);
    if !program.exists() {
        let compiler = Compiler { rustc: &rustc.path, build, folder: &folder.path };
        let output = folder.new_output()?;
        if let Some(fault) = compiler.link(&code, &tools)? {
            return Ok(Built::Refused(fault));
        }
        retry_while_held(|| Host::set_stack(&output, limits.stack_bytes))?;
        folder.keep(&program)?;
    }
    Ok(Built::Ready(Plan {
        command: vec![program.into()],
        environment: super::environment(*profile),
        launch: if attempt.signature.is_some() { Launch::Shim } else { Launch::Program },
        ..Plan::default()
    }))
}

pub fn warnings(rustc: &Tool, build: &Build) -> Result<Vec<CompilerWarning>> {
    let folder = BuildFolder::claim(build.workspace, "rust-warnings", &rustc.identity())?;
    let compiler = Compiler { rustc: &rustc.path, build, folder: &folder.path };
    let flags = ["--crate-type=lib", "--emit=metadata", "--error-format=json"];
    let lints = TELLING_LINTS.map(|name| format!("-D{name}").into());
    let flags = [&flags.map(OsString::from)[..], &lints].concat();
    let warning = |json: &str| {
        let said: Value = json.parse().ok()?;
        let (lint, message) = (said["code"]["code"].as_str()?, said["message"].as_str()?);
        let line = *blamed_lines(json, &build.attempt.name).first()?.first()?;
        // Few check whether they could read or write.
        let is_telling = TELLING_LINTS.contains(&lint) && !message.starts_with("unused `Result`");
        build.attempt.warning(line, message).filter(|_| is_telling)
    };
    for edition in EDITIONS {
        let Some(said) = compiler.errors_in(edition, &with_struct(build.attempt), &flags)? else {
            break;
        };
        let warnings = Vec::from_iter(said.lines().filter_map(warning));
        if !warnings.is_empty() {
            return Ok(warnings);
        }
    }
    Ok(Vec::new())
}

/// The attempt with an entry point of ours, which makes any `main` of its own a plain function.
/// Its line numbers stay its own.
fn with_entry_point(attempt: &Attempt, signature: &Signature) -> String {
    let names: Vec<_> = (0..signature.params.len()).map(|n| format!("kata_{n}")).collect();
    let (mut arguments, mut answer) = (names.clone(), String::new());
    if let Some(index) = attempt.in_place() {
        arguments[index] = format!("::kata_shim::json::Lent::lend(&mut {})", names[index]);
        answer = format!(" => {}", names[index]);
    }
    let function =
        leetcode::rust(attempt).map_or("solution".into(), |it| format!("Solution::{it}"));
    let shebang = if attempt.code.starts_with("#!/") { "//" } else { "" };
    format!(
        "#![no_main] {shebang}{}\n::kata_shim::entry_point!({} => {function}({}){answer});\n",
        with_struct(attempt),
        names.join(" "),
        arguments.join(", ")
    )
}

/// The attempt, and then the type that LeetCode declares for an `impl Solution`.
fn with_struct(attempt: &Attempt) -> String {
    let needs_it = leetcode::rust(attempt).is_some() && !leetcode::has_rust_struct(&attempt.code);
    attempt.code.clone() + if needs_it { "\npub struct Solution;" } else { "" }
}

/// The lines that each of rustc's errors in JSON names, the chief one first.
pub fn blamed_lines(errors: &str, file: &str) -> Vec<Vec<usize>> {
    #[derive(Deserialize)]
    struct Diagnostic {
        spans: Vec<Span>,
    }
    #[derive(Deserialize)]
    struct Span {
        file_name: String,
        line_start: usize,
        is_primary: bool,
        label: Option<String>,
        expansion: Option<Box<Expansion>>,
    }
    #[derive(Deserialize)]
    struct Expansion {
        span: Span,
    }
    let lines = |Diagnostic { mut spans }| {
        // Of all the uses after a move only one is reported, so it is the move that counts.
        let is_move = |span: &Span| span.label.as_ref().is_some_and(|it| it.contains("moved"));
        spans.sort_by_key(|span| (span.is_primary || !is_move(span), !span.is_primary));
        // What a macro has written counts where the macro is used.
        let outermost =
            |span| successors(Some(span), |it: &&Span| Some(&it.expansion.as_ref()?.span)).last();
        spans
            .iter()
            .filter_map(outermost)
            .filter(|span| span.file_name.ends_with(file) && !span.file_name.starts_with("/rustc/"))
            .map(|span| span.line_start)
            .collect()
    };
    errors.lines().filter_map(|line| serde_json::from_str(line).ok()).map(lines).collect()
}

struct Compiler<'c> {
    rustc: &'c Path,
    build: &'c Build<'c>,
    folder: &'c Path,
}

impl Compiler<'_> {
    /// Builds the program in the first edition that takes it, or says why none does.
    fn link(&self, code: &str, tools: &str) -> Result<Option<Fault>> {
        let mut flags: Vec<OsString> = match self.build.profile {
            Profile::Fast | Profile::Plain => {
                vec!["-Copt-level=3".into(), "-Cstrip=symbols".into()]
            }
            Profile::Quick => vec!["-Cstrip=symbols".into()],
            Profile::Checked => vec!["-Cdebuginfo=line-tables-only".into()],
        };
        flags.push("-Coverflow-checks=on".into());
        let Attempt { signature, patched, .. } = self.build.attempt;
        flags.extend(match patched {
            Some(_) => vec!["--error-format=json".into(), "--cap-lints=allow".into()],
            None => vec![flag("-Cincremental=", &self.folder.join("incremental"))],
        });
        if signature.is_some() || patched.is_some() {
            flags.push(flag("--extern=kata_shim=", &self.shim(tools)?));
        }
        let stack = Host::stack_link_argument(self.build.limits.stack_bytes)
            .filter(|_| signature.is_none());
        flags.extend(stack.map(|argument| format!("-Clink-arg={argument}").into()));
        let Some(errors) = self.errors(code, &flags)? else { return Ok(None) };
        if patched.is_some() {
            return Ok(Some(refusal_of_patch(errors)));
        }
        let fault = self.explain(errors)?;
        // rustc's own errors name a line. A linker's do not, and it may fail on any program.
        if fault.line.is_none()
            && let Some(errors) = self.errors("fn main() {}", &[])?
        {
            bail!("{}\n{errors}", message!("build-tool-broken", path = self.rustc.display()));
        }
        Ok(Some(fault))
    }

    /// A function is compiled again alone, so that the errors hold nothing of ours. If it is sound
    /// on its own, then what failed was our call.
    fn explain(&self, errors: String) -> Result<Fault> {
        let attempt = self.build.attempt;
        let file = attempt.name.clone();
        let errors = match &attempt.signature {
            None if errors.starts_with("error[E0601]") => {
                return Ok(Cause::NoEntryPoint { file, wanted: "fn main()".to_owned() }.into());
            }
            None => errors,
            Some(signature) => {
                let as_library = ["--crate-type=lib", "--emit=metadata"].map(OsString::from);
                match self.errors(&with_struct(attempt), &as_library)? {
                    Some(own) => own,
                    None if errors.contains("kata_") => {
                        let wanted = super::header(signature, &super::variables(signature));
                        return Ok(Cause::NoFittingFunction { file, wanted }.into());
                    }
                    None => errors.replace("#![no_main] ", ""),
                }
            }
        };
        let lacks_file = errors.contains("error[E0583]");
        let cause = if lacks_file { Cause::NeedsAnotherFile } else { Cause::DoesNotCompile };
        let place = errors.split_once(&format!("--> {file}:"));
        let line = place.and_then(|(_, place)| place.split(':').next()?.parse().ok());
        let shown = errors.split("\nerror: aborting").next().unwrap_or_default().trim_end();
        Ok(Fault { line, trace: Some(Trace::Text(shown.to_owned())), ..cause.into() })
    }

    /// `None` if any edition takes `code`. Else the errors of the one that has the fewest.
    fn errors(&self, code: &str, flags: &[OsString]) -> Result<Option<String>> {
        let mut refusals = Vec::new();
        let editions = match self.build.attempt.patched {
            Some(Standard::Usual) => &EDITIONS[..1],
            Some(Standard::Later) => &EDITIONS[1..],
            None => &EDITIONS,
        };
        for &edition in editions {
            match self.errors_in(edition, code, flags)? {
                Some(errors) => refusals.push(errors),
                None => return Ok(None),
            }
        }
        let count =
            |errors: &String| errors.lines().filter(|line| line.starts_with("error")).count();
        Ok(refusals.into_iter().min_by_key(count))
    }

    fn errors_in(&self, edition: &str, code: &str, flags: &[OsString]) -> Result<Option<String>> {
        let sources = self.folder.join("source");
        fs::create_dir_all(&sources)?;
        let source = sources.join(&self.build.attempt.name);
        fs::write(&source, code)?;
        let mut remap = flag("--remap-path-prefix=", &sources);
        remap.push("=");
        let own = [
            "--crate-name=attempt".into(),
            remap,
            flag("--out-dir=", &self.folder.join(OUTPUT)),
            source.into(),
        ];
        self.run(&[&[edition.into()], flags, &own].concat())
    }

    /// The compiled shim, which all attempts share.
    fn shim(&self, tools: &str) -> Result<PathBuf> {
        let folder = BuildFolder::claim(self.build.workspace, "rust-shim", tools)?;
        let library = folder.path.join("libkata_shim.rlib");
        if !library.exists() {
            let mut files = SHIM.iter().chain(&harness::worker::SHIM);
            files.try_for_each(|(name, text)| fs::write(folder.path.join(name), text))?;
            let flags =
                ["--edition=2024", "--crate-type=rlib", "--crate-name=kata_shim", "-Copt-level=2"];
            let paths = [flag("--out-dir=", &folder.path), folder.path.join("lib.rs").into()];
            if let Some(errors) = self.run(&[&flags.map(OsString::from), &paths[..]].concat())? {
                let (path, version) = (self.rustc.display(), env!("CARGO_PKG_RUST_VERSION"));
                bail!("{}\n{errors}", message!("build-rust-shim", path, version));
            }
        }
        Ok(library)
    }

    fn run(&self, flags: &[OsString]) -> Result<Option<String>> {
        let head = [self.rustc.into(), "--color=never".into(), "-Awarnings".into()];
        self.build.compile([&head, flags].concat(), Vec::new())
    }
}
