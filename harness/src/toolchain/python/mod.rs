//! Python: a warm interpreter that forks once a run.

mod fault;

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};

use super::{Attempt, Build, Built, RunLimits, Solution, Toolchain, cache, starter};
use crate::model::fault::Fault;
use crate::model::manifest::{Limits, Manifest};
use crate::model::signature::{Signature, Type};
use crate::model::workspace::Workspace;
use crate::supervisor::{Launch, Plan};

const SERVER: &str = include_str!("kata_server.py");
const PRINT_OWN_PATH: &str = "import sys; assert sys.version_info >= (3, 8); \
                              sys.stdout.buffer.write(sys.executable.encode())";
const KEYWORDS: &str = "False None True and as assert async await break class continue def del \
    elif else except finally for from global if import in is lambda nonlocal not or pass raise \
    return try while with yield";

pub struct Python;

impl Toolchain for Python {
    fn name(&self) -> &'static str {
        "python"
    }

    fn extension(&self) -> &'static str {
        "py"
    }

    fn comment_mark(&self) -> &'static str {
        "#"
    }

    fn starter(&self, signature: Option<&Signature>) -> String {
        let Some(Signature { params, returns }) = signature else {
            return "import sys\n\ninput = sys.stdin.readline\n\n\n\
                    def main() -> None:\n    raise NotImplementedError\n\n\nmain()\n"
                .to_owned();
        };
        let names = starter::unique(params.iter().map(|p| starter::identifier(&p.name, KEYWORDS)));
        let params = names.iter().zip(params).map(|(name, p)| format!("{name}: {}", hint(&p.kind)));
        format!(
            "from __future__ import annotations\n\n\n\
             def solution({}) -> {}:\n    raise NotImplementedError\n",
            params.collect::<Vec<_>>().join(", "),
            hint(returns)
        )
    }

    /// Its explanation is the docstring at its head.
    fn solution(
        &self,
        workspace: &Workspace,
        slug: &str,
        _: &Manifest,
    ) -> Result<Option<Solution>> {
        let path = workspace.problem(slug).join("solution.py");
        if !workspace.files.exists(&path) {
            return Ok(None);
        }
        let text = workspace.files.read(&path)?;
        let parts = text.strip_prefix("\"\"\"").and_then(|rest| rest.split_once("\"\"\""));
        let (explanation, code) = parts.unwrap_or(("", &text));
        let [explanation, code] = [explanation, code].map(|part| part.trim().to_owned());
        Ok(Some(Solution { path, explanation, code }))
    }

    /// The interpreter itself, behind any version manager: `KATA_PYTHON`, else `python3`, else `python`.
    fn find(&self, workspace: &Workspace) -> Result<PathBuf> {
        let settings = ["KATA_PYTHON", "PATH", "PYENV_VERSION"].map(env::var_os);
        let key = format!("{settings:?}{:?}", env::current_dir().ok());
        let remedy = "Install it (`apt install python3`, `brew install python`, or from \
                      python.org), or set KATA_PYTHON to its path. Rust attempts work without it";
        cache::tool(workspace, self.name(), &key, || match &settings[0] {
            Some(name) if !name.is_empty() => own_path(name).with_context(|| {
                let name = name.display();
                format!("KATA_PYTHON is {name}, which is not Python 3.8 or newer. {remedy}")
            }),
            _ => ["python3", "python"].into_iter().find_map(own_path).with_context(|| {
                format!("found no Python 3.8 or newer as `python3` or `python`. {remedy}")
            }),
        })
    }

    /// Python has its own recursion limit, so its stack need only fit in its memory.
    fn limits(&self, kata: &Limits) -> RunLimits {
        let time = Duration::from_millis(kata.python_ms.into());
        RunLimits { time, stack_bytes: u64::from(kata.memory_mib) << 20, ..RunLimits::native(kata) }
    }

    fn is_interpreter(&self, program: &OsStr) -> bool {
        let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("python") || name.starts_with("pypy") || name.ends_with(".py")
    }

    fn build(&self, Build { attempt, workspace, .. }: &Build) -> Result<Built> {
        let style = if attempt.signature.is_some() { "function" } else { "script" };
        let mut command = vec![self.find(workspace)?.into()];
        command
            .extend(["-B", "-Xutf8", "kata_server.py", style, &attempt.name].map(OsString::from));
        let settings = [
            // Sets of strings must iterate in one order, or a counterexample could not be repeated.
            ("PYTHONHASHSEED", Some("0")),
            ("PYTHONIOENCODING", Some("utf-8")),
            ("PYTHONUNBUFFERED", None),
            ("PYTHONOPTIMIZE", None),
        ];
        Ok(Built::Ready(Plan {
            command,
            environment: settings.map(|(name, value)| (name.into(), value.map(Into::into))).into(),
            files: vec![
                ("kata_server.py".into(), SERVER.into()),
                ("kata_attempt.txt".into(), attempt.code.clone()),
            ],
            launch: Launch::Server,
            reports_when_stopped: true,
            ..Plan::default()
        }))
    }

    fn read_fault(&self, reply: &str, attempt: Option<&Attempt>) -> Option<Fault> {
        fault::read(reply, attempt?)
    }
}

fn own_path(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    let mut python = Command::new(name);
    let output = python.args(["-c", PRINT_OWN_PATH]).stdin(Stdio::null()).output().ok()?;
    let path = String::from_utf8(output.stdout).ok()?;
    (output.status.success() && !path.is_empty()).then(|| path.into())
}

fn hint(kind: &Type) -> String {
    match kind {
        Type::List(item) | Type::Array(item, _) => format!("list[{}]", hint(item)),
        Type::Char | Type::Text => "str".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::Float => "float".to_owned(),
        Type::Int(_) => "int".to_owned(),
        Type::Other(_) => "object".to_owned(),
    }
}
