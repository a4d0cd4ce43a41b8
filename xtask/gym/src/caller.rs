//! What a front end brings to each request.

use std::path::Path;

use kata_judge::locale::Locales;
use kata_judge::model::files::EmbeddedFile;

#[derive(Clone, Copy)]
pub struct Caller<'c> {
    /// What to type to run the program, for the commands that are suggested.
    pub program: &'static str,
    pub built_in: BuiltInFiles,
    pub locales: Locales,
    /// In place of the learner's usual folder.
    pub home: Option<&'c Path>,
    pub listener: &'c dyn Listener,
}

/// The files that a program carries.
#[derive(Clone, Copy, Default)]
pub struct BuiltInFiles {
    /// The bundled katas' folders under `problems` and `testdata`.
    pub katas: &'static [EmbeddedFile],
    /// The rest of the workspace, which only a release build has.
    pub others: &'static [EmbeddedFile],
}

/// Takes what a request has to say beside its result.
pub trait Listener {
    /// Something went wrong, and the request goes on.
    fn warn(&self, message: &str);

    fn notice(&self, message: &str);
}
