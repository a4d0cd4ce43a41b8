//! A C++ compiler's command lines, and what is built once for each compiler.
//!
//! It runs in the folder of all builds, and is given only relative ASCII paths below that: MinGW's
//! linker garbles a path with Hangul in it. For the same reason it compiles and links in two steps,
//! which needs no temporary file.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};

use crate::message;
use crate::supervisor::{Plan, WorkingFolder};
use crate::toolchain::cache::{BuildFolder, OUTPUT, PROGRAM, Tool};
use crate::toolchain::{Build, COMPILER_TIME};

const SHIM: [(&str, &str); 9] = sources!(
    "shim/": "call.hpp",
    "channel.hpp",
    "hooks.cpp",
    "leetcode.hpp",
    "portable.hpp",
    "probe.cpp",
    "probe.hpp",
    "serve.cpp",
    "bits/stdc++.h"
);
/// The name under which any attempt is compiled.
pub const SOURCE: &str = "attempt.cpp";
/// The sites build with the first or the second. Only a problem's own programs get the third.
pub const STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b"];
/// The last two have an ARM machine calculate as the sites' x86 does.
const USUAL: [&str; 7] = [
    "-fdiagnostics-color=never",
    "-DONLINE_JUDGE",
    "-pipe",
    "-pthread",
    "-iquote.",
    "-ffp-contract=off",
    "-fsigned-char",
];
/// With `-static`, a MinGW program does not look for its libraries on the PATH.
const LINKING: &[&str] = if cfg!(windows) { &["-static"] } else { &[] };
/// The first of these that works is used. MinGW has none, and on some versions of macOS the address
/// sanitiser hangs before `main`.
const SANITISERS: [&str; 2] = ["-fsanitize=address,undefined", "-fsanitize=undefined"];
const WITH_SANITISERS: [&str; 2] =
    ["-fno-sanitize=alignment,null,object-size,pointer-overflow,vptr", "-fno-sanitize-recover=all"];
const CHECKED: [&str; 3] =
    ["-g1", "-D_GLIBCXX_DEBUG", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"];
const SANITISER_SETTINGS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];
const EMPTY_PROGRAM: &str = "int main() {}\n";
const EMPTY_PROGRAM_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct CppCompiler<'c> {
    pub tool: &'c Tool,
    pub build: &'c Build<'c>,
}

impl CppCompiler<'_> {
    /// Differs for another compiler, another shim or other flags.
    pub fn identity(self) -> String {
        format!("{}{SHIM:?}{USUAL:?}", self.tool.identity())
    }

    /// The folder of the shim's headers and objects, which all attempts share.
    pub fn shim(self) -> Result<String> {
        let folder = BuildFolder::claim(self.build.workspace, "cpp-shim", &self.identity())?;
        let name = folder.name();
        folder.fill_once(|| {
            fs::create_dir_all(folder.path.join("bits"))?;
            SHIM.iter().try_for_each(|(name, text)| fs::write(folder.path.join(name), text))?;
            ["hooks", "serve"].into_iter().try_for_each(|part| self.compile_part(&name, part))
        })?;
        // Most gradings never need it. Without it a patched copy is refused, which costs only leads.
        if self.build.attempt.patched.is_some() && !folder.path.join("probe.done").exists() {
            let _ = self.compile_part(&name, "probe");
            fs::write(folder.path.join("probe.done"), "")?;
        }
        Ok(name)
    }

    fn compile_part(self, shim: &str, part: &str) -> Result<()> {
        let files = [format!("{shim}/{part}.cpp"), format!("-o{shim}/{part}.o")];
        let flags = [STANDARDS[0], "-O1", "-c", &files[0], &files[1]];
        let Some(errors) = self.run(&words(&flags))? else { return Ok(()) };
        bail!("{}\n{errors}", message!("build-cpp-shim", path = self.tool.path.display()))
    }

    /// Has it report every error, and spend no time on guessing what was meant.
    pub fn options_for_all_errors(self) -> &'static [&'static str] {
        match self.tool.version.contains("clang") {
            true => &[
                "-ferror-limit=0",
                "-fno-spell-checking",
                "-fno-caret-diagnostics",
                "-fbracket-depth=4096",
            ],
            false => &["-fno-diagnostics-show-caret"],
        }
    }

    /// The flags of a checked build. Which sanitisers work is tried once.
    pub fn checked_options(self) -> Result<Vec<&'static str>> {
        let key = format!("{}{SANITISERS:?}", self.identity());
        let folder = BuildFolder::claim(self.build.workspace, "cpp-sanitisers", &key)?;
        let note = folder.path.join("works");
        folder.fill_once(|| {
            for flag in SANITISERS {
                let program = vec![folder.new_output()?.into()];
                if self.build_empty_program(&folder, &[flag])?.is_none()
                    && self.build.run_tool(with_sanitisers(program), EMPTY_PROGRAM_TIME)?.is_none()
                {
                    return Ok(fs::write(&note, flag)?);
                }
            }
            Ok(fs::write(&note, "")?)
        })?;
        let works = fs::read_to_string(note)?;
        let sanitisers = SANITISERS.into_iter().filter(|&flag| flag == works);
        Ok(sanitisers
            .flat_map(|it| [it].into_iter().chain(WITH_SANITISERS))
            .chain(CHECKED)
            .collect())
    }

    /// An error if it cannot build even an empty program, so that no attempt is blamed for that.
    pub fn ensure_works(self, folder: &BuildFolder) -> Result<()> {
        let Some(errors) = self.build_empty_program(folder, &[])? else { return Ok(()) };
        bail!("{}\n{errors}", message!("build-tool-broken", path = self.tool.path.display()))
    }

    fn build_empty_program(self, folder: &BuildFolder, flags: &[&str]) -> Result<Option<String>> {
        self.make_program(folder, EMPTY_PROGRAM, &words(flags), &words(flags))
    }

    /// Writes the program to the folder's output, or returns the errors.
    pub fn make_program(
        self,
        folder: &BuildFolder,
        code: &str,
        compiling: &[OsString],
        linking: &[OsString],
    ) -> Result<Option<String>> {
        let name = folder.name();
        let (object, program) = (format!("{name}/attempt.o"), format!("{name}/{OUTPUT}/{PROGRAM}"));
        let to_object = words(&["-c", "-o", &object]);
        if let Some(errors) = self.compile(folder, code, &[compiling, &to_object].concat())? {
            return Ok(Some(errors));
        }
        self.run(&[&words(&[&object, "-o", &program]), linking, &words(LINKING)].concat())
    }

    /// The errors, if there are any.
    pub fn compile(
        self,
        folder: &BuildFolder,
        code: &str,
        flags: &[OsString],
    ) -> Result<Option<String>> {
        fs::write(folder.path.join(SOURCE), code)?;
        self.run(&[&[format!("{}/{SOURCE}", folder.name()).into()], flags].concat())
    }

    pub fn run(self, flags: &[OsString]) -> Result<Option<String>> {
        let mut usual = words(&USUAL);
        usual.extend(flags.iter().all(|it| it != "-Werror").then(|| "-w".into()));
        let plan = Plan {
            command: [&[self.tool.path.clone().into()], &usual[..], flags].concat(),
            environment: vec![("LC_ALL".into(), Some("C".into()))],
            folder: WorkingFolder::At(self.folder()),
            ..Plan::default()
        };
        self.build.run_tool(plan, COMPILER_TIME)
    }

    fn folder(self) -> PathBuf {
        BuildFolder::parent(self.build.workspace)
    }
}

pub fn with_sanitisers(command: Vec<OsString>) -> Plan {
    let environment = SANITISER_SETTINGS.map(|(name, value)| (name.into(), Some(value.into())));
    Plan { command, environment: environment.into(), ..Plan::default() }
}

pub fn words(flags: &[&str]) -> Vec<OsString> {
    flags.iter().map(OsString::from).collect()
}
