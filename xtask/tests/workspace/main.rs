//! The life of a workspace: tests that edit katas and run cargo, in a copy that `init` writes.

#[path = "../support/mod.rs"]
mod support;

mod imports;
mod in_place;
mod katas;
mod making;
mod released;
mod tasks;
mod update;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use support::{Learner, Output, checkout, edit};
use walkdir::WalkDir;

/// One copy serves all the tests in turn, and keeps its build folder from run to run.
static COPY: LazyLock<Mutex<PathBuf>> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("코테 gym");
    keeping_target(&root, || {
        Learner::new().run(&["init", root.to_str().unwrap()]).shows(0, &["Wrote"]);
    });
    Mutex::new(root)
});

/// Has `write` make the workspace at `root` anew.
fn keeping_target(root: &Path, write: impl FnOnce()) {
    let parked = root.with_extension("target");
    let _ = fs::rename(root.join("target"), &parked);
    let _ = fs::remove_dir_all(root);
    write();
    let _ = fs::rename(parked, root.join("target"));
}

/// The copy, with every changed file put back afterwards.
struct Gym {
    root: MutexGuard<'static, PathBuf>,
    learner: Learner,
    originals: Vec<(PathBuf, Option<Vec<u8>>)>,
}

impl Gym {
    fn enter() -> Self {
        let root = COPY.lock().unwrap_or_else(PoisonError::into_inner);
        Self { learner: Learner::in_workspace(&root), root, originals: Vec::new() }
    }

    fn write(&mut self, file: &str, text: &str) {
        let path = self.root.join(file);
        self.originals.push((path.clone(), fs::read(&path).ok()));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn edit(&mut self, file: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.root.join(file)).unwrap();
        self.write(file, &edit(&text, from, to));
    }

    fn kata(&self, line: &str) -> Output {
        self.learner.run(&line.split(' ').collect::<Vec<_>>())
    }

    /// With `INSTA_UPDATE=always`, the setting under which a snapshot is most at risk.
    fn cargo(&self, line: &str) -> Output {
        let mut cargo = self.learner.program(env!("CARGO"), &line.split(' ').collect::<Vec<_>>());
        Output::of(cargo.env("INSTA_UPDATE", "always"))
    }

    fn files(&self, folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
        let walk = WalkDir::new(self.root.join(folder)).sort_by_file_name().into_iter().flatten();
        walk.filter_map(|entry| Some((entry.path().to_owned(), fs::read(entry.path()).ok()?)))
            .collect()
    }
}

impl Drop for Gym {
    fn drop(&mut self) {
        for (path, original) in self.originals.drain(..).rev() {
            let _ =
                original.map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes));
        }
        for parent in ["problems", "testdata"] {
            let entries = fs::read_dir(self.root.join(parent)).unwrap().flatten();
            for added in
                entries.filter(|entry| !checkout().join(parent).join(entry.file_name()).exists())
            {
                fs::remove_dir_all(added.path()).unwrap();
            }
        }
    }
}
