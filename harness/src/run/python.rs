//! Finds Python, and plans a warm interpreter that forks once a case.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Result, bail};
use xxhash_rust::xxh3::xxh3_64;

use super::SourceFile;
use super::keeper::Plan;
use crate::describe::problem::Problem;
use crate::describe::workspace::Workspace;

const SERVER: &str = include_str!("../../python/kata_server.py");
const PROBE: &str = "import sys; assert sys.version_info >= (3, 8); \
                     sys.stdout.buffer.write(sys.executable.encode())";
/// Asking a pyenv shim takes longer than a whole grading, so the answer is kept for a while.
const REMEMBER: Duration = Duration::from_secs(600);

/// The interpreter itself, behind any shim: `KATA_PYTHON`, else `python3`, else `python`.
pub fn find(workspace: &Workspace) -> Result<PathBuf> {
    let choice = ["KATA_PYTHON", "PATH", "PYENV_VERSION"].map(env::var_os);
    let key = xxh3_64(format!("{choice:?}{:?}", env::current_dir().ok()).as_bytes());
    let note = workspace.cache().join(format!("python-{key:016x}"));
    if let Some(python) = recall(&note) {
        return Ok(python);
    }
    let [setting, ..] = choice;
    let setting = setting.filter(|setting| !setting.is_empty());
    let names = setting.clone().map_or(vec!["python3".into(), "python".into()], |name| vec![name]);
    let Some(python) = names.iter().find_map(probe) else {
        let problem = match setting {
            Some(name) => {
                format!("KATA_PYTHON is {}, which is not Python 3.8 or newer", name.display())
            }
            None => "found no Python 3.8 or newer as `python3` or `python`".to_owned(),
        };
        bail!(
            "{problem}. Install it (`apt install python3`, `brew install python`, or from \
             python.org), or set KATA_PYTHON to its path. Rust attempts work without it"
        );
    };
    // Without the note we only ask again.
    let _ =
        fs::create_dir_all(workspace.cache()).and_then(|()| fs::write(note, format!("{python}\n")));
    Ok(python.into())
}

fn recall(note: &Path) -> Option<PathBuf> {
    let age = fs::metadata(note).ok()?.modified().ok()?.elapsed().ok()?;
    let python = PathBuf::from(fs::read_to_string(note).ok()?.strip_suffix('\n')?);
    (age < REMEMBER && python.is_file()).then_some(python)
}

fn probe(name: &OsString) -> Option<String> {
    let output = Command::new(name).args(["-c", PROBE]).stdin(Stdio::null()).output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|path| output.status.success() && !path.is_empty())
}

/// Whether a command given by hand runs Python, and so deserves its limits.
pub(super) fn is_interpreter(program: &OsStr) -> bool {
    let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("python") || name.starts_with("pypy") || name.ends_with(".py")
}

pub(super) fn plan(problem: &Problem, file: &SourceFile) -> Result<Plan> {
    let style = if problem.rules.reads_stdin() { "script" } else { "function" };
    let mut command = vec![find(&problem.workspace)?.into()];
    command.extend(["-B", "-Xutf8", "kata_server.py", style, &file.name].map(OsString::from));
    let settings = [
        // Sets of strings must iterate in one order, or a counterexample could not be repeated.
        ("PYTHONHASHSEED", Some("0")),
        ("PYTHONIOENCODING", Some("utf-8")),
        ("PYTHONUNBUFFERED", None),
        ("PYTHONOPTIMIZE", None),
    ];
    Ok(Plan {
        command,
        environment: settings.map(|(name, value)| (name.into(), value.map(Into::into))).into(),
        scratch: Some(vec![
            ("kata_server.py".into(), SERVER.into()),
            ("kata_attempt.txt".into(), file.text.clone()),
        ]),
        forks: true,
        ..Plan::default()
    })
}
