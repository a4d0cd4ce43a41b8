//! Case files: finding, naming and reading them. Whether an input is valid is its kata's business.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::manifest::Parameter;
use super::{discover, text};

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
}

impl Display for Tier {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(out)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub shape: String,
    pub size: usize,
    #[serde(default)]
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A table of parameters, or the text of standard input.
    Given(Value),
    Recipe(Recipe),
}

#[derive(Clone, Debug)]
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

/// The cases at or below `root`, in the order in which they run. Those inside `testdata` are named
/// from there.
pub fn load(root: &Path, testdata: &Path) -> Result<Vec<CaseFile>> {
    let files = discover::case_files(root);
    let files = files.with_context(|| format!("cannot look for cases in {}", root.display()))?;
    ensure!(
        !files.is_empty(),
        "found no case in {}. Add a .toml file with an [input] table, or a .in file for a stdin kata",
        root.display()
    );
    let outer = if root.is_dir() { root } else { root.parent().unwrap_or(root) };
    let base = if root.starts_with(testdata) { testdata } else { outer };
    let mut cases: Vec<_> =
        files.iter().map(|file| CaseFile::read(file, base)).collect::<Result<_>>()?;
    cases.sort_by(|a, b| a.tier.cmp(&b.tier).then_with(|| text::natural_order(&a.name, &b.name)));
    if let Some([twin, _]) = cases.windows(2).find(|pair| pair[0].name == pair[1].name) {
        bail!("two files in {} hold the case {}; rename one", root.display(), twin.name);
    }
    Ok(cases)
}

/// A case file's text, with the parameters in the order of the call.
pub fn to_toml(input: &Value, answer: Option<&Value>, parameters: &[Parameter]) -> String {
    let answer = answer.map(|answer| format!("answer = {}\n", text::literal(answer)));
    let input = match input {
        Value::String(_) => format!("input = {}\n", text::literal(input)),
        _ => format!("[input]\n{}", assignments(input, parameters)),
    };
    answer.unwrap_or_default() + &input
}

/// One `name = value` line a parameter, as `--input` and case files take them.
pub fn assignments(input: &Value, parameters: &[Parameter]) -> String {
    let line = |Parameter { name, .. }: &Parameter| {
        let is_bare = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        let key = if is_bare { name.clone() } else { text::literal(&name.as_str().into()) };
        format!("{key} = {}\n", text::literal(&input[name]))
    };
    parameters.iter().map(line).collect()
}

/// An input for a message: its assignments, or its text in quotes.
pub(crate) fn on_one_line(input: &Value, parameters: &[Parameter]) -> String {
    match input {
        Value::String(_) => text::literal(input),
        _ => assignments(input, parameters).trim_end().replace('\n', ", "),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    answer: Option<Value>,
    input: Option<Value>,
    generate: Option<Recipe>,
}

impl CaseFile {
    /// Reads one file, naming it by its path below `base`.
    pub fn read(path: &Path, base: &Path) -> Result<Self> {
        let relative = path.strip_prefix(base).unwrap_or(path);
        let tier = match relative.parent().and_then(|folder| folder.iter().next()) {
            Some(folder) if folder == "examples" => Tier::Examples,
            Some(folder) if folder == "efficiency" => Tier::Efficiency,
            _ => Tier::Accuracy,
        };
        let name = relative.with_extension("").to_string_lossy().into_owned();
        let content = text::read(path)?;
        let (source, answer, toml) =
            if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")) {
                (Source::Given(content.into()), answer_beside(path)?, String::new())
            } else {
                let (source, answer) = parse(&content, path.display())?;
                (source, answer, content)
            };
        Ok(Self { name, tier, path: Some(path.to_owned()), source, answer, toml })
    }

    /// A case from the command line: assignments, or the text of standard input.
    pub fn typed(typed: &str, reads_stdin: bool) -> Result<Self> {
        let (input, toml) = if reads_stdin {
            (typed.replace("\r\n", "\n").into(), String::new())
        } else {
            // On one line, `a = 1, b = 2` is the inside of an inline table.
            let inline = toml::from_str::<Value>(&format!("input = {{ {typed} }}"));
            let input = inline.map(|mut table| table["input"].take()).or_else(|_| {
                let remedy = "Type each parameter as name = value, with commas between them.";
                toml::from_str(typed).map_err(|error| syntax("--input", typed, &error, remedy))
            })?;
            (input, typed.to_owned())
        };
        let (name, source) = ("input".to_owned(), Source::Given(input));
        Ok(Self { name, tier: Tier::Accuracy, path: None, source, answer: None, toml })
    }

    pub(crate) fn renamed(self, name: String, tier: Tier) -> Self {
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
        let input = self.line_of("input").or(self.line_of("generate"));
        let line = match (input, line_of_text) {
            (None, Some(line)) => line,
            // The text of a multi-line string begins on the line after its quotes.
            (Some((start, text)), Some(line))
                if text.ends_with(r#"""""#) || text.ends_with("'''") =>
            {
                start + line
            }
            _ => self.line_of(key).or(input).map_or(1, |(line, _)| line),
        };
        let file = self.path.as_deref().unwrap_or(Path::new("--input"));
        anyhow!("{}:{line}: {what}", file.display())
    }

    fn line_of(&self, key: &str) -> Option<(usize, &str)> {
        (1..).zip(self.toml.lines().map(str::trim)).find(|(_, line)| {
            let name = line.split('=').next().unwrap_or_default();
            name.trim_matches([' ', '\t', '"', '[', ']']).trim_start_matches("input.") == key
        })
    }
}

fn parse(toml: &str, file: impl Display) -> Result<(Source, Option<Value>)> {
    let remedy = "A case is TOML: an optional `answer = …`, then `[input]` with one \
                  `name = value` line a parameter, or else `generate = { shape, size, seed }`.";
    let fields: Fields =
        toml::from_str(toml).map_err(|error| syntax(&file, toml, &error, remedy))?;
    match (fields.input, fields.generate) {
        (Some(input), None) => Ok((Source::Given(input), fields.answer)),
        (None, Some(recipe)) => Ok((Source::Recipe(recipe), fields.answer)),
        (None, None) => bail!("{file}:1: the case has no input. {remedy}"),
        (Some(_), Some(_)) => bail!("{file}:1: the case has both `input` and `generate`; keep one"),
    }
}

fn syntax(file: impl Display, toml: &str, error: &toml::de::Error, remedy: &str) -> Error {
    let before = error.span().and_then(|span| toml.get(..span.start)).unwrap_or_default();
    let line = before.matches('\n').count();
    let text = text::clip(toml.lines().nth(line).unwrap_or_default(), 80);
    anyhow!("{file}:{}: {}\n    {text}\n{remedy}", line + 1, error.message().trim())
}

fn answer_beside(input: &Path) -> Result<Option<Value>> {
    let answers = ["out", "ans", "OUT", "ANS"].map(|end| input.with_extension(end));
    let answer = answers.iter().find(|path| path.is_file());
    answer.map(|path| text::read(path).map(Value::String)).transpose()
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
        load(folder.path(), folder.path())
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
        let parameters = ["글: String", "n: i64"].map(|p| p.to_owned().try_into().unwrap());
        let input = json!({"글": "\"\\\n\u{7f}\u{1b}'''", "n": i64::MIN});
        let toml = to_toml(&input, Some(&json!([0.5, 1e300])), &parameters);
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
