//! `history.jsonl`, which is only ever appended to.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use harness::tool::Workspace;
use memchr::{memchr, memchr_iter, memmem, memrchr};

use super::cannot_write;
use crate::practice::exam::Exam;
use crate::practice::record::{Reading, Record};
use crate::view;

/// The most damaged lines that are named.
const MOST_NAMED: usize = 10;
const CHUNK_BYTES: u64 = 1 << 16;

pub struct History {
    path: PathBuf,
}

/// The history while no other command can write to it.
pub struct Locked(File);

impl History {
    pub fn of(workspace: &Workspace) -> Self {
        Self { path: workspace.home.join("history.jsonl") }
    }

    /// Every record, after a warning about the lines that cannot be used.
    pub fn records(&self) -> Result<Vec<Record>> {
        let (mut records, mut damaged, mut newer) = (Vec::new(), Vec::new(), Vec::new());
        for (number, line) in (1..).zip(lines(&self.read(everything)?)) {
            match Reading::of(line) {
                Reading::Known(record) => records.push(record),
                Reading::Newer(record) => {
                    records.extend(record);
                    newer.push(number);
                }
                Reading::Damaged if is_blank(line) => {}
                Reading::Damaged => damaged.push(number),
            }
        }
        self.report(&damaged, &newer);
        Ok(records)
    }

    pub fn exams(&self) -> Result<Vec<Exam>> {
        self.read(exams)
    }

    /// Appends a record, or warns: no verdict or hint is held back for want of a history.
    pub fn note(&self, record: &Record) {
        if let Err(error) = self.lock().and_then(|mut history| history.append(record)) {
            view::warn(&format!("this is not recorded: {error:#}"));
        }
    }

    pub fn lock(&self) -> Result<Locked> {
        let open = || {
            fs::create_dir_all(self.path.parent().expect("it lies in the home"))?;
            File::options().read(true).append(true).create(true).open(&self.path)
        };
        let file = open().with_context(|| cannot_write(&self.path))?;
        // Where there are no locks, appending each line in one write is what keeps them apart.
        let _ = file.lock();
        Ok(Locked(file))
    }

    /// A history that is not there yet is empty.
    fn read<T: Default>(&self, reader: fn(&mut File) -> io::Result<T>) -> Result<T> {
        let read = File::open(&self.path).and_then(|mut file| {
            let _ = file.lock_shared();
            reader(&mut file)
        });
        match read {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
            read => read.with_context(|| format!("cannot read {}", self.path.display())),
        }
    }

    fn report(&self, damaged: &[usize], newer: &[usize]) {
        let path = view::path(&self.path);
        let mut named: Vec<_> = damaged.iter().take(MOST_NAMED).map(usize::to_string).collect();
        if damaged.len() > MOST_NAMED {
            named.push(format!("and {} more", damaged.len() - MOST_NAMED));
        }
        match &named[..] {
            [] => {}
            [line] => view::warn(&format!(
                "{path}: line {line} is damaged, and is skipped until you mend or delete it"
            )),
            lines => view::warn(&format!(
                "{path}: lines {} are damaged, and are skipped until you mend or delete them",
                lines.join(", ")
            )),
        }
        if let Some(first) = newer.first() {
            view::warn(&format!(
                "{path} has {} from a newer version, first on line {first}. What this one does \
                 not know is skipped and kept; upgrade to use it",
                view::count(newer.len(), "record")
            ));
        }
    }
}

impl Locked {
    pub fn exams(&mut self) -> Result<Vec<Exam>> {
        exams(&mut self.0).context("cannot read history.jsonl")
    }

    pub fn append(&mut self, record: &Record) -> Result<()> {
        let mut append = || {
            // A line that a kill cut short must not swallow this one.
            let start = if self.is_torn()? { "\n" } else { "" };
            self.0.write_all((start.to_owned() + &record.to_line()).as_bytes())
        };
        append().context("cannot add to history.jsonl")
    }

    fn is_torn(&mut self) -> io::Result<bool> {
        rewind(&mut self.0)?;
        if self.0.metadata()?.len() == 0 {
            return Ok(false);
        }
        let mut last = [0];
        self.0.seek(SeekFrom::End(-1))?;
        self.0.read_exact(&mut last)?;
        Ok(last != *b"\n")
    }
}

/// Goes to the start. UTF-16 is refused, since adding to it would mix two encodings.
fn rewind(file: &mut File) -> io::Result<()> {
    let mut head = Vec::new();
    file.rewind()?;
    file.take(2).read_to_end(&mut head)?;
    match head[..] {
        [0xff, 0xfe] | [0xfe, 0xff] | [b'{', 0] | [0, b'{'] => {
            Err(io::Error::other("it has been saved as UTF-16; save it as UTF-8"))
        }
        _ => file.rewind(),
    }
}

fn everything(file: &mut File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    rewind(file)?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let ends = memchr_iter(b'\n', bytes).chain([bytes.len()]);
    ends.scan(0, |start, end| Some(&bytes[std::mem::replace(start, end + 1)..end]))
}

fn is_blank(line: &[u8]) -> bool {
    String::from_utf8_lossy(line).trim_start_matches('\u{feff}').trim().is_empty()
}

/// Every command asks about exams, so this parses only the lines that can start or end one. It
/// reads in chunks, as finding memory for a long history takes longer than searching it.
fn exams(file: &mut File) -> io::Result<Vec<Exam>> {
    rewind(file)?;
    let (mut reader, mut chunk, mut records) = (BufReader::new(file), Vec::new(), Vec::new());
    while reader.by_ref().take(CHUNK_BYTES).read_to_end(&mut chunk)? > 0 {
        reader.read_until(b'\n', &mut chunk)?;
        records.extend(lines_with("\"exam-", &chunk).filter_map(|line| Reading::of(line).record()));
        chunk.clear();
    }
    Ok(Exam::all(&records))
}

fn lines_with<'b>(needle: &'b str, mut bytes: &'b [u8]) -> impl Iterator<Item = &'b [u8]> {
    std::iter::from_fn(move || {
        let found = memmem::find(bytes, needle.as_bytes())?;
        let start = memrchr(b'\n', &bytes[..found]).map_or(0, |newline| newline + 1);
        let end = memchr(b'\n', &bytes[found..]).map_or(bytes.len(), |length| found + length);
        bytes.split_off(..end).map(|passed| &passed[start..])
    })
}
