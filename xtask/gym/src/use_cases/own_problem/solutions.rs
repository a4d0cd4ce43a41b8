//! The solutions that an attempt is compared with: `against`, under `[programs]`.
//!
//! A pasted one is a file in the kata's folder, whose name ends with the hash of its text. So a
//! file that the learner has made or changed is known, and is never deleted.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use kata_judge::model::protocol::{Event, Grading, Job, Scope, Submission};
use kata_judge::model::text;
use kata_judge::toolchain::{self, Language};
use kata_judge::{message, words};
use xxhash_rust::xxh3::xxh3_64;

use super::OpenManifest;
use crate::Context;
use crate::catalogue::KataInfo;
use crate::client::{self, Cancel};
use crate::draft;
use crate::home::attempts;

const PASTED: &str = "pasted-";

pub struct SecondSolution {
    /// Names it to a front end that is not to know paths.
    pub id: String,
    /// Without its folder.
    pub name: String,
    pub language: Option<Language>,
    /// It is as it was pasted, so removing it deletes its file.
    pub is_pasted: bool,
    /// As `kata.toml` has it.
    written: PathBuf,
    /// `None` if the file cannot be read.
    code: Option<String>,
}

pub fn list(context: &Context, kata: &KataInfo) -> Result<Vec<SecondSolution>> {
    Ok(listed(&OpenManifest::of(context, kata)?))
}

/// Keeps `code` only if it is right on the examples.
pub fn add(
    context: &Context,
    kata: &KataInfo,
    language: Language,
    code: &str,
    cancel: &Cancel,
) -> Result<()> {
    ensure!(!code.trim().is_empty(), message!("own-problem-no-code"));
    let code = &draft::as_read_back(code)?;
    ensure_new(&list(context, kata)?, code)?;
    prove(context, kata, language, code, cancel)?;

    // The manifest may have changed while that ran.
    let mut file = OpenManifest::of(context, kata)?;
    let known = listed(&file);
    ensure_new(&known, code)?;
    let names = (known.len() + 1..)
        .map(|number| language.file_name(&format!("{PASTED}{number}{}", ending(code))));
    let (name, path) = names
        .map(|name| (name.clone(), file.path.with_file_name(name)))
        .find(|(_, path)| path.symlink_metadata().is_err())
        .expect("the numbers do not end");
    attempts::replace(&path, code)?;
    let all = Vec::from_iter(known.iter().map(SecondSolution::entry).chain([name]));
    file.set_list("programs", "against", &all);
    file.write().inspect_err(|_| drop(fs::remove_file(&path)))
}

pub fn remove(context: &Context, kata: &KataInfo, id: &str) -> Result<()> {
    let mut file = OpenManifest::of(context, kata)?;
    let (removed, kept): (Vec<_>, Vec<_>) = listed(&file).into_iter().partition(|it| it.id == id);
    let Some(removed) = removed.first() else { return Ok(()) };
    file.set_list("programs", "against", &Vec::from_iter(kept.iter().map(SecondSolution::entry)));
    file.write()?;
    if removed.is_pasted {
        let path = file.path.with_file_name(&removed.name);
        fs::remove_file(&path)
            .with_context(|| message!("home-cannot-write", path = path.display()))?;
    }
    Ok(())
}

/// A copy would agree with its original, and so confirm every failure.
fn ensure_new(known: &[SecondSolution], code: &str) -> Result<()> {
    let is_same = |other: &String| kata_judge::is_copy(other, code);
    match known.iter().find(|it| it.code.as_ref().is_some_and(is_same)) {
        Some(same) => bail!(message!("own-problem-same-code", name = same.name)),
        None => Ok(()),
    }
}

/// Has the judge try it as `--remember` does, from a folder that leaves nothing behind.
fn prove(
    context: &Context,
    kata: &KataInfo,
    language: Language,
    code: &str,
    cancel: &Cancel,
) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join(language.file_name("pasted"));
    attempts::replace(&file, code)?;
    let job = Job::Grade(Grading {
        submission: Submission::File(file.clone()),
        scope: Scope::Examples,
        against: vec![file],
        tries_programs: true,
        fail_fast: true,
        no_leads: true,
        ..Grading::default()
    });
    let place = format!("{}{MAIN_SEPARATOR}", folder.path().display());
    let ending = client::run(&context.workspace, &kata.slug, job, cancel, &mut drop)
        .map_err(|error| anyhow!(format!("{error:#}").replace(&place, "")))?;
    let Event::Graded(report) = ending else {
        bail!(message!("client-no-grade", slug = kata.slug))
    };
    // Where no example has an answer, nothing else has shown that it runs.
    let verdict = words::verdict(report.verdict);
    ensure!(!report.verdict.has_no_solution(), message!("own-problem-does-not-run", verdict));
    Ok(())
}

fn listed(file: &OpenManifest) -> Vec<SecondSolution> {
    let folder = file.path.parent().expect("a file lies in a folder");
    let solution = |written: &PathBuf| {
        let code = text::read(&folder.join(written)).ok();
        let name = written.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let stem = written.file_stem().unwrap_or_default().to_string_lossy();
        SecondSolution {
            id: format!("{:x}", xxh3_64(written.as_os_str().as_encoded_bytes())),
            language: toolchain::of_file(written).ok(),
            is_pasted: written == Path::new(&name)
                && stem.starts_with(PASTED)
                && code.as_ref().is_some_and(|code| stem.ends_with(&ending(code))),
            written: written.clone(),
            name,
            code,
        }
    };
    file.manifest.programs.against.iter().map(solution).collect()
}

fn ending(code: &str) -> String {
    format!("-{:08x}", xxh3_64(code.as_bytes()) >> 32)
}

impl SecondSolution {
    fn entry(&self) -> String {
        self.written.to_string_lossy().into_owned()
    }
}
