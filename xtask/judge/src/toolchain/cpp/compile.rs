//! Compiles an attempt behind a precompiled header of its own includes, and links it with the shim.

use std::ffi::OsString;
use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::compiler::{CppCompiler, SOURCE, STANDARDS, with_sanitisers, words};
use super::{call, includes, refusal, rewrite, state, warnings};
use crate::model::fault::Fault;
use crate::model::leads::CompilerWarning;
use crate::model::text;
use crate::supervisor::os::files::retry_while_held;
use crate::supervisor::os::{Host, System};
use crate::supervisor::{Launch, Plan};
use crate::toolchain::cache::{BuildFolder, Tool};
use crate::toolchain::{
    Attempt, Build, Built, Profile, Standard, flag, leetcode, refusal_of_patch,
};

const HEADER_EXTENSIONS: [&str; 5] = ["h", "hh", "hpp", "hxx", "inc"];
/// A precompiled header takes up to 150 MB, so few are kept.
const KEPT_HEADERS: usize = 9;

const FAST: &[&str] = &["-O2"];
/// With the unused parts of testlib dropped, this builds as fast as `-O0`. clang ignores the second.
const WITH_TESTLIB: &[&str] = &["-O1", "-fwhole-program"];

/// Compiles the attempt, unless this very text was compiled before.
pub fn attempt(tool: &Tool, build: &Build) -> Result<Built> {
    let Build { attempt, profile, limits, .. } = build;
    let job = Compilation::prepare(CppCompiler { tool, build })?;
    let folder = &job.folder;
    let program = folder.program(&attempt.code);
    if !program.exists() {
        let output = folder.new_output()?;
        if let Some(fault) = job.run()? {
            return Ok(Built::Refused(fault));
        }
        if cfg!(target_os = "macos") && *profile == Profile::Checked {
            // It gathers the lines from the object. Without them a finding only has no line.
            let _ = build.compile(vec!["dsymutil".into(), (&output).into()], Vec::new());
        }
        retry_while_held(|| Host::set_stack(&output, limits.stack_bytes))?;
        folder.keep(&program)?;
    }
    let is_function = attempt.signature.is_some();
    let forks = cfg!(unix) && is_function && state::has_mutable_globals(&attempt.code);
    let command = [program.into()].into_iter().chain(forks.then(|| "fork".into())).collect();
    Ok(Built::Ready(Plan {
        launch: if is_function { Launch::Shim } else { Launch::Program },
        reports_when_stopped: cfg!(unix),
        ..with_sanitisers(command)
    }))
}

pub fn warnings(tool: &Tool, build: &Build) -> Result<Vec<CompilerWarning>> {
    let job = Compilation::prepare(CppCompiler { tool, build })?;
    let mut flags = job.flags(&[STANDARDS[0], "-include", &job.precompile(&job.prelude())?]);
    flags.extend(words(&[&warnings::FLAGS, job.compiler.options_for_all_errors()].concat()));
    let said = job.compiler.compile(&job.folder, &build.attempt.code, &flags)?.unwrap_or_default();
    Ok(warnings::telling(&said, build.attempt, &format!("{}/{SOURCE}", job.folder.name())))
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

struct Compilation<'c> {
    compiler: CppCompiler<'c>,
    folder: BuildFolder,
    shim: String,
    options: Vec<OsString>,
    /// All that a precompiled header depends on, but for its text.
    settings: String,
}

struct Refusal {
    standard: &'static str,
    errors: String,
}

impl<'c> Compilation<'c> {
    fn prepare(compiler: CppCompiler<'c>) -> Result<Self> {
        let Build { attempt, profile, slug, limits, workspace, .. } = compiler.build;
        let options = match profile {
            Profile::Checked => compiler.checked_options()?,
            Profile::Quick => Vec::new(),
            _ if uses_testlib(attempt) => WITH_TESTLIB.into(),
            _ => FAST.into(),
        };
        let settings = format!("{}{options:?}{}", compiler.identity(), describe_headers(attempt)?);
        let key = format!("{settings}{}{:?}", limits.stack_bytes, attempt.signature);
        let folder = BuildFolder::claim(workspace, slug, &key)?;
        Ok(Self { compiler, folder, shim: compiler.shim()?, options: words(&options), settings })
    }

    /// Builds the program, or says why it cannot be built.
    fn run(&self) -> Result<Option<Fault>> {
        let attempt = self.compiler.build.attempt;
        let prelude = self.prelude();
        let precompiled = self.precompile(&prelude)?;
        fs::write(self.folder.path.join("prelude.hpp"), prelude)?;
        // The errors that are shown are those of the learner's own text.
        let rewritten = rewrite::as_on_the_sites(&attempt.code);
        if attempt.patched.is_some() {
            let source = format!("{}/{SOURCE}", self.folder.name());
            let refusal = self.build(&rewritten, &precompiled)?;
            return Ok(
                refusal.map(|it| refusal_of_patch(it.errors.replace(&source, &attempt.name)))
            );
        } else if rewritten != attempt.code && self.build(&rewritten, &precompiled)?.is_none() {
            return Ok(None);
        }
        let Some(refusal) = self.build(&attempt.code, &precompiled)? else { return Ok(None) };
        let fault = self.explain(refusal)?;
        self.compiler.ensure_works(&self.folder)?;
        Ok(Some(fault))
    }

    /// `None` if any standard takes `code`. Else the refusal that has the fewest errors.
    fn build(&self, code: &str, precompiled: &str) -> Result<Option<Refusal>> {
        let Build { attempt, limits, .. } = self.compiler.build;
        let object = |name| OsString::from(format!("{}/{name}.o", self.shim));
        let mut linking = self.options.clone();
        // testlib says for itself how a program has ended, and may reopen its streams.
        linking.extend((!uses_testlib(attempt)).then(|| object("hooks")));
        linking.extend(attempt.signature.as_ref().map(|_| object("serve")));
        linking.extend(attempt.patched.map(|_| object("probe")));
        linking.extend(Host::stack_link_argument(limits.stack_bytes).map(OsString::from));
        let code = code.to_owned() + &call::entry_point(attempt).unwrap_or_default();

        let (plain, mut refusals) = (format!("{}/prelude.hpp", self.folder.name()), Vec::new());
        let tried = match attempt.patched {
            Some(Standard::Usual) => 0..1,
            Some(Standard::Later) => 1..2,
            None => 0..if attempt.include.is_some() { 3 } else { 2 },
        };
        for (standard, prelude) in
            tried.map(|at| (STANDARDS[at], if at == 0 { precompiled } else { &plain }))
        {
            let mut flags = self.flags(&[standard, "-include", prelude]);
            if attempt.patched.is_some() {
                flags.extend(words(
                    &[&["-includeprobe.hpp"], self.compiler.options_for_all_errors()].concat(),
                ));
            }
            match self.compiler.make_program(&self.folder, &code, &flags, &linking)? {
                Some(errors) => refusals.push(Refusal { standard, errors }),
                None => return Ok(None),
            }
        }
        Ok(refusals.into_iter().min_by_key(|refusal| refusal.errors.matches("error").count()))
    }

    /// What comes before the attempt. Its own first includes are there only to be precompiled.
    fn prelude(&self) -> String {
        let attempt = self.compiler.build.attempt;
        let includes = match leetcode::cpp(attempt) {
            Some(_) => "#include <leetcode.hpp>\n".to_owned(),
            None => includes::through_testlib(&attempt.code)
                .filter(|_| may_include_testlib_twice(attempt))
                .unwrap_or_else(|| includes::leading(&attempt.code)),
        };
        let call = "#include <call.hpp>\n#define main kata_unused_main\n";
        format!(
            "#include <portable.hpp>\n{includes}{}",
            attempt.signature.as_ref().map_or("", |_| call)
        )
    }

    /// A header that holds `prelude`. A compiler finds the precompiled form beside it, if it has one.
    fn precompile(&self, prelude: &str) -> Result<String> {
        let key = format!("{}{prelude}{}", self.settings, self.shim);
        let folder = BuildFolder::claim(self.compiler.build.workspace, "cpp-header", &key)?;
        let header = format!("{}/prelude.hpp", folder.name());
        folder.fill_once(|| {
            folder.remove_all_but_latest("cpp-header", KEPT_HEADERS);
            fs::write(folder.path.join("prelude.hpp"), prelude)?;
            let output = format!("-o{header}.gch");
            // A header that does not exist is reported when the attempt is compiled.
            self.compiler
                .run(&self.flags(&[STANDARDS[0], "-xc++-header", &header, &output]))
                .map(drop)
        })?;
        Ok(header)
    }

    /// Errors that name anything of ours are asked for again, of the attempt alone. If that is
    /// sound, then what failed was our call.
    fn explain(&self, Refusal { standard, errors }: Refusal) -> Result<Fault> {
        let attempt = self.compiler.build.attempt;
        let mut own = Some(errors.clone());
        if refusal::names_ours(&errors) {
            let mut flags = self.flags(&[standard, "-fsyntax-only", "-includeportable.hpp"]);
            flags.extend(leetcode::cpp(attempt).map(|_| "-includeleetcode.hpp".into()));
            own = self.compiler.compile(&self.folder, &attempt.code, &flags)?;
        }
        let source = format!("{}/{SOURCE}", self.folder.name());
        let own = own.or_else(|| refusal::linker_errors(&errors));
        Ok(refusal::fault(attempt, own.map(|errors| errors.replace(&source, &attempt.name))))
    }

    fn flags(&self, more: &[&str]) -> Vec<OsString> {
        // After the system's folders, so that a library's own `bits/stdc++.h` comes first.
        let mut flags = words(&["-idirafter", &self.shim]);
        flags.extend(self.compiler.build.attempt.include.iter().map(|folder| flag("-I", folder)));
        [flags, self.options.clone(), words(more)].concat()
    }
}
