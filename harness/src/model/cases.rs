//! Case files: naming, reading and writing them. Whether an input is valid is its kata's business.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use toml::de::DeTable;

use super::files::Files;
use super::signature::Parameter;
use super::text;

/// Checked before a file is parsed. TOML needs far more time and memory a value than text a byte.
const MOST_TEXT_MIB: u64 = 32;
const MOST_TOML_MIB: u64 = 16;
const MOST_MILLIONS_OF_VALUES: usize = 3;

/// The stages of a grading, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tier {
    /// A counterexample from an earlier run.
    Saved,
    Examples,
    Accuracy,
    Random,
    Efficiency,
    /// A valid input that beats a method which the site accepts. Only a wrong answer fails it.
    Stretch,
}

impl Tier {
    pub fn is_large(self) -> bool {
        self >= Self::Efficiency
    }
}

impl Display for Tier {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(out)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub shape: String,
    pub size: usize,
    #[serde(default)]
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// A table of parameters, or the text of standard input.
    Given(Value),
    Recipe(Recipe),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseFile {
    /// The path below the kata's folder, without the extension.
    pub name: String,
    pub tier: Tier,
    /// `None` for an input typed on the command line.
    pub path: Option<PathBuf>,
    pub source: Source,
    pub answer: Option<Value>,
    /// The TOML as written, to find lines in; empty for a plain `.in` file.
    toml: String,
}

/// An input with its parameters in the order of the call.
struct InOrder<'i>(&'i Value, &'i [Parameter]);

impl Serialize for InOrder<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::String(text) => out.serialize_str(text),
            input => out.collect_map(self.1.iter().map(|param| (&param.name, &input[&param.name]))),
        }
    }
}

/// A case file's text. It fails on a null, which TOML cannot hold.
pub fn to_toml(input: &Value, answer: Option<&Value>, parameters: &[Parameter]) -> Result<String> {
    #[derive(Serialize)]
    struct Written<'c> {
        answer: Option<&'c Value>,
        input: InOrder<'c>,
    }
    Ok(toml::to_string(&Written { answer, input: InOrder(input, parameters) })?)
}

/// One `name = value` line a parameter, as `--input` and case files take them.
pub fn assignments(input: &Value, parameters: &[Parameter]) -> String {
    toml::to_string(&InOrder(input, parameters)).unwrap_or_else(|_| text::literal(input))
}

/// An input for a message: its assignments, or its text in quotes.
pub fn on_one_line(input: &Value, parameters: &[Parameter]) -> String {
    match input {
        Value::String(_) => text::literal(input),
        _ => assignments(input, parameters).trim_end().replace('\n', ", "),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseTable {
    answer: Option<Value>,
    input: Option<Value>,
    generate: Option<Recipe>,
}

impl CaseFile {
    /// Reads one file, naming it by its path below `base`.
    pub fn read(files: Files, path: &Path, base: &Path) -> Result<Self> {
        let relative = path.strip_prefix(base).unwrap_or(path);
        let tier = match relative.parent().and_then(|folder| folder.iter().next()) {
            Some(folder) if folder == "examples" => Tier::Examples,
            Some(folder) if folder == "efficiency" => Tier::Efficiency,
            Some(folder) if folder == "stretch" => Tier::Stretch,
            _ => Tier::Accuracy,
        };
        let name = Self::name(path, base);
        let is_text = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in"));
        let content =
            read_within(files, path, if is_text { MOST_TEXT_MIB } else { MOST_TOML_MIB })?;
        let (source, answer, toml) = if is_text {
            (Source::Given(content.into()), answer_beside(files, path)?, String::new())
        } else {
            let (source, answer) = parse(&content, path.display())?;
            (source, answer, content)
        };
        Ok(Self { name, tier, path: Some(path.to_owned()), source, answer, toml })
    }

    /// The path below `base`, without the extension.
    pub(crate) fn name(path: &Path, base: &Path) -> String {
        let stem = path.strip_prefix(base).unwrap_or(path).with_extension("");
        stem.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    }

    /// A case from the command line: assignments, or the text of standard input.
    pub fn typed(typed: &str, reads_stdin: bool) -> Result<Self> {
        let (input, toml) = if reads_stdin {
            (typed.replace("\r\n", "\n").into(), String::new())
        } else {
            // On one line, `a = 1, b = 2` is the inside of an inline table.
            let inline = toml::from_str::<Value>(&format!("input = {{ {typed} }}"));
            let input = inline.map(|mut table| table["input"].take()).or_else(|_| {
                let remedy = crate::text!(
                    "case-typed-form",
                    "Type each parameter as name = value, with commas between them."
                );
                toml::from_str(typed).map_err(|error| syntax("--input", typed, &error, &remedy))
            })?;
            (input, typed.to_owned())
        };
        let (name, source) = ("input".to_owned(), Source::Given(input));
        Ok(Self { name, tier: Tier::Accuracy, path: None, source, answer: None, toml })
    }

    pub fn renamed(self, name: String, tier: Tier) -> Self {
        Self { name, tier, ..self }
    }

    pub fn snapshot_path(&self) -> Option<PathBuf> {
        self.path.as_ref().map(|path| path.with_extension("snap"))
    }

    /// An error on the line that sets `key`, or on line `line_of_text` of a stdin input.
    pub(crate) fn error(
        &self,
        key: &str,
        line_of_text: Option<usize>,
        what: impl Display,
    ) -> Error {
        let line = self.line_of(key, line_of_text).or(line_of_text).unwrap_or(1);
        let file = self.path.as_deref().unwrap_or(Path::new("--input"));
        anyhow!("{}:{line}: {what}", file.display())
    }

    fn line_of(&self, key: &str, line_of_text: Option<usize>) -> Option<usize> {
        let table = DeTable::parse(&self.toml).ok()?.into_inner();
        let parameters = table.get("input").and_then(|input| input.get_ref().as_table());
        let outer = || [key, "input", "generate"].into_iter().find_map(|key| table.get(key));
        let value = parameters.and_then(|parameters| parameters.get(key)).or_else(outer)?;
        let start = self.toml[..value.span().start].matches('\n').count() + 1;
        let text = &self.toml[value.span()];
        Some(match (line_of_text, text.strip_prefix("\"\"\"").or(text.strip_prefix("'''"))) {
            // A line end straight after the quotes is no part of the string.
            (Some(line), Some(text)) => start + line - usize::from(!text.starts_with('\n')),
            _ => start,
        })
    }
}

/// The cases at or below `root`, in the order in which they run. Those in `testdata`, which is the
/// kata's own folder, are named from there.
pub fn read_all(files: Files, root: &Path, testdata: &Path) -> Result<Vec<CaseFile>> {
    let paths = files.case_files(root);
    let paths = paths.with_context(|| {
        crate::text!(
            "workspace-cases-unlistable",
            "cannot look for cases in {path}",
            path = root.display()
        )
    })?;
    ensure!(
        !paths.is_empty(),
        crate::text!(
            "workspace-no-cases",
            "found no case in {path}. Add a .toml file with an [input] table, or a .in file \
             for a stdin kata",
            path = root.display()
        )
    );
    let outer = if root.is_dir() { root } else { root.parent().unwrap_or(root) };
    let base = if root.starts_with(testdata) { testdata } else { outer };
    let cases = paths.iter().map(|path| CaseFile::read(files, path, base));
    let mut cases: Vec<CaseFile> = cases.collect::<Result<_>>()?;
    cases.sort_by(|a, b| a.tier.cmp(&b.tier).then_with(|| text::natural_order(&a.name, &b.name)));
    if let Some([twin, _]) = cases.windows(2).find(|pair| pair[0].name == pair[1].name) {
        bail!(crate::text!(
            "workspace-twin-cases",
            "two files in {path} hold the case {case}; rename one",
            path = root.display(),
            case = twin.name
        ));
    }
    Ok(cases)
}

fn read_within(files: Files, path: &Path, most_mib: u64) -> Result<String> {
    ensure!(
        path.metadata().map_or(0, |file| file.len()) <= most_mib << 20,
        crate::text!(
            "case-too-large",
            "{path} is larger than the limit of {mib} MiB. Make it smaller, or write a \
             recipe: `generate = {{ shape, size }}`",
            path = path.display(),
            mib = most_mib
        )
    );
    files.read(path)
}

fn parse(toml: &str, file: impl Display) -> Result<(Source, Option<Value>)> {
    ensure!(
        memchr::memchr_iter(b',', toml.as_bytes()).count() <= MOST_MILLIONS_OF_VALUES * 1_000_000,
        crate::text!(
            "case-too-many-values",
            "{file} has more than the limit of {millions} million values. Make it smaller, \
             or write a recipe: `generate = {{ shape, size }}`",
            file,
            millions = MOST_MILLIONS_OF_VALUES
        )
    );
    let remedy = || {
        crate::text!(
            "case-file-form",
            "A case is TOML: an optional `answer = …`, then `[input]` with one `name = \
             value` line a parameter, or else `generate = {{ shape, size, seed }}`."
        )
    };
    let fields: CaseTable =
        toml::from_str(toml).map_err(|error| syntax(&file, toml, &error, &remedy()))?;
    match (fields.input, fields.generate) {
        (Some(input), None) => Ok((Source::Given(input), fields.answer)),
        (None, Some(recipe)) => Ok((Source::Recipe(recipe), fields.answer)),
        (None, None) => bail!(
            "{file}:1: {} {}",
            crate::text!("case-has-no-input", "the case has no input."),
            remedy()
        ),
        (Some(_), Some(_)) => bail!(
            "{file}:1: {}",
            crate::text!(
                "case-has-two-inputs",
                "the case has both `input` and `generate`; keep one"
            )
        ),
    }
}

fn syntax(file: impl Display, toml: &str, error: &toml::de::Error, remedy: &str) -> Error {
    let before = error.span().and_then(|span| toml.get(..span.start)).unwrap_or_default();
    let line = before.matches('\n').count();
    let text = text::clip(toml.lines().nth(line).unwrap_or_default(), 80);
    anyhow!("{file}:{}: {}\n    {text}\n{remedy}", line + 1, error.message().trim())
}

fn answer_beside(files: Files, input: &Path) -> Result<Option<Value>> {
    let answers = ["out", "ans", "OUT", "ANS"].map(|end| input.with_extension(end));
    let answer = answers.iter().find(|path| files.exists(path));
    answer.map(|path| read_within(files, path, MOST_TEXT_MIB).map(Value::String)).transpose()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde_json::json;

    use super::*;

    fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
        let folder = tempfile::Builder::new().prefix("[연습] a.b-c").tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        folder
    }

    fn load_all(files: &[(&str, &str)]) -> Result<Vec<CaseFile>> {
        let folder = folder(files);
        read_all(Files::default(), folder.path(), folder.path())
    }

    #[test]
    fn cases_run_by_tier_and_then_as_people_count() {
        let names = ["efficiency/a.in", "examples/10.in", "examples/2.in", "내 것.in", ".#x.toml"];
        let cases = load_all(&names.map(|name| (name, "1"))).unwrap();
        let found: Vec<_> = cases.iter().map(|case| (case.name.as_str(), case.tier)).collect();
        let wanted = [
            ("examples/2", Tier::Examples),
            ("examples/10", Tier::Examples),
            ("내 것", Tier::Accuracy),
            ("efficiency/a", Tier::Efficiency),
        ];
        assert_eq!(found, wanted);
    }

    #[test]
    fn an_input_finds_its_answer_under_either_extension() {
        let files =
            [("a.in", "1"), ("a.out", "2\r\n"), ("b.in", "1"), ("b.ans", "3"), ("c.in", "")];
        let answers: Vec<_> = load_all(&files).unwrap().into_iter().map(|c| c.answer).collect();
        assert_eq!(answers, [Some(json!("2\n")), Some(json!("3")), None]);
    }

    #[test]
    fn finding_no_case_is_an_error() {
        assert!(load_all(&[("notes.md", "")]).unwrap_err().to_string().contains("found no case"));
    }

    #[test]
    fn two_files_cannot_share_a_name() {
        let error = load_all(&[("a.in", "1"), ("a.toml", "input = '1'")]).unwrap_err();
        assert!(error.to_string().contains("rename one"));
    }

    #[test]
    fn a_syntax_error_names_its_file_and_line() {
        let error = load_all(&[("a.toml", "answer = 1\n[input]\nn = oops\n")]).unwrap_err();
        assert!(error.to_string().contains("a.toml:3: "), "{error}");
    }

    #[test]
    fn a_written_case_reads_back_the_same() {
        let parameters = ["글: String", "n: i64"].map(|p| Parameter::parse(p).unwrap());
        let input = json!({"글": "\"\\\n\u{7f}\u{1b}'''", "n": i64::MIN});
        let toml = to_toml(&input, Some(&json!([0.5, 1e300])), &parameters).unwrap();
        assert_eq!(parse(&toml, "").unwrap(), (Source::Given(input), Some(json!([0.5, 1e300]))));
    }

    #[test]
    fn typed_parameters_may_share_a_line_or_not() {
        for typed in ["a = [1, 2], b = 'x'", "a = [1, 2]\nb = 'x'\n"] {
            let source = CaseFile::typed(typed, false).unwrap().source;
            assert_eq!(source, Source::Given(json!({"a": [1, 2], "b": "x"})));
        }
    }
}
