//! A folder: pairs of input and output files, or else the one document in it that has examples.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kata_judge::model::text::natural_order;
use kata_judge::{message, toolchain};
use walkdir::{DirEntry, WalkDir};

use super::kattis::{self, KattisPackage};
use super::{
    Examples, Form, Imported, MAX_DEPTH, StdioCase, about, declared, leeway, read_file, recognise,
};

#[derive(Default)]
struct Pair<'a> {
    inputs: Vec<&'a Path>,
    outputs: Vec<&'a Path>,
}

/// The files under `root`, by their paths from it.
struct Folder<'a> {
    root: &'a Path,
    files: Vec<PathBuf>,
}

pub(super) fn read(root: &Path) -> Result<Imported> {
    let folder = Folder::walk(root)?;
    let package = KattisPackage::find(root, &folder.files)?;
    let mut pairs = folder.pairs()?;
    if let Some(extension) = package.as_ref().map(KattisPackage::answer_extension) {
        for (_, Pair { outputs, .. }) in &mut pairs {
            let wanted = outputs.iter().find(|file| file.extension() == Some(extension.as_ref()));
            if let Some(&wanted) = wanted {
                *outputs = vec![wanted];
            }
        }
    }
    let Some((first, _)) = pairs.first() else {
        return folder.document();
    };
    let cases = pairs.iter().map(|(_, pair)| folder.case(pair));
    let mut problem = Imported::new(Form::Files, Examples::Stdio(cases.collect::<Result<_>>()?));
    // The examples are already in hand, so an unreadable README costs only what it describes.
    let mut above = first.ancestors().skip(1);
    if let Some(readme) = above.find_map(|path| folder.text(&path.join("README.md")).ok()) {
        about::describe_from_readme(&mut problem, &readme);
    }
    match package {
        Some(package) => package.describe(&mut problem)?,
        None => leeway::infer(&mut problem),
    }
    Ok(problem)
}

impl<'a> Folder<'a> {
    fn walk(root: &'a Path) -> Result<Self> {
        let mut files = Vec::new();
        let walk = WalkDir::new(root).min_depth(1).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_clutter(entry)) {
            let entry = entry?;
            ensure!(
                entry.depth() <= MAX_DEPTH,
                message!("import-folders-too-deep", most = MAX_DEPTH)
            );
            // A link to a file counts, as packages share cases that way. A pipe would block.
            if entry.path().is_file() {
                files.push(entry.path().strip_prefix(root)?.to_owned());
            }
        }
        Ok(Self { root, files })
    }

    fn text(&self, file: &Path) -> Result<String> {
        read_file(&self.root.join(file)).with_context(|| file.display().to_string())
    }

    /// The pairs in natural order, each under the path that its two files share.
    fn pairs(&self) -> Result<Vec<(PathBuf, Pair<'_>)>> {
        let mut pairs: BTreeMap<PathBuf, Pair> = BTreeMap::new();
        for file in &self.files {
            if let Some((shared, is_input)) = case_file(file) {
                let pair = pairs.entry(shared).or_default();
                if is_input { &mut pair.inputs } else { &mut pair.outputs }.push(file);
            }
        }
        // A compiler's `a.out` is not half of an example.
        pairs.retain(|_, pair| {
            !(pair.inputs.is_empty() && pair.outputs.iter().all(|file| file.ends_with("a.out")))
        });
        let mut pairs: Vec<_> = pairs.into_iter().collect();
        pairs.sort_by(|(a, _), (b, _)| natural_order(&a.to_string_lossy(), &b.to_string_lossy()));
        if let Some([(a, _), (b, _)]) =
            pairs.windows(2).find(|two| two[0].0.parent() != two[1].0.parent())
        {
            let place = |path: &Path| self.root.join(path.parent().unwrap_or(path));
            bail!(message!(
                "import-two-folders",
                first = place(a).display(),
                second = place(b).display()
            ));
        }
        Ok(pairs)
    }

    fn case(&self, pair: &Pair) -> Result<StdioCase> {
        match (&pair.inputs[..], &pair.outputs[..]) {
            ([input], [output]) => Ok(StdioCase::new(&self.text(input)?, &self.text(output)?)),
            ([a, b, ..], _) | (_, [a, b, ..]) => {
                bail!(message!("import-same-half", first = a.display(), second = b.display()))
            }
            ([input], []) => {
                bail!(message!("import-no-output-file", path = input.display()))
            }
            ([], outputs) => {
                bail!(message!("import-no-input-file", path = outputs[0].display()))
            }
        }
    }

    /// The text of each starter or solution.
    fn code(&self) -> Vec<String> {
        let files = self.files.iter().filter(|file| toolchain::of_file(file).is_ok());
        files.filter_map(|file| self.text(file).ok()).collect()
    }

    /// Files that tools write are tried first, so that a person's notes cannot get in their way.
    fn document(&self) -> Result<Imported> {
        for endings in
            [&["readme.md", ".prob"][..], &[".md", ".txt", ".html", ".htm", ".json", ".tsv"]]
        {
            let mut found: Option<(&Path, Imported)> = None;
            for file in &self.files {
                let name = file.to_string_lossy().to_lowercase();
                if !endings.iter().any(|ending| name.ends_with(ending)) {
                    continue;
                }
                let problem =
                    recognise(&self.text(file)?).with_context(|| file.display().to_string())?;
                if let (Some((first, _)), Some(_)) = (&found, &problem) {
                    bail!(message!(
                        "import-two-documents",
                        first = first.display(),
                        second = file.display()
                    ));
                }
                found = found.or(problem.map(|problem| (file.as_path(), problem)));
            }
            if let Some((_, mut problem)) = found {
                let code = self.code();
                declared::follow(
                    &mut problem,
                    &code.iter().map(String::as_str).collect::<Vec<_>>(),
                );
                return Ok(problem);
            }
        }
        bail!(message!("import-no-examples-in-folder"))
    }
}

/// Hidden files, build output, and the parts of a Kattis package that are not its examples.
fn is_clutter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let sibling = |name: &str| entry.path().with_file_name(name);
    // Whether this is a folder beside `kept`, in a package whose settings lie at `top`.
    let is_beside = |kept: &str, top: &str| {
        entry.path().is_dir()
            && name != kept
            && sibling(kept).is_dir()
            && sibling(top).join(kattis::SETTINGS).is_file()
    };
    match &*name {
        "target" | "node_modules" | "__MACOSX" => true,
        _ if is_beside("data", ".") || is_beside("sample", "..") => true,
        "secret" | "valid_output" | "invalid_input" | "invalid_output" => {
            sibling("sample").is_dir()
        }
        "attachments" | "submissions" | "generators" => sibling(kattis::SETTINGS).is_file(),
        _ => name.starts_with('.') && name != ".cph" && !name.ends_with(".prob"),
    }
}

/// For `1.in`, `input1.txt`, `1.in.txt` or `in/1.txt`: the path without the word that gives its
/// side, and whether that side is the input.
fn case_file(file: &Path) -> Option<(PathBuf, bool)> {
    let side = |word: &str| match word.to_ascii_lowercase().as_str() {
        "in" | "input" => Some(true),
        "out" | "output" | "ans" | "answer" | "expected" => Some(false),
        _ => None,
    };
    let extension = file.extension().map(|extension| extension.to_string_lossy());
    let stem = file.file_stem()?.to_string_lossy();
    let parent = file.parent()?;
    let folder_side = parent.file_name().and_then(|name| side(&name.to_string_lossy()));
    let home = if folder_side.is_some() { parent.parent()? } else { parent };
    let case = |name: &str, is_input| Some((home.join(format!("{name}.case")), is_input));
    match extension.as_deref() {
        Some(extension) if side(extension).is_some() => return case(&stem, side(extension)?),
        Some(extension) if !extension.eq_ignore_ascii_case("txt") => return None,
        _ => {}
    }
    // The word is the last in the name, so that `built-in notes.txt` is not an input.
    let words = stem.trim_end_matches(|c: char| !c.is_alphabetic());
    let before = words.trim_end_matches(char::is_alphabetic);
    match side(&words[before.len()..]) {
        Some(is_input) => case(&format!("{before}{}", &stem[words.len()..]), is_input),
        None => case(&stem, folder_side?),
    }
}
