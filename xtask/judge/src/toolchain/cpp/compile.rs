//! Compiles an attempt behind a precompiled header of its own includes, and links it with the shim.

use std::ffi::OsString;
use std::fmt::Write;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;

use super::{includes, state};
use crate::message;
use crate::model::fault::{Cause, Fault, Trace};
use crate::model::text;
use crate::supervisor::os::{Host, System};
use crate::supervisor::{Launch, Plan};
use crate::toolchain::cache::{BuildFolder, Tool};
use crate::toolchain::{Attempt, Build, Built, Profile, flag, leetcode};

const SHIM: [(&str, &str); 5] =
    sources!("shim/": "call.hpp", "hooks.cpp", "leetcode.hpp", "serve.cpp", "bits/stdc++.h");
/// The sites build with the first or the second. Only a problem's own programs get the third.
const STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b"];
const HEADER_EXTENSIONS: [&str; 5] = ["h", "hh", "hpp", "hxx", "inc"];
/// A precompiled header takes up to 150 MB, so few are kept.
const KEPT_HEADERS: usize = 6;

const FAST: &[&str] = &["-O2"];
/// With the unused parts of testlib dropped, this builds as fast as `-O0`. clang ignores the second.
const WITH_TESTLIB: &[&str] = &["-O1", "-fwhole-program"];
/// MinGW has no sanitisers.
#[cfg(windows)]
const CHECKED: &[&str] = &["-D_GLIBCXX_DEBUG"];
#[cfg(not(windows))]
const CHECKED: &[&str] = &[
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize=alignment,null,object-size,pointer-overflow,vptr",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
/// With `-static`, a MinGW program does not look for its libraries on the PATH.
const LINKING: &[&str] = if cfg!(windows) { &["-pthread", "-static"] } else { &["-pthread"] };
const OUTPUT: &str = if cfg!(windows) { "output.exe" } else { "output" };
const SANITISER_SETTINGS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

/// Compiles the attempt, unless this very text was compiled before.
pub fn attempt(tool: &Tool, build: &Build) -> Result<Built> {
    let Build { attempt, slug, limits, workspace, .. } = build;
    let tools = format!("{}{SHIM:?}{FAST:?}{WITH_TESTLIB:?}{CHECKED:?}", tool.identity());
    let count = attempt.signature.as_ref().map(|signature| signature.params.len());
    let settings = format!("{tools}{:?}{}", options(build), describe_headers(attempt)?);
    let key = format!(
        "{settings}{}{}{count:?}{:?}",
        attempt.name,
        limits.stack_bytes,
        attempt.in_place()
    );
    let folder = BuildFolder::claim(workspace, slug, &key)?;
    let program = folder.program(&attempt.code);
    if !program.exists() {
        let shim = build_shim(&tool.path, build, &tools)?;
        let compiler = CppCompiler { path: &tool.path, build, shim, folder: &folder.path };
        if let Some(fault) = compiler.link(&settings)? {
            return Ok(Built::Refused(fault));
        }
        Host::set_stack(&folder.path.join(OUTPUT), limits.stack_bytes)?;
        folder.keep(OUTPUT, &program)?;
    }
    let forks = cfg!(unix) && count.is_some() && state::has_mutable_globals(&attempt.code);
    Ok(Built::Ready(Plan {
        command: [program.into()].into_iter().chain(forks.then(|| "fork".into())).collect(),
        environment: SANITISER_SETTINGS
            .map(|(name, value)| (name.into(), Some(value.into())))
            .into(),
        launch: if count.is_some() { Launch::Shim } else { Launch::Program },
        reports_when_stopped: cfg!(unix),
        ..Plan::default()
    }))
}

fn options(build: &Build) -> &'static [&'static str] {
    match build.profile {
        Profile::Fast if uses_testlib(build.attempt) => WITH_TESTLIB,
        Profile::Fast => FAST,
        Profile::Checked => CHECKED,
    }
}

fn uses_testlib(attempt: &Attempt) -> bool {
    attempt.include.as_ref().is_some_and(|folder| folder.join(includes::TESTLIB).is_file())
        && includes::has_testlib(&attempt.code)
}

/// A precompiled header is included again by the program itself, so it needs a guard.
fn may_include_testlib_twice(attempt: &Attempt) -> bool {
    let header = attempt.include.as_ref().map(|folder| text::read(&folder.join(includes::TESTLIB)));
    let header = header.and_then(Result::ok).unwrap_or_default();
    header.contains("#ifndef") || header.contains("#pragma once")
}

/// The attempt's `include` folder, with the path and the text of each header in it.
fn describe_headers(attempt: &Attempt) -> Result<String> {
    let Some(folder) = &attempt.include else { return Ok(String::new()) };
    let mut description = format!("{folder:?}");
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if HEADER_EXTENSIONS.iter().any(|end| path.extension() == Some(end.as_ref())) {
            let text = fs::read(&path).with_context(|| path.display().to_string())?;
            write!(description, "{path:?}{}", String::from_utf8_lossy(&text))?;
        }
    }
    Ok(description)
}

/// The folder of the shim's headers and objects, which all attempts share.
fn build_shim(compiler: &Path, build: &Build, tools: &str) -> Result<PathBuf> {
    let folder = BuildFolder::claim(build.workspace, "cpp-shim", tools)?;
    folder.fill_once(|| {
        fs::create_dir_all(folder.path.join("bits"))?;
        SHIM.iter().try_for_each(|(name, text)| fs::write(folder.path.join(name), text))?;
        for name in ["hooks", "serve"] {
            let [source, object] =
                ["cpp", "o"].map(|end| folder.path.join(name).with_extension(end));
            let mut command = vec![compiler.into(), source.into(), flag("-o", &object)];
            command.extend([STANDARDS[0], "-O1", "-c"].map(OsString::from));
            if let Some(errors) = build.compile(command, Vec::new())? {
                bail!("{}\n{errors}", message!("build-cpp-shim", path = compiler.display()));
            }
        }
        Ok(())
    })?;
    Ok(folder.path)
}

struct CppCompiler<'c> {
    path: &'c Path,
    build: &'c Build<'c>,
    shim: PathBuf,
    folder: &'c Path,
}

impl CppCompiler<'_> {
    /// Builds the program in the first standard that takes it, or says why none does.
    fn link(&self, settings: &str) -> Result<Option<Fault>> {
        let Build { attempt, limits, .. } = self.build;
        let mut code = attempt.code.clone();
        let mut output = vec![flag("-o", &self.folder.join(OUTPUT))];
        // testlib says for itself how a program has ended, and may reopen its streams.
        output.extend((!uses_testlib(attempt)).then(|| self.object("hooks")));
        output.extend(Host::stack_link_argument(limits.stack_bytes).map(OsString::from));
        output.extend(LINKING.iter().map(OsString::from));
        if let Some(signature) = &attempt.signature {
            code += &entry_point(attempt, signature.params.len());
            output.push(self.object("serve"));
        }
        let prelude = self.prelude();
        let precompiled = self.precompile(&prelude, settings)?;
        let plain = self.folder.join("prelude.hpp");
        fs::write(&plain, prelude)?;

        let mut refusals = Vec::new();
        let standards = &STANDARDS[..if attempt.include.is_some() { 3 } else { 2 }];
        for (&standard, prelude) in standards.iter().zip([&precompiled, &plain, &plain]) {
            let flags = [standard.into(), "-include".into(), prelude.into()];
            match self.errors(&code, &[&flags[..], &output].concat())? {
                Some(errors) => refusals.push((standard, errors)),
                None => return Ok(None),
            }
        }
        let fewest = refusals.into_iter().min_by_key(|(_, errors)| errors.matches("error").count());
        let (standard, errors) = fewest.expect("there are standards");
        self.explain(standard, errors).map(Some)
    }

    /// What comes before the attempt. Its own first includes are there only to be precompiled.
    fn prelude(&self) -> String {
        let attempt = self.build.attempt;
        let includes = includes::through_testlib(&attempt.code)
            .filter(|_| may_include_testlib_twice(attempt))
            .unwrap_or_else(|| includes::leading(&attempt.code));
        let call = "#include <call.hpp>\n#define main kata_unused_main\n";
        match attempt.signature {
            Some(_) if leetcode::cpp(attempt).is_some() => {
                format!("#include <leetcode.hpp>\n{call}")
            }
            Some(_) => includes + call,
            None => includes,
        }
    }

    /// A header that holds `prelude`. A compiler finds the precompiled form beside it, if it has one.
    fn precompile(&self, prelude: &str, settings: &str) -> Result<PathBuf> {
        let key = format!("{settings}{prelude}{:?}", self.shim);
        let folder = BuildFolder::claim(self.build.workspace, "cpp-header", &key)?;
        let header = folder.path.join("prelude.hpp");
        folder.fill_once(|| {
            folder.remove_all_but_latest("cpp-header", KEPT_HEADERS);
            fs::write(&header, prelude)?;
            let output = flag("-o", &header.with_extension("hpp.gch"));
            let words = [STANDARDS[0].into(), "-xc++-header".into(), (&header).into(), output];
            // A header that does not exist is reported when the attempt is compiled.
            self.run(&[&words[..], &["-pthread".into()]].concat()).map(drop)
        })?;
        Ok(header)
    }

    /// Errors that name anything of ours are asked for again, of the attempt alone. If that is
    /// sound, then what failed was our call.
    fn explain(&self, standard: &str, errors: String) -> Result<Fault> {
        let attempt = self.build.attempt;
        let file = attempt.name.clone();
        let names_ours = ["kata::", "kata_", "prelude.hpp", "call.hpp", "undefined", "Undefined"];
        let errors = if names_ours.iter().any(|ours| errors.contains(ours)) {
            let mut flags = vec![standard.into(), "-fsyntax-only".into()];
            flags.extend(leetcode::cpp(attempt).map(|_| "-includeleetcode.hpp".into()));
            let own = self.errors(&attempt.code, &flags)?;
            match own.or_else(|| linker_errors(&errors)) {
                Some(own) => own,
                None => {
                    let wanted =
                        attempt.signature.as_ref().map_or("int main()".into(), super::header);
                    return Ok(Cause::NoEntryPoint { file, wanted }.into());
                }
            }
        } else {
            errors
        };
        let sources = format!("{}{MAIN_SEPARATOR}", self.folder.join("source").display());
        let errors = errors.replace(&sources, "");
        let mut places = errors.lines().filter_map(|line| line.strip_prefix(&format!("{file}:")));
        let line = places.find_map(|place| place.split(':').next()?.parse().ok());
        let includes_own = line.and_then(|line| attempt.line(line)).is_some_and(|code| {
            code.trim_start().starts_with("#include")
                && code.contains('"')
                && !code.contains("bits")
        });
        let cause = if includes_own { Cause::NeedsAnotherFile } else { Cause::DoesNotCompile };
        Ok(Fault { line, trace: Some(Trace::Text(errors.trim_end().to_owned())), ..cause.into() })
    }

    fn errors(&self, code: &str, flags: &[OsString]) -> Result<Option<String>> {
        let sources = self.folder.join("source");
        fs::create_dir_all(&sources)?;
        let source = sources.join(&self.build.attempt.name);
        fs::write(&source, code)?;
        let words = ["-xc++".into(), source.into(), "-xnone".into()];
        self.run(&[&words[..], flags].concat())
    }

    fn run(&self, words: &[OsString]) -> Result<Option<String>> {
        let usual = ["-w", "-fdiagnostics-color=never", "-DONLINE_JUDGE", "-pipe"];
        // After the system's folders, so that a library's own `bits/stdc++.h` comes first.
        let mut command = vec![self.path.into(), flag("-idirafter", &self.shim)];
        command.extend(self.build.attempt.include.iter().map(|folder| flag("-I", folder)));
        command.extend(usual.iter().chain(options(self.build)).map(OsString::from));
        command.extend_from_slice(words);
        self.build.compile(command, vec![("LC_ALL".into(), Some("C".into()))])
    }

    fn object(&self, name: &str) -> OsString {
        self.shim.join(name).with_extension("o").into()
    }
}

/// Follows the attempt. Of several functions with one name, it picks one by its parameters.
fn entry_point(attempt: &Attempt, count: usize) -> String {
    let list = |prefix: &str| (0..count).map(|n| format!("{prefix}kata_{n}")).collect::<Vec<_>>();
    let types = [vec!["class kata_answer".to_owned()], list("class ")].concat().join(", ");
    let parameters = list("").join(", ");
    let changed = attempt.in_place().map_or("-1".to_owned(), |index| index.to_string());
    let pick = |owner: &str, qualifier: &str, call: &str| {
        format!(
            "template <{types}> void kata_pick(kata_answer ({owner}*kata_it)({parameters}){qualifier}) \
             {{ {call}(kata_it); }}\n"
        )
    };
    let mut picks = pick("", "", &format!("kata_call<{changed}>"));
    let method = leetcode::cpp(attempt);
    if method.is_some() {
        let call =
            format!("kata_call_method<{changed}, Solution, {parameters}>").replace(", >", ">");
        picks.extend(["", " const"].map(|qualifier| pick("Solution::", qualifier, &call)));
    }
    let function = method.map_or("::solution".to_owned(), |name| format!("&Solution::{name}"));
    format!("\n\n{picks}void kata_call_solution() {{ kata_pick({function}); }}\n")
}

/// The linker's words for each function that the attempt declares and does not define.
fn linker_errors(errors: &str) -> Option<String> {
    let missing = errors.lines().filter_map(|line| {
        let gnu = line.find("undefined reference to").map(|start| &line[start..]);
        gnu.or(line.strip_suffix(", referenced from:").map(str::trim))
    });
    let mut missing: Vec<&str> = missing.filter(|name| !name.contains("main")).collect();
    missing.dedup();
    (!missing.is_empty()).then(|| missing.join("\n"))
}
