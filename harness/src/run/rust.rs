//! Builds a Rust attempt with `rustc` alone, so that a broken one breaks nothing in the workspace.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

use anyhow::{Context, Result, bail};
use xxhash_rust::xxh3::xxh3_64;

use super::SourceFile;
use super::keeper::{Keeper, Plan};
use super::outcome::Fault;
use super::starter;
use super::watchdog::Allowance;
use crate::describe::problem::Problem;
use crate::describe::verdict::Verdict;

const SHIM: [(&str, &str); 3] = [
    ("lib.rs", include_str!("shim/lib.rs")),
    ("json.rs", include_str!("shim/json.rs")),
    ("serve.rs", include_str!("shim/serve.rs")),
];

/// The attempt's own `main` steps aside under a name of the same length, so columns stay true.
const RENAMED_MAIN: &str = "m_in";

const COMPILER: Allowance =
    Allowance { cpu: Duration::from_secs(60), resident_kib: 4 << 20, output_bytes: 16 << 20 };

#[derive(Clone, Copy, Debug)]
pub enum Build {
    Fast,
    /// Unoptimised, with line numbers in backtraces.
    Plain,
}

/// Compiles the attempt, unless this very text was compiled before.
pub fn plan(problem: &Problem, file: &SourceFile, build: Build) -> Result<Result<Plan, Fault>> {
    let shim = xxh3_64(SHIM.map(|(_, text)| text).concat().as_bytes());
    let cache = problem.workspace.cache().join(format!("rust-{shim:016x}"));
    let folder =
        cache.join(format!("{}-{:x}-{build:?}", problem.slug, xxh3_64(file.name.as_bytes())));
    let code = with_shim(problem, file);
    let program = folder.join(format!("{:016x}.run", xxh3_64(code.as_bytes())));

    let _lock = lock(&folder)?;
    if !program.exists() {
        let job = Job { problem, file, cache: &cache, folder: &folder };
        if let Err(fault) = job.compile(&code, build, &program)? {
            return Ok(Err(fault));
        }
        forget_old_programs(&folder);
    }
    // Marks it as in use.
    File::open(&program)?.set_modified(std::time::SystemTime::now())?;
    let backtrace = matches!(build, Build::Plain).then(|| "1".to_owned());
    Ok(Ok(Plan {
        command: vec![program.into()],
        environment: vec![
            ("RUST_BACKTRACE".into(), backtrace),
            ("RUST_LIB_BACKTRACE".into(), None),
        ],
        scratch: Some(Vec::new()),
        ..Plan::default()
    }))
}

/// Whether the attempt may remember one call in the next. In doubt it does, which costs only time.
pub fn has_mutable_static(code: &str) -> bool {
    let words = || code.split(|letter: char| !letter.is_alphanumeric() && !"_'".contains(letter));
    let is_mutable = |word: &str| {
        ["Cell", "Mutex", "Lock", "Atomic"].iter().any(|container| word.contains(container))
    };
    code.contains("static mut") || words().any(|word| word == "static") && words().any(is_mutable)
}

/// The attempt with our `main` after its last line, so that its line numbers stay its own.
fn with_shim(problem: &Problem, file: &SourceFile) -> String {
    if problem.rules.reads_stdin() && file.text.lines().any(|line| line.starts_with("#![no_main]"))
    {
        // It is its own entry point, on the main thread's stack.
        return file.text.clone();
    }
    let renamed = file.text.lines().map(|line| {
        let is_main = line.trim_start().trim_start_matches("pub ").starts_with("fn main");
        let renamed = line.replacen("fn main(", &format!("fn {RENAMED_MAIN}("), 1);
        let renamed = renamed.replacen("fn main (", &format!("fn {RENAMED_MAIN} ("), 1);
        // An indented `main` in a module is called by its name, and is no rival of ours.
        let is_nested = line.starts_with(char::is_whitespace) && has_outer_main(&file.text);
        if is_main && !is_nested || line.contains("; fn main(") { renamed } else { line.to_owned() }
    });
    let name = &file.name;
    let main = if problem.rules.reads_stdin() {
        format!(
            "::std::process::ExitCode {{ ::kata_shim::serve::program({name:?}, {RENAMED_MAIN}) }}"
        )
    } else {
        let names: Vec<_> =
            (0..problem.manifest.parameters().len()).map(|n| format!("kata_{n}")).collect();
        let reads: String =
            names.iter().map(|name| format!("let {name} = arguments.take(); ")).collect();
        format!(
            "() {{ ::kata_shim::serve::requests(::std::option::Option::Some({name:?}), |line, clock| {{ \
             let mut arguments = ::kata_shim::json::Arguments::new(line); {reads}\
             ::kata_shim::json::Answer::json(&clock.time(|| solution({}))) }}) }}",
            names.join(", ")
        )
    };
    format!("{}\nfn main() -> {main}\n", renamed.collect::<Vec<_>>().join("\n"))
}

fn has_outer_main(text: &str) -> bool {
    text.lines().any(|line| line.trim_start_matches("pub ").starts_with("fn main"))
}

struct Job<'a> {
    problem: &'a Problem,
    file: &'a SourceFile,
    cache: &'a Path,
    folder: &'a Path,
}

impl Job<'_> {
    fn compile(&self, code: &str, build: Build, program: &Path) -> Result<Result<(), Fault>> {
        let mut edition = "--edition=2021";
        let mut errors = self.link(code, build, edition, false)?;
        // The cached shim was built by another compiler.
        if errors.as_ref().is_some_and(|errors| errors.contains("E0514")) {
            errors = self.link(code, build, edition, true)?;
        }
        // Most sites run 2021, but an attempt may use what came after.
        if errors.as_ref().is_some_and(|errors| errors.contains("Rust 2024")) {
            edition = "--edition=2024";
            errors = self.link(code, build, edition, false)?;
        }
        match errors {
            None => Ok(Ok(fs::rename(self.folder.join("attempt"), program)?)),
            Some(errors) => self.explain(&errors, edition).map(Err),
        }
    }

    fn link(
        &self,
        code: &str,
        build: Build,
        edition: &str,
        renew_shim: bool,
    ) -> Result<Option<String>> {
        let profile: &[&str] = match build {
            Build::Fast => &["-Copt-level=3", "-Cstrip=symbols"],
            Build::Plain => &["-Cdebuginfo=line-tables-only"],
        };
        let paths = [
            flag("--extern=kata_shim=", &self.shim(renew_shim)?),
            flag("-Cincremental=", &self.folder.join("incremental")),
        ];
        self.check(code, &[&[edition, "-Coverflow-checks=on"], profile].concat(), &paths)
    }

    /// Compiles the attempt alone, so that the errors hold nothing of ours. If it is sound on its
    /// own, then what failed was our call.
    fn explain(&self, errors: &str, edition: &str) -> Result<Fault> {
        let alone =
            self.check(&self.file.text, &[edition, "--crate-type=lib", "--emit=metadata"], &[])?;
        let is_ours = errors.contains("kata_shim")
            || errors.contains("kata_0")
            || errors.contains(RENAMED_MAIN);
        let errors = match (alone, &self.problem.manifest.function) {
            (Some(errors), _) => errors,
            (None, _) if !is_ours => errors.to_owned(),
            (None, function) => {
                let wanted = match function.as_ref().map(starter::rust_signature) {
                    Some(signature) => format!(
                        "`{signature}`. Other integer types, borrows, arrays and tuples work too, \
                         but not generics or types of your own"
                    ),
                    None => "`fn main()`".to_owned(),
                };
                let message = format!("{} needs a {wanted}", self.file.name);
                return Ok(Fault::new(Verdict::CompileError, message));
            }
        };
        let place = errors.split_once(&format!("--> {}:", self.file.name));
        let line = place.and_then(|(_, place)| place.split(':').next()?.parse().ok());
        let trace =
            errors.split("\nerror: aborting").next().map(|trace| trace.trim_end().to_owned());
        Ok(Fault { line, trace, ..Fault::new(Verdict::CompileError, "does not compile") })
    }

    fn check(&self, code: &str, flags: &[&str], paths: &[OsString]) -> Result<Option<String>> {
        let sources = self.folder.join("source");
        fs::create_dir_all(&sources)?;
        let source = sources.join(&self.file.name);
        fs::write(&source, code)?;
        let mut remap = flag("--remap-path-prefix=", &sources);
        remap.push("=");
        let own = [remap, flag("--out-dir=", self.folder), source.into()];
        self.rustc(&[flags, &["--crate-name=attempt"]].concat(), &[paths, &own].concat())
    }

    /// The compiled shim, which all attempts share.
    fn shim(&self, renew: bool) -> Result<PathBuf> {
        let folder = self.cache.join("shim");
        let library = folder.join("libkata_shim.rlib");
        let _lock = lock(&folder)?;
        if renew || !library.exists() {
            SHIM.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
            let flags =
                ["--edition=2024", "--crate-type=rlib", "--crate-name=kata_shim", "-Copt-level=2"];
            let paths = [flag("--out-dir=", &folder), folder.join("lib.rs").into()];
            if let Some(errors) = self.rustc(&flags, &paths)? {
                bail!("rustc cannot build the judge's shim; try `rustup update`\n{errors}");
            }
        }
        Ok(library)
    }

    /// The errors, if there are any. Even the compiler runs under a keeper, so it cannot outlive us.
    fn rustc(&self, flags: &[&str], paths: &[OsString]) -> Result<Option<String>> {
        let mut command = vec![compiler(), "--color=never".into(), "-Awarnings".into()];
        command.extend(flags.iter().map(OsString::from).chain(paths.iter().cloned()));
        let plan = Plan { command, stack_bytes: 8 << 20, ..Plan::default() };
        let mut keeper = Keeper::start(&self.problem.binary, plan)?;
        let ending = keeper.run("", COMPILER)?;
        Ok(match ending.stop {
            Some(_) => Some("the compiler ran out of time or memory".to_owned()),
            None if ending.exit.status().success() => None,
            None => Some(keeper.stderr.tail(1 << 20)?),
        })
    }
}

/// Cargo tells its children where it is. The compiler beside it starts sooner than rustup's proxy.
fn compiler() -> OsString {
    let beside_cargo = env::var_os("CARGO").map(|cargo| Path::new(&cargo).with_file_name("rustc"));
    let beside_cargo = beside_cargo.filter(|rustc| rustc.is_file()).map(OsString::from);
    env::var_os("RUSTC").or(beside_cargo).unwrap_or_else(|| "rustc".into())
}

fn flag(name: &str, path: &Path) -> OsString {
    [name.as_ref(), path.as_os_str()].into_iter().collect()
}

/// Makes the folder, and keeps other judges out of it until the file is dropped.
fn lock(folder: &Path) -> Result<File> {
    let take = || -> io::Result<File> {
        fs::create_dir_all(folder)?;
        let file = File::create(folder.join("lock"))?;
        file.lock().map(|()| file)
    };
    take().with_context(|| format!("cannot build in {}; make it writable", folder.display()))
}

/// Recent programs stay, since another judge may be running one.
fn forget_old_programs(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age =
            entry.metadata().and_then(|file| file.modified()).ok().and_then(|t| t.elapsed().ok());
        let is_program = entry.path().extension().is_some_and(|end| end == "run");
        if is_program && age > Some(Duration::from_secs(3_600)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Drops what Rust's runtime prints about a stack overflow, which the verdict says better.
pub fn without_runtime_noise(mut stderr: String) -> String {
    if let Some(at) =
        stderr.rfind("\nthread '").filter(|&at| stderr[at..].contains("has overflowed its stack"))
    {
        stderr.truncate(at);
    }
    stderr
}
