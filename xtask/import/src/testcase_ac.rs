//! A problem folder of testcase.ac: a reference, generators, a validator and fixed cases.
//!
//! The programs are only listed. None is compiled or run here.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_judge::model::manifest::Programs;
use kata_judge::model::text::natural_order;
use kata_judge::{message, toolchain};

use super::problem::FixedCase;
use super::{Examples, Form, Imported, StdioCase, about, leeway, read_file, statement, yaml};

const METADATA: &str = "metadata.yaml";
const VALIDATOR: &str = "validator.cpp";
const CHECKER: &str = "checker.cpp";
const TESTLIB: &str = "testlib.h";
/// How the names of programs begin.
const ROLES: [&str; 4] = ["correct", "rejected", "generator", "singlegen"];

struct ProblemFolder {
    /// Absolute.
    root: PathBuf,
    /// Of the files that lie straight in it, in natural order.
    names: Vec<String>,
}

/// The problem in `root`, or `None` if the folder is not laid out in this way.
pub(super) fn read(root: &Path) -> Result<Option<Imported>> {
    let folder = ProblemFolder::list(root)?;
    if !folder.is_problem() {
        return Ok(None);
    }
    let metadata = yaml::read(&folder.root.join(METADATA))?;
    let is_set = |key: &str| metadata[key].as_bool() == Some(true);
    let limit = |key: &str| yaml::number(&metadata[key]).and_then(about::limit);
    let has_no_input = is_set("outputOnly");
    let mut warnings = Vec::new();
    let mut programs = folder.programs(has_no_input, &mut warnings)?;
    programs.include = folder.include(&programs)?;
    let (mut examples, fixed_cases) = folder.cases(&programs.shapes)?;
    for name in folder.lone_outputs() {
        if has_no_input {
            examples.push(StdioCase::new("", &text(&folder.root.join(name))?));
        } else {
            warnings.push(message!("import-no-input-file", path = name));
        }
    }
    let has_inputs =
        !(examples.is_empty() && fixed_cases.is_empty() && programs.generators.is_empty());
    let has_reference = !programs.against.is_empty();
    ensure!(has_inputs || (has_no_input && has_reference), message!("import-testcase-no-inputs"));
    warnings.extend((!has_reference).then(|| message!("import-testcase-no-correct")));
    let link = metadata["externalLink"].as_str();
    let mut problem = Imported {
        title: yaml::text(&metadata["title"]).and_then(|title| about::title(&title)),
        source: folder.source().or_else(|| about::linked_source(link?)),
        time_limit_ms: limit("timeLimitMs"),
        memory_mib: limit("memoryLimitMb"),
        programs,
        fixed_cases,
        warnings,
        ..Imported::new(Form::TestcaseAc, Examples::Stdio(examples))
    };
    if let Some(file) = folder.file("description.md") {
        statement::describe_from_markdown(&mut problem, &text(&file)?);
    }
    if is_set("isSpecialJudge") && problem.programs.checker.is_none() {
        leeway::infer(&mut problem);
        problem.lacks_its_checker();
    }
    Ok(Some(problem))
}

impl ProblemFolder {
    fn list(root: &Path) -> Result<Self> {
        let root = dunce::canonicalize(root)?;
        let mut names = Vec::new();
        for entry in fs::read_dir(&root)? {
            names.extend(entry?.file_name().into_string());
        }
        names.retain(|name| !name.starts_with('.') && root.join(name).is_file());
        names.sort_by(|a, b| natural_order(a, b));
        Ok(Self { root, names })
    }

    /// Every file is optional, and one alone, such as `correct.py`, may be anyone's.
    fn is_problem(&self) -> bool {
        let has = |start: &str| self.names.iter().any(|name| name.starts_with(start));
        let has_own_keys =
            |text: String| ["externalLink:", "timeLimitMs:"].iter().any(|key| text.contains(key));
        let is_in_clone = self.root.parent().is_some_and(|site| site.ends_with("testcase/boj"));
        let has_tools = [METADATA, VALIDATOR, "generator_", "singlegen_"].into_iter().any(has);
        (has_tools && (has("correct") || is_in_clone))
            || self.file(METADATA).is_some_and(|file| read_file(&file).is_ok_and(has_own_keys))
    }

    fn file(&self, name: &str) -> Option<PathBuf> {
        self.names.iter().any(|known| known == name).then(|| self.root.join(name))
    }

    fn source(&self) -> Option<(String, u64)> {
        let number = self.root.file_name()?.to_str()?.parse().ok()?;
        self.root.parent()?.ends_with("boj").then(|| (about::BAEKJOON.to_owned(), number))
    }

    fn programs(&self, has_no_input: bool, warnings: &mut Vec<String>) -> Result<Programs> {
        let mut runnable = |role: &str| {
            let names = self.names.iter().filter(|name| name.starts_with(role));
            let (mut known, unknown): (Vec<_>, Vec<_>) = names
                .filter(|name| !name.ends_with(".out"))
                .partition(|name| toolchain::of_file(Path::new(name)).is_ok());
            warnings.extend(unknown.iter().map(|file| message!("import-testcase-language", file)));
            known.sort();
            known.into_iter().map(|name| self.root.join(name)).collect::<Vec<_>>()
        };
        let against = runnable("correct").into_iter().min_by_key(|file| !is_cpp(file));
        let programs = Programs {
            against: Vec::from_iter(against),
            checker: self.file(CHECKER),
            ..Programs::default()
        };
        if has_no_input {
            return Ok(programs);
        }
        Ok(Programs {
            generators: runnable("generator"),
            shapes: runnable("singlegen"),
            validator: self.file(VALIDATOR),
            ..programs
        })
    }

    /// The folder of testlib's header, if one of the programs includes it.
    fn include(&self, programs: &Programs) -> Result<Option<PathBuf>> {
        let Programs { against, generators, shapes, validator, checker, include: _ } = programs;
        let all = against.iter().chain(generators).chain(shapes).chain(validator).chain(checker);
        for file in all.filter(|file| is_cpp(file)) {
            if text(file)?.lines().any(|line| line.contains("include") && line.contains(TESTLIB)) {
                let above = self.root.ancestors().map(|folder| folder.join("third_party/testlib"));
                let mut folders = [self.root.clone()].into_iter().chain(above);
                let found = folders.find(|folder| folder.join(TESTLIB).is_file());
                let missing = || message!("import-testcase-no-testlib", file = file.display());
                return found.with_context(missing).map(Some);
            }
        }
        Ok(None)
    }

    /// The samples that have an output, and then all other fixed inputs.
    fn cases(&self, shapes: &[PathBuf]) -> Result<(Vec<StdioCase>, Vec<FixedCase>)> {
        let (mut examples, mut fixed) = (Vec::new(), Vec::new());
        for name in &self.names {
            let path = self.root.join(name);
            if shapes.contains(&path) {
                let answer = self.file(&format!("{name}.out"));
                fixed.push(FixedCase { name: name.clone(), input: None, answer });
            } else if is_input(name) {
                let answer = name.split_once(".in");
                match answer.and_then(|(start, end)| self.file(&format!("{start}.out{end}"))) {
                    Some(answer) if is_sample(name) => {
                        examples.push(StdioCase::new(&text(&path)?, &text(&answer)?));
                    }
                    answer => {
                        fixed.push(FixedCase { name: name.clone(), input: Some(path), answer })
                    }
                }
            }
        }
        Ok((examples, fixed))
    }

    /// The outputs of samples whose input is missing.
    fn lone_outputs(&self) -> impl Iterator<Item = &String> {
        let outputs = self.names.iter().filter(|name| is_sample(name) && name.contains(".out"));
        outputs.filter(|name| self.file(&name.replacen(".out", ".in", 1)).is_none())
    }
}

fn is_sample(name: &str) -> bool {
    name.trim_start_matches("testcase_").starts_with("sample")
}

fn is_input(name: &str) -> bool {
    (name.starts_with("testcase") || name.contains(".in"))
        && !name.contains(".out")
        && !ROLES.iter().any(|role| name.starts_with(role))
}

fn is_cpp(file: &Path) -> bool {
    toolchain::of_file(file).is_ok_and(|language| language.name() == toolchain::CPP.name())
}

fn text(file: &Path) -> Result<String> {
    read_file(file).with_context(|| file.display().to_string())
}
